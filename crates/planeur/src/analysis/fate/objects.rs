//! A pattern's objects as values: where each is, its canonical form, and its past.

use super::{Analyst, on_grid};
use crate::analysis::allowance::Allowance;
use crate::analysis::census::Species;
use crate::analysis::live_part::LivePart;
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::{Point, Rect};
use crate::document::Document;
use crate::message;
use crate::object::cells::{self, Cell};
use crate::object::{Sorted, Watch};
use crate::pattern::Pattern;
use crate::rule::{Ends, Topology};
use crate::universe::{Budget, Settings, Universe};

/// The generations that a cluster gets to come back.
const PATIENCE: i64 = 256;

/// One of a pattern's [objects](Document::objects).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Object {
    /// Its cells, where they are. On a torus they may go past an edge.
    pub pattern: Pattern,
    /// What it is, if it comes back alone and the rule has a census.
    pub species: Option<Species>,
}

impl Document {
    /// The objects that the cells are now, split as a census splits them, in the reading order of their
    /// first cells. A cluster that does not come back alone is an object with no species.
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
        self.check()?;
        let whole = |error: Error| error.naming_limit(settings.memory);
        let LivePart { rule, cells, .. } = self.live_part();
        let mut analyst = Analyst::new(&settings.setup(&rule)?, Topology::PLANE).map_err(whole)?;
        let (mut start, (dx, dy)) = analyst.list(&cells, self.topology).map_err(whole)?;
        let mut allowance = Allowance::new(0, 0, budget);
        let watch = &mut |work| allowance.spend(work);
        if self.topology.ends() == Ends::Joined && self.topology.rect().is_some() {
            start = on_grid::unwrap(&start, self.topology, watch)?.unwrap_or(start);
        }
        // On the plane, the cells must keep the parity that they have on their grid.
        let origin = Point::default();
        let (x, y) = rule
            .aligned(&origin, &self.topology.first_cell())
            .relative_to(&origin)
            .unwrap_or_default();
        let start = Vec::from_iter(cells::moved(&start, (x as i32, y as i32)));
        let (dx, dy) = (dx + x, dy + y);
        let time = self.generation.bit(0).into();
        let mut parts = analyst.parts(&start, time, watch).map_err(whole)?;
        parts.sort_by_key(|(cells, _)| cells[0]);
        let object = |(cells, species): (Vec<Cell>, _)| Object {
            pattern: cells::pattern(&cells).moved(-dx.clone(), -dy.clone()),
            species,
        };
        Ok(parts.into_iter().map(object).collect())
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

    /// A pattern that comes back, so many generations earlier in its own cycle. Where its generation would
    /// be negative, it is counted modulo the period. Under a reversible block rule, any pattern has a past.
    ///
    /// # Errors
    /// If it is not shown to come back, as any other pattern may have many pasts or none; and those of
    /// [`identify_within`](Document::identify_within) and [`Universe::advance_within`].
    pub fn earlier_phase(
        &self,
        generations: impl Into<Count>,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Document> {
        let generations = generations.into();
        if self.reversed_rule().is_some() {
            let mut universe = Universe::with_settings(self, settings)?;
            Error::unless_stopped(universe.advance_within(-generations, budget)?)?;
            return universe.document();
        }
        let fate = self.identify_with_trend(Document::IDENTIFY_LIMIT, 0, settings, budget)?;
        let Some((period, (dx, dy))) = fate.period().zip(fate.displacement()) else {
            return Err(Error::new(ErrorKind::Number, message!("phase-aperiodic")));
        };
        let (laps, forwards) = (-generations.clone()).div_rem(&period);
        let mut universe = Universe::with_settings(self, settings)?;
        Error::unless_stopped(universe.advance_within(forwards, budget)?)?;
        let generation = &self.generation - generations;
        let generation = if generation < 0 { generation.div_rem(&period).1 } else { generation };
        let later = Document { generation, ..universe.document()? };
        later.with_pattern_wrapped(later.pattern().moved(&laps * dx, &laps * dy))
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
    fn parts(
        &mut self,
        cells: &[Cell],
        time: i64,
        watch: Watch,
    ) -> Result<Vec<(Vec<Cell>, Option<Species>)>> {
        let sorted = match self.classifier.objects(cells, time, PATIENCE, watch)? {
            Some(objects) => Sorted { objects, aperiodic: Vec::new(), time },
            None => {
                let mut sorted = self.classifier.sort(cells, time, watch)?;
                self.classifier.unite(&mut sorted, watch)?;
                sorted
            }
        };
        let mut parts = Vec::from_iter(sorted.aperiodic.into_iter().map(|cells| (cells, None)));
        for placed in &sorted.objects {
            let Some(apgcodes) = &self.apgcodes else {
                parts.push((placed.at(time).collect(), None));
                continue;
            };
            let codes = apgcodes.parts(&placed.object, watch)?;
            for (part, code) in apgcodes.split(&placed.object, watch)?.iter().zip(codes) {
                let species = Species::new(code.clone(), self.isolated.rule());
                parts.push((cells::moved(&part.phases[0], placed.offset).collect(), Some(species)));
            }
        }
        parts.retain(|(cells, _)| !cells.is_empty());
        Ok(parts)
    }
}
