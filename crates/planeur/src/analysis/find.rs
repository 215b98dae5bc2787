//! Finding a part in a pattern, and replacing it.

use std::fmt;

use rustc_hash::FxHashSet;

use super::allowance::Allowance;
use super::live_part::LivePart;
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::{Point, Rect, Symmetry};
use crate::base::isometry::Isometry;
use crate::document::{Cells, Document};
use crate::engine::threads::Threads;
use crate::engine::{Setup, Work};
use crate::message;
use crate::object::cells::{self, Cell, Offset};
use crate::object::isolated::CELL_WORK;
use crate::object::ship::Ship;
use crate::object::{Classifier, Watch};
use crate::pattern::Pattern;
use crate::pattern::matching::{Hit, Hits, Requirement, Shape};
use crate::pattern::node::LEAF_BYTES;
use crate::rule::{Ends, Topology};
use crate::universe::{Budget, Settings};

/// The widest part, and the longest period in whose phases one is sought.
const MAX_SIDE: i64 = 4_000;
const MAX_PERIOD: i64 = 1_000;

/// How far a replacement may lie from its part.
const MAX_DISTANCE: i64 = 1 << 28;

/// About the memory that a listed match takes, and a cell of a shape with the dead ones around it.
const MATCH_BYTES: u64 = 500;
const SHAPE_CELL_BYTES: u64 = 300;

/// The places where a part stands alone in a pattern. They are counted, and replaced, at the cost of the
/// pattern's distinct squares.
///
/// ```
/// use planeur::{Progress, Reader, Settings};
///
/// let [gun, block] = ["gosper-gun", "block"].map(|name| Reader::new().named(name).unwrap());
/// let go_on = &mut |_: &Progress| true;
/// let blocks = gun.find(&block, &Settings::new(), go_on)?;
/// assert_eq!(blocks.count(), 2);
/// let bare = blocks.replace(&planeur::Document::default(), go_on)?;
/// assert_eq!(bare.pattern().population(), 36 - 8);
/// # Ok::<(), planeur::Error>(())
/// ```
pub struct Matches {
    document: Document,
    setup: Setup,
    /// The corner of the part as it was given. The forms count their places from there.
    part_corner: Point,
    forms: Vec<Form>,
    /// The part as it was given, if it is a ship.
    ship: Option<Ship>,
    hits: Hits,
}

/// One place where a part stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// The smallest rectangle that holds its cells.
    pub bounds: Rect,
    /// The generations that the part was advanced by.
    pub phase: u64,
    /// On hexagons, the sixths of a turn clockwise that it was then given, from 0 to 2.
    pub sixths: u8,
    /// How it was then turned or flipped, as [`Pattern::transformed`] does it.
    pub orientation: Symmetry,
    /// If the part is a ship: the shortest step along its path, the way that it goes.
    pub direction: Option<(i64, i64)>,
    /// If the part is a ship: x·dy − y·dx, where (dx, dy) is its direction and (x, y) its mean centre over a
    /// period, rounded half up. It is the same in every phase and all along its path, round a torus too.
    pub lane: Option<Count>,
}

/// The part in one phase and one orientation.
struct Form {
    phase: usize,
    orientation: Isometry,
    /// Moved so that its box, with a margin of one cell, starts at (0, 0).
    cells: Vec<Cell>,
    /// That move.
    offset: Offset,
}

impl Form {
    /// Each distinct form, the earliest phase first.
    fn all(phases: &[Vec<Cell>], setup: &Setup, watch: Watch) -> Result<Vec<Form>> {
        let orientations = setup.rule.symmetries();
        let mut seen = FxHashSet::default();
        let mut forms = Vec::new();
        let mut bytes = 0;
        for (phase, cells) in phases.iter().enumerate() {
            if !setup.rule.is_same_after(phase as i64, (0, 0)) {
                continue;
            }
            for &orientation in &orientations {
                watch(CELL_WORK * cells.len() as Work)?;
                let cells = cells::transformed(cells, orientation);
                let ((left, top), _) = cells::bounds(&cells);
                let offset = (1 - left, 1 - top);
                let cells = Vec::from_iter(cells::moved(&cells, offset));
                if seen.insert(cells.clone()) {
                    bytes += SHAPE_CELL_BYTES * cells.len() as u64;
                    Error::check_memory(bytes, setup.memory)?;
                    forms.push(Form { phase, orientation, cells, offset });
                }
            }
        }
        Ok(forms)
    }

