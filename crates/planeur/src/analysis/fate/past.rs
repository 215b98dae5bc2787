//! Going back in time without the solver: round a cycle, or by moving each object back.

use rustc_hash::FxHashMap;

use super::objects::Listed;
use crate::analysis::allowance::Allowance;
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::Point;
use crate::base::message::Message;
use crate::document::Document;
use crate::engine::Work;
use crate::message;
use crate::object::cells::{self, Cell};
use crate::object::isolated::CELL_WORK;
use crate::object::past::{MAX_RUN, Obstacle};
use crate::object::periodic::{self, Placed};
use crate::object::{Classifier, Sorted, Watch};
use crate::pattern::Pattern;
use crate::rule::{Ends, Topology};
use crate::universe::{Budget, Progress, Settings, Universe};

/// The generations that an object gets to come back, if it is to be moved back.
const MAX_MOVED_PERIOD: i64 = 1_000;

/// The most times that objects which act on each other are found to be one.
const MAX_JOINS: usize = 64;

/// The most generations that are run to check a past on a grid.
const MAX_RUN_ON_GRID: i64 = 1 << 24;

/// About what it takes to find the state of a cell in a document.
const LOOKUP_WORK: Work = 2_000;

impl Document {
    /// The pattern so many generations earlier.
    ///
    /// - One that comes back goes round its own cycle. A generation that would be negative is counted modulo
    ///   the period.
    /// - In one that is made of [objects](Document::objects) that come back alone, such as a glider synthesis,
    ///   each is moved back, and they are checked to give the pattern. A generation that would be negative is 0,
    ///   or 1 if the rule needs its parity.
    /// - Under a reversible block rule, any pattern has a past.
    ///
    /// Under History and Super, trails and marks stay where they are, unless they come back with the live cells.
    ///
    /// ```
    /// use planeur::{Document, Progress, Settings, Universe};
    ///
    /// let gliders: Document = "obo$2o$bo2$b3o$3bo$2bo!".parse()?;
    /// let earlier = gliders.earlier_phase(100, &Settings::new(), &mut |_: &Progress| true)?;
    /// let mut universe = Universe::new(&earlier)?;
    /// universe.advance(100)?;
    /// assert_eq!(universe.pattern()?, gliders.pattern());
    /// # Ok::<(), planeur::Error>(())
    /// ```
    ///
    /// # Errors
    /// If some of its cells do not come back alone, or if its objects would have acted on each other or left
    /// the grid; and those of [`objects`](Document::objects) and [`Universe::advance_within`].
    pub fn earlier_phase(
        &self,
        generations: impl Into<Count>,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Document> {
        let generations = generations.into();
        if self.is_reversible() {
            return self.later(-generations, settings, budget);
        }
        let Some((period, (dx, dy))) = self.cycle(settings, budget)? else {
            if generations <= 0 {
                return self.later(-generations, settings, budget);
            }
            let earlier = self.with_objects_moved_back(&generations, settings, budget);
            return earlier.map_err(|error| error.naming_limit(settings.memory));
        };
        let (laps, forwards) = (-generations.clone()).div_rem(&period);
        let generation = &self.generation - generations;
        let generation = if generation < 0 { generation.div_rem(&period).1 } else { generation };
        let mut round = |start: &Document, forwards: Count, laps: &Count| {
            let later = start.later(forwards, settings, budget)?;
            later.with_pattern_wrapped(later.pattern().moved(laps * dx, laps * dy))
        };
        // The cycle is that of the live cells, and a record may not come back with them.
        let earlier = if self.has_record()
            && round(self, period, &Count::from(-1))?.pattern() != self.pattern()
        {
            let bare = round(&self.clone().with_pattern(self.without_record()), forwards, &laps)?;
            self.with_pattern_wrapped(self.record_with(&bare.without_record())?)?
        } else {
            round(self, forwards, &laps)?
        };
        Ok(Document { generation, ..earlier })
    }

    fn later(
        &self,
        generations: Count,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Document> {
        let mut universe = Universe::with_settings(self, settings)?;
        Error::unless_stopped(universe.advance_within(generations, budget)?)?;
        universe.document()
    }

    /// Its period and its displacement, if it is shown to come back.
    fn cycle(
        &self,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Option<(Count, (i64, i64))>> {
        let mut goes_on = true;
        let mut watch = |progress: &Progress| {
            goes_on = goes_on && budget.proceed(progress);
            goes_on
        };
        let fate = self.identify_with_trend(Document::IDENTIFY_LIMIT, 0, settings, &mut watch);
        Error::unless_stopped(goes_on)?;
        match fate {
            // Its future may be far larger than its past.
            Err(error) if error.is_about_size() => Ok(None),
            fate => fate.map(|fate| fate.period().zip(fate.displacement())),
        }
    }

    fn with_objects_moved_back(
        &self,
        generations: &Count,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Document> {
        let mut allowance = Allowance::new(0, 0, budget);
        let watch = &mut |work| allowance.spend(work);
        let Listed { mut analyst, cells, time, origin } = self.listed(settings, watch)?;
        let fails = |group: &Sorted| !group.aperiodic.is_empty();
        let sorted =
            analyst.classifier.take_apart_until(&cells, time, MAX_MOVED_PERIOD, watch, fails)?;
        let start = Document { rule: analyst.isolated.rule().clone(), ..self.without_notes() };
        let mut past = Past { start, objects: sorted.objects, time, origin };
        if let Some(cluster) = sorted.aperiodic.iter().min() {
            return Err(past.aperiodic(cluster[0]));
        }
        if self.topology == Topology::PLANE {
            let span = generations.to_i64().unwrap_or(i64::MAX);
            past.check_on_plane(span, &mut analyst.classifier, watch)?;
        } else {
            past.check_on_grid(generations, settings, budget)?;
        }
        if self.has_record() {
            past.paint(self, &mut Allowance::new(0, 0, budget))?;
        }
        let then = past.at(generations, budget)?;
        let cells =
            if self.has_record() { self.record_with(&then.pattern())? } else { then.pattern() };
        let earlier = Document { generation: then.generation, ..self.clone() };
        earlier.with_pattern_wrapped(cells)
    }
}

fn refusal(cause: Message) -> Error {
    Error::new(ErrorKind::Number, message!("past-refused", cause = cause))
}

fn at_cell(message: Message, Point { x, y }: &Point) -> Message {
    message.with("x", x.to_string()).with("y", y.to_string())
}

fn ago(generations: i64) -> Message {
    message!("past-ago", count = generations)
}

/// A pattern as its objects, each of which has a past of its own.
struct Past {
    /// The rule of the live cells, the grid and the generation.
    start: Document,
    objects: Vec<Placed>,
    /// The time of the objects at that generation, and the cell that their places count from.
    time: i64,
    origin: Point,
}

impl Past {
    fn place(&self, cell: Cell) -> Point {
        let cell = Pattern::from_cells([(cell.x.into(), cell.y.into())]);
        let cell = cell.moved(&self.origin.x, &self.origin.y);
        first_cell(&self.start.with_pattern_wrapped(cell.clone()).map_or(cell, |on| on.pattern()))
    }

    fn aperiodic(&self, cell: Cell) -> Error {
        refusal(at_cell(message!("past-aperiodic", limit = MAX_MOVED_PERIOD), &self.place(cell)))
    }

    /// Gives the objects the colours that they have in a document with a record. A cell that is dead there takes
    /// that of its object's first live cell.
    fn paint(&mut self, document: &Document, allowance: &mut Allowance) -> Result<()> {
        let painted = document.without_record();
        let is_colour = |state| state > 1 && document.rule.is_alive(state);
        if painted.recoloured(|state| is_colour(state).into()).is_empty() {
            return Ok(());
        }
        for mut placed in std::mem::take(&mut self.objects) {
            let periodic::Object { phases, displacement, .. } = &*placed.object;
            let mut states = Vec::new();
            for cell in cells::moved(&phases[0], placed.offset) {
                let Point { x, y } = self.place(cell);
                states.push(painted.get(x, y));
                allowance.spend(LOOKUP_WORK)?;
            }
            let first = states.iter().find(|&&state| document.rule.is_alive(state));
            let paint = |&cell: &Cell| {
                let own = cells::find(&phases[0], cell.x, cell.y).map(|number| &states[number]);
                Cell { state: *own.or(first).unwrap_or(&cell.state), ..cell }
            };
            let phases = phases.iter().map(|phase| phase.iter().map(paint).collect()).collect();
            placed.object = periodic::Object::new(phases, *displacement).into();
            self.objects.push(placed);
        }
        self.start.rule = document.rule.clone();
        Ok(())
    }

    /// Each object so many generations back, whatever the others do.
    fn at(&self, back: &Count, budget: &mut dyn Budget) -> Result<Document> {
        let mut allowance = Allowance::new(0, 0, budget);
        // Objects that go the same way are moved as one pattern.
        let mut fleets = FxHashMap::<(Count, Count), Vec<Cell>>::default();
        for placed in &self.objects {
            let (laps, phase) = (-back.clone()).div_rem(&placed.object.period().into());
            let (dx, dy) = placed.object.displacement;
            let fleet = fleets.entry((&laps * dx, &laps * dy)).or_default();
            fleet.extend(placed.at(self.time + phase.saturated() as i64));
            allowance.spend(CELL_WORK * placed.object.phases[0].len() as Work)?;
        }
        let mut all = Pattern::default();
        for ((dx, dy), cells) in fleets {
            let fleet = cells::pattern(&cells).moved(dx + &self.origin.x, dy + &self.origin.y);
            all = all.union(&self.start.with_pattern_wrapped(fleet)?.pattern())?;
            allowance.spend(CELL_WORK * cells.len() as Work)?;
        }
        let generation = &self.start.generation - back;
        let is_odd = self.start.rule.alternates() && generation.bit(0);
        let generation = if generation < 0 { u8::from(is_odd).into() } else { generation };
        Ok(Document { generation, ..self.start.clone().with_pattern(all) })
    }

    fn check_on_plane(
        &mut self,
        generations: i64,
        classifier: &mut Classifier,
        watch: Watch,
    ) -> Result<()> {
        let time = self.time;
        let mut joins = 0;
        loop {
            let last =
                match classifier.isolated.obstacle(&self.objects, time, generations, watch)? {
                    None => return Ok(()),
                    Some(Obstacle::Companions(cell)) => return Err(self.aperiodic(cell)),
                    Some(Obstacle::Reaction(last)) => last,
                };
            // They may be parts of one that comes back, if they met within its period.
            if joins < MAX_JOINS
                && time - last.time <= MAX_MOVED_PERIOD
                && let Some(objects) =
                    classifier.join_around(&self.objects, time, last, MAX_MOVED_PERIOD, watch)?
            {
                self.objects = objects;
                joins += 1;
                continue;
            }
            let cause = message!("past-reaction", ago = ago(time - last.time));
            return Err(refusal(at_cell(cause, &self.place(last.cell))));
        }
    }

    /// Generations after which each object is back in its place on the grid, if there are not too many.
    fn lap(&self) -> Option<i64> {
        let lcm = |a: i64, b: i64| (a / num_integer::gcd(a, b)).checked_mul(b);
        let grid = self.start.topology;
        let [width, height] = grid.sides().map(i64::from);
        self.objects.iter().try_fold(1, |all, placed| {
            let (dx, dy) = placed.object.displacement;
            let laps = |side: i64, step: i32| match (step, grid.ends()) {
                (0, _) => Some(1),
                _ if side == 0 => None,
                (_, Ends::Joined) => Some(side / num_integer::gcd(side, step.into())),
                (_, Ends::Twisted) => (2 * width).checked_mul(height).filter(|&laps| laps > 0),
                (_, Ends::Dead) => None,
            };
            let laps = lcm(laps(width, dx)?, laps(height, dy)?)?;
            lcm(all, laps.checked_mul(placed.object.period())?)
        })
    }

    /// Where the objects, run from `from` generations back to `to`, differ from what they would be alone.
    fn deviation(
        &self,
        from: i64,
        to: i64,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Option<Error>> {
        let start = match self.at(&from.into(), budget) {
            Err(error) if error.kind() == ErrorKind::Topology => {
                let grid = self.start.topology.describe();
                return Ok(Some(refusal(message!("past-off-grid", ago = ago(from), grid = grid))));
            }
            start => start?,
        };
        let end = start.later((from - to).into(), settings, budget)?.pattern();
        let changes = end.changes(&self.at(&to.into(), budget)?.pattern())?;
        let cause = || at_cell(message!("past-on-grid", ago = ago(from)), &first_cell(&changes));
        Ok((!changes.is_empty()).then(|| refusal(cause())))
    }

    /// On a grid, objects also meet edges and come round again, so the whole is run. It is run in spans that
    /// double, the latest first, as most obstacles are near.
    fn check_on_grid(
        &self,
        generations: &Count,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<()> {
        let wanted = generations.to_i64().unwrap_or(i64::MAX);
        if wanted <= MAX_RUN && self.deviation(wanted, 0, settings, budget)?.is_none() {
            return Ok(());
        }
        let span = wanted.min(self.lap().unwrap_or(i64::MAX));
        let mut checked = 0;
        while checked < span {
            if span > MAX_RUN_ON_GRID && checked >= MAX_RUN {
                let too_long = message!("past-too-long", limit = MAX_RUN_ON_GRID);
                return Err(Error::new(ErrorKind::Limit, too_long));
            }
            let mut far = span.min(2 * checked + 1);
            let Some(mut obstacle) = self.deviation(far, checked, settings, budget)? else {
                checked = far;
                continue;
            };
            while far > checked + 1 {
                let middle = checked.midpoint(far);
                match self.deviation(middle, checked, settings, budget)? {
                    Some(nearer) => (far, obstacle) = (middle, nearer),
                    None => checked = middle,
                }
            }
            return Err(self.deviation(far, checked, settings, budget)?.unwrap_or(obstacle));
        }
        Ok(())
    }
}

fn first_cell(pattern: &Pattern) -> Point {
    pattern.cells().next().map(|(cell, _)| cell).unwrap_or_default()
}
