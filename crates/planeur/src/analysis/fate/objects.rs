//! A pattern's objects as values: where each is, and its canonical form.

use super::{Analyst, on_grid};
use crate::analysis::allowance::Allowance;
use crate::analysis::census::Species;
use crate::analysis::live_part::LivePart;
use crate::base::count::Count;
use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, Rect};
use crate::document::Document;
use crate::object::cells::{self, Cell};
use crate::object::ship::Ship;
use crate::object::{Classifier, Sorted, Watch, periodic};
use crate::pattern::Pattern;
use crate::rule::{Ends, Topology};
use crate::universe::{Budget, Settings};

/// The generations that a cluster gets to come back, if it is to be listed with its species.
const MAX_NAMED_PERIOD: i64 = 256;

/// One of a pattern's [objects](Document::objects).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Object {
    /// Its cells, where they are. On a torus they may go past an edge.
    pub pattern: Pattern,
    /// What it is, if it comes back alone and the rule has a census.
    pub species: Option<Species>,
    /// If it is a ship, its [direction](crate::Match::direction).
    pub direction: Option<(i64, i64)>,
    /// If it is a ship, its [lane](crate::Match::lane).
    pub lane: Option<Count>,
}

/// A document's live cells as a list on the plane, with what it takes to sort them.
pub struct Listed {
    pub analyst: Analyst,
    pub cells: Vec<Cell>,
    /// The generation, counted from an even one.
    pub time: i64,
    /// The cell of the document that the list counts from.
    pub origin: Point,
}

/// An object, in the places of that list.
struct Part {
    cells: Vec<Cell>,
    species: Option<Species>,
    ship: Option<Ship>,
}

impl Document {
    /// The objects that the cells are now, split as a census splits them, in the reading order of their
    /// first cells. Those that are about to react are told apart. What is left of a cluster, and does not
    /// come back alone, is an object with no species.
    ///
    /// ```
    /// use planeur::{Document, Language, Progress, Settings};
    ///
    /// let pair: Document = "2o5b3o$2o!".parse()?;
    /// let objects = pair.objects(&Settings::new(), &mut |_: &Progress| true)?;
    /// let blinker = objects[1].species.as_ref().unwrap();
    /// assert_eq!(blinker.name(Language::English), Some("blinker"));
    /// # Ok::<(), planeur::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`identify_within`](Document::identify_within), and if the budget stops it.
    pub fn objects(&self, settings: &Settings, budget: &mut dyn Budget) -> Result<Vec<Object>> {
        self.objects_by(Classifier::take_apart, settings, budget)
    }

    /// The same with no cluster taken apart, which is quicker.
    #[doc(hidden)]
    pub fn clusters(&self, settings: &Settings, budget: &mut dyn Budget) -> Result<Vec<Object>> {
        self.objects_by(Classifier::sort_whole, settings, budget)
    }