    /// Its cells, and the dead ones that touch them.
    fn shape(&self, is_hexagonal: bool) -> Shape {
        let ways = (0..9).map(|at| (at % 3 - 1, at / 3 - 1));
        let touching = ways.filter(|(dx, dy)| !is_hexagonal || dx * dy >= 0);
        let around = touching.map(|way| cells::moved(&self.cells, way));
        let mut dead =
            cells::merged(around.map(|cells| cells.map(|cell| Cell { state: 0, ..cell })));
        dead.dedup();
        dead.retain(|cell| cells::find(&self.cells, cell.x, cell.y).is_none());
        let requirement =
            |cell: &Cell| Requirement { x: cell.x as usize, y: cell.y as usize, state: cell.state };
        self.cells.iter().chain(&dead).map(requirement).collect()
    }

    /// Cells of the part's own phase, turned and moved as the part is.
    fn stamp(&self, cells: &[Cell]) -> Vec<(i64, i64, u8)> {
        let turned = cells::transformed(cells, self.orientation);
        cells::moved(&turned, self.offset).map(Cell::placed_state).collect()
    }
}

impl Document {
    /// Finds where the cells of `part` stand with only dead cells around them, in any orientation that the
    /// rule allows. If they come back under this document's rule within 1,000 generations, they are sought
    /// in every phase. A History or a Super rule is searched for its live cells.
    ///
    /// # Errors
    /// If the part is empty, is more than 4,000 cells wide or has a state that the rule lacks; if the grid
    /// is twisted, or the rule has blocks or triangles; if the memory limit is reached, or the budget stops it.
    pub fn find(
        &self,
        part: &Document,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Matches> {
        self.check()?;
        if self.topology.ends() == Ends::Twisted {
            let twisted = message!("find-twisted", grid = self.topology.describe());
            return Err(Error::new(ErrorKind::Topology, twisted));
        }
        super::refuse_placed(&self.rule)?;
        if let Cells::Soup(soup) = &self.cells {
            Error::check_memory(soup.leaves() * LEAF_BYTES, settings.memory)?;
        }
        let LivePart { rule, cells, .. } = self.live_part();
        let setup = Setup { threads: Threads::new(1), ..settings.setup(&rule)? };
        let part = part.live_part().cells.pattern();
        rule.check_state(part.highest_state().into())?;
        let is_small = |bounds: &Rect| *(&bounds.width).max(&bounds.height) <= MAX_SIDE;
        let Some(bounds) = part.bounds().filter(is_small) else {
            return Err(Error::new(ErrorKind::Limit, message!("find-part", limit = MAX_SIDE)));
        };
        let part_corner = bounds.corner();
        let start = listed(&part, &part_corner, setup.memory)?;

        let mut allowance = Allowance::new(0, 0, budget);
        let watch = &mut |work| allowance.spend(work);
        let time = self.generation.bit(0).into();
        let mut classifier = Classifier::new(&setup, Topology::PLANE)?;
        let object = classifier.isolate(&start, time, MAX_PERIOD, watch)?;
        let ship = object.as_ref().and_then(Ship::new);
        let phases = object.map_or(vec![start], |object| object.phases);
        let forms = Form::all(&phases, &setup, watch)?;
        let is_hexagonal = rule.is_hexagonal();
        let shapes = Vec::from_iter(forms.iter().map(|form| form.shape(is_hexagonal)));
        let hits = hits_on(self.topology, &cells.pattern(), &shapes, setup.memory, watch)?;
        Ok(Matches { document: self.clone(), setup, part_corner, forms, ship, hits })
    }
}

/// The cells of a pattern, counted from a corner.
fn listed(pattern: &Pattern, corner: &Point, memory: u64) -> Result<Vec<Cell>> {
    Error::check_memory(pattern.population().saturated().saturating_mul(SHAPE_CELL_BYTES), memory)?;
    Ok(cells::list(&pattern.moved(-corner.x.clone(), -corner.y.clone())))
}

/// On a torus, the pattern is searched with its copies around it, and each match is kept once.
fn hits_on(
    topology: Topology,
    pattern: &Pattern,
    shapes: &[Shape],
    memory: u64,
    watch: Watch,
) -> Result<Hits> {
    let Some(bounds) = pattern.bounds().filter(|_| topology.ends() == Ends::Joined) else {
        return Hits::find(pattern, shapes, memory, watch);
    };
    let grid = topology.or_else(&bounds);
    let span = shapes.iter().flatten().map(|cell| cell.x.max(cell.y)).max().unwrap_or(0);
    let [width, height] = topology.sides().map(i64::from);
    let mut tiled = Pattern::default();
    for at in 0..9 {
        let copy = pattern.moved((at % 3 - 1) * width, (at / 3 - 1) * height);
        tiled = tiled.union(&copy.crop(&grid.grown(span)))?;
    }
    let fits = |shape: &Shape| {
        let within = |at: usize, side: i64| side == 0 || at as i64 <= side + 1;
        shape.iter().all(|cell| within(cell.x, width) && within(cell.y, height))
    };
    let fitting = Vec::from_iter(shapes.iter().map(fits));
    let mut hits = Vec::new();
    Hits::find(&tiled, shapes, memory, watch)?.each(&mut |place, shape| {
        if fitting[shape] && grid.covers(&Rect::from(&place.moved(1, 1))) {
            let too_far = || Error::new(ErrorKind::Limit, message!("cells-too-far", level = 63));
            let (x, y) = place.relative_to(&Point::default()).ok_or_else(too_far)?;
            hits.push(Hit { x, y, shape });
        }
        Error::check_memory(2 * size_of_val(&hits[..]) as u64, memory)?;
        watch(CELL_WORK)
    })?;
    Ok(Hits::listed(hits))
}

impl Matches {
    /// How many there are.
    pub fn count(&self) -> Count {
        self.hits.count()
    }