    fn objects_by(
        &self,
        sort: fn(&mut Classifier, &[Cell], i64, i64, Watch) -> Result<Sorted>,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Vec<Object>> {
        let whole = |error: Error| error.naming_limit(settings.memory);
        let mut allowance = Allowance::new(0, 0, budget);
        let watch = &mut |work| allowance.spend(work);
        let Listed { mut analyst, cells, time, origin } =
            self.listed(settings, watch).map_err(whole)?;
        let sorted =
            sort(&mut analyst.classifier, &cells, time, MAX_NAMED_PERIOD, watch).map_err(whole)?;
        let mut parts = analyst.parts(sorted, watch).map_err(whole)?;
        parts.sort_by_key(|part| part.cells[0]);
        let object = |Part { cells, species, ship }| Object {
            pattern: cells::pattern(&cells).moved(&origin.x, &origin.y),
            species,
            direction: ship.map(|ship| ship.direction),
            lane: ship.map(|ship| ship.lane_from(&origin, self.topology)),
        };
        Ok(parts.into_iter().map(object).collect())
    }

    pub(super) fn listed(&self, settings: &Settings, watch: Watch) -> Result<Listed> {
        self.check()?;
        let LivePart { rule, cells, .. } = self.live_part();
        let analyst = Analyst::new(&settings.setup(&rule)?, Topology::PLANE)?;
        let (mut start, (dx, dy)) = analyst.list(&cells, self.topology)?;
        if self.topology.ends() == Ends::Joined && self.topology.rect().is_some() {
            start = on_grid::unwrap(&start, self.topology, watch)?.unwrap_or(start);
        }
        // On the plane, the cells must keep the parity that they have on their grid.
        let zero = Point::default();
        let aligned = rule.aligned(&zero, &self.topology.first_cell());
        let (x, y) = aligned.relative_to(&zero).unwrap_or_default();
        Ok(Listed {
            analyst,
            cells: cells::moved(&start, (x as i32, y as i32)).collect(),
            time: self.generation.bit(0).into(),
            origin: Point::new(-(dx + x), -(dy + y)),
        })
    }

    /// The cells on the plane, turned and moved to a form that is the same for all their orientations and
    /// places. Its top left corner is (0, 0), or the cell before it if blocks or triangles need that.
    /// Only the turns and flips that the rule has are used.
    ///
    /// ```
    /// let [across, down] = ["3o!", "o$o$o!"].map(|rle| rle.parse::<planeur::Document>().unwrap());
    /// assert_eq!(across.canonical().pattern(), down.canonical().pattern());
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Document {
        let pattern = self.pattern();
        let plane = self.clone().with_topology(Topology::PLANE);
        let forms = self.rule.symmetries().into_iter().filter_map(|isometry| {
            let turned = pattern.image(isometry).ok()?;
            let Rect { x, y, .. } = turned.bounds()?;
            let way =
                plane.aligned_way(self, isometry.symmetry, &Point::new(-x, -y.clone())).ok()?;
            // A move up has the same effect on triangles as one to the left.
            let top = y + &way.y;
            let way = if self.rule.is_triangular() { way.moved(&top, -top.clone()) } else { way };
            Some((turned.moved(&way.x, &way.y), isometry, way))
        });
        let first =
            forms.reduce(|best, form| if comes_before(&form.0, &best.0) { form } else { best });
        let Some((cells, isometry, way)) = first else {
            return plane.with_pattern(Pattern::default());
        };
        let image = |cell: &Point| isometry.image(cell).moved(&way.x, &way.y);
        plane.with_pattern(cells).with_annotations_mapped(&image)
    }
}

/// Of two forms that start at (0, 0): the lower, or else that with the higher state at the first cell, in
/// reading order, where they differ.
fn comes_before(a: &Pattern, b: &Pattern) -> bool {
    let [a_height, b_height] = [a, b].map(|form| form.bounds().map(|bounds| bounds.height));
    if a_height != b_height {
        return a_height < b_height;
    }
    let first_change = a.changes(b).ok().and_then(|changes| {
        let top_row = Rect { height: 1.into(), ..changes.bounds()? };
        changes.crop(&top_row).bounds()
    });
    first_change.is_some_and(|Rect { x, y, .. }| a.get(&x, &y) > b.get(&x, &y))
}

impl Analyst {
    fn parts(&self, sorted: Sorted, watch: Watch) -> Result<Vec<Part>> {
        let nameless = |cells| Part { cells, species: None, ship: None };
        let mut parts = Vec::from_iter(sorted.aperiodic.into_iter().map(nameless));
        for placed in &sorted.objects {
            let part = |object: &periodic::Object, species| Part {
                cells: cells::moved(&object.phases[0], placed.offset).collect(),
                species,
                ship: Ship::new(object).map(|ship| ship.moved(placed.offset)),
            };
            let Some(apgcodes) = &self.apgcodes else {
                parts.push(part(&placed.object, None));
                continue;
            };
            let codes = apgcodes.parts(&placed.object, watch)?;
            for (object, code) in apgcodes.split(&placed.object, watch)?.iter().zip(codes) {
                parts.push(part(object, Some(Species::new(code.clone(), self.isolated.rule()))));
            }
        }
        parts.retain(|part| !part.cells.is_empty());
        Ok(parts)
    }
}