    /// All of them, in the reading order of their top left corners.
    ///
    /// # Errors
    /// If they are too many for the memory limit, or the budget stops it.
    pub fn list(&self, budget: &mut dyn Budget) -> Result<Vec<Match>> {
        if self.count() * MATCH_BYTES > Count::from(self.setup.memory) {
            let cause = Error::memory(self.setup.memory).message().clone();
            let too_many = message!("find-too-many", count = self.count(), cause = cause);
            return Err(Error::new(ErrorKind::Memory, too_many));
        }
        let mut allowance = Allowance::new(0, 0, budget);
        let sizes = Vec::from_iter(self.forms.iter().map(|form| cells::bounds(&form.cells).1));
        let mut matches = Vec::new();
        self.hits.each(&mut |corner, shape| {
            let Form { phase, orientation, offset, .. } = self.forms[shape];
            let [width, height] = sizes[shape];
            let ship = self.ship.map(|ship| ship.transformed(orientation).moved(offset));
            matches.push(Match {
                bounds: Rect::new(&corner.x + 1, &corner.y + 1, width, height),
                phase: phase as u64,
                sixths: orientation.sixths,
                orientation: orientation.symmetry,
                direction: ship.map(|ship| ship.direction),
                lane: ship.map(|ship| ship.lane_from(&corner, self.document.topology)),
            });
            allowance.spend(CELL_WORK)
        })?;
        matches.sort_by(|a, b| (&a.bounds.y, &a.bounds.x).cmp(&(&b.bounds.y, &b.bounds.x)));
        Ok(matches)
    }

    /// The document with `new` in place of each match. `new` lies against the part as their coordinates
    /// say, and is advanced, turned and moved as the part was.
    ///
    /// # Errors
    /// If `new` has a state that the rule lacks, lies more than 2^28 cells from the part, or would leave
    /// the grid; if the memory limit is reached, or the budget stops it.
    pub fn replace(&self, new: &Document, budget: &mut dyn Budget) -> Result<Document> {
        let Matches { document, setup, forms, hits, part_corner, .. } = self;
        let new = new.live_part().cells.pattern();
        setup.rule.check_state(new.highest_state().into())?;
        let near = Rect::from(part_corner).grown(MAX_DISTANCE);
        if new.bounds().is_some_and(|bounds| !near.covers(&bounds)) {
            return Err(Error::new(ErrorKind::Limit, message!("find-far", limit = MAX_DISTANCE)));
        }
        let mut allowance = Allowance::new(0, 0, budget);
        let watch = &mut |work| allowance.spend(work);
        let start = listed(&new, part_corner, setup.memory)?;
        let count = forms.last().map_or(0, |form| form.phase) as i64 + 1;
        let time = document.generation.bit(0).into();
        let phases = Classifier::new(setup, Topology::PLANE)?.phases(&start, time, count, watch)?;
        let phases = phases.ok_or_else(|| Error::memory(setup.memory))?;

        let own = |form: &Form| form.cells.iter().copied().map(Cell::placed_state).collect();
        let old_stamps = Vec::from_iter(forms.iter().map(own));
        let new_stamps = Vec::from_iter(forms.iter().map(|form| form.stamp(&phases[form.phase])));
        let mut on_grid = |stamps: &[Vec<_>]| {
            let cells = hits.stamped(stamps, setup.memory, watch)?;
            document.with_pattern_wrapped(cells).map(|wrapped| wrapped.pattern())
        };
        let kept = document.pattern().difference(&on_grid(&old_stamps)?);
        document.with_pattern_wrapped(kept.union(&on_grid(&new_stamps)?)?)
    }
}

impl fmt::Debug for Matches {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} matches", self.count())
    }
}
