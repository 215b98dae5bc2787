//! Still lifes, oscillators and ships, made to order.

mod collection;
mod design;
mod mirrors;
mod search;

use self::collection::Collection;
use self::design::{Design, Room};
use self::mirrors::Mirrors;
use self::search::Patience;
use super::effort::Effort;
use super::finds::{Extent, Finds};
use super::rewind::Rewind;
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::Rect;
use crate::base::message::Message;
use crate::document::Document;
use crate::format::{Reader, Template};
use crate::message;
use crate::pattern::Pattern;
use crate::rule::Topology;
use crate::solver::space::{Cells, Space};
use crate::soup::SoupSymmetry;
use crate::universe::{Budget, Settings};

/// A search for patterns of exactly one period, whose every phase fits in a box.
///
/// ```
/// use planeur::{Document, Invention, Progress, Settings};
///
/// let ships = Invention::new([3, 3], 4).displacement(1, 1);
/// let finds = ships.run(&Document::default(), &Settings::new(), &mut |_: &Progress| true)?;
/// let (_, fate) = &finds.patterns()[0];
/// assert_eq!(fate.species().unwrap().apgcode(), "xq4_153");
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Invention {
    size: [u32; 2],
    period: u32,
    displacement: (i64, i64),
    symmetry: SoupSymmetry,
    template: Option<Template>,
    max_cells: Option<u64>,
    count: u64,
    limit: u64,
}

impl Invention {
    /// A search for one pattern, in a box of this width and height.
    pub fn new(size: [u32; 2], period: u32) -> Invention {
        let symmetry = SoupSymmetry::default();
        Invention {
            size,
            period,
            displacement: (0, 0),
            symmetry,
            template: None,
            max_cells: None,
            count: 1,
            limit: Rewind::LIMIT,
        }
    }

    /// Asks for ships that go so far in a period. The box moves with them.
    #[must_use]
    pub fn displacement(self, dx: i32, dy: i32) -> Invention {
        Invention { displacement: (dx.into(), dy.into()), ..self }
    }

    /// Asks for a symmetry of every phase about the middle of the box, along either axis or diagonal. Where
    /// its centre lies between two cells and the box's does not, or the reverse, a row or a column stays empty.
    #[must_use]
    pub fn symmetry(self, symmetry: SoupSymmetry) -> Invention {
        Invention { symmetry, ..self }
    }

    /// Fixes cells of the first phase, from the top left of the box.
    #[must_use]
    pub fn template(self, template: impl Into<Option<Template>>) -> Invention {
        Invention { template: template.into(), ..self }
    }

    /// Asks for no more than so many live cells, in the phase that is given.
    #[must_use]
    pub fn max_cells(self, max_cells: impl Into<Option<u64>>) -> Invention {
        Invention { max_cells: max_cells.into(), ..self }
    }

    /// Asks for so many patterns. With no template, none is another one moved, turned, flipped or later.
    #[must_use]
    pub fn count(self, count: u64) -> Invention {
        Invention { count, ..self }
    }

    /// Gives up after so many conflicts, which are the solver's dead ends.
    #[must_use]
    pub fn limit(self, limit: u64) -> Invention {
        Invention { limit, ..self }
    }

    /// An empty box, with the rule and the grid of a reader. A grid that has no size is as large as the box.
    ///
    /// # Errors
    /// If the reader's rule is malformed, or its grid is smaller than the box.
    pub fn setting(&self, reader: &Reader) -> Result<Document> {
        reader.framed(Pattern::default(), self.frame())
    }

    /// Searches under the rule and in the middle of the grid of `setting`, whose cells do not count.
    ///
    /// # Errors
    /// If the rule has more than two states or a long range; if the box times the period is more than 100,000
    /// cells; if the box does not hold the template, or the grid the box; for a ship on a grid, or one whose
    /// symmetry does not go with its move; at the memory limit.
    pub fn run(
        &self,
        setting: &Document,
        settings: &Settings,
        budget: &mut dyn Budget,
    ) -> Result<Finds> {
        let mut collection = Collection {
            frame: self.frame(),
            setting,
            settings,
            space: self.prepare(setting, settings)?,
            effort: Effort::new(self.limit, self.count, settings, budget),
            phases: Vec::new(),
            patterns: Vec::new(),
        };
        // Small boxes are quickly emptied, and have the small patterns.
        for smaller in self.smaller_boxes() {
            let found_before = collection.patterns.len();
            let is_emptied = collection.take_all(&smaller, Room::Fixed, Patience::OneRound)?;
            if !is_emptied && collection.patterns.len() == found_before {
                break;
            }
        }
        let mut is_exhaustive = collection.take_all(self, Room::Fixed, Patience::ToTheLimit)?;
        // A box that follows a ship is the harder question, so it waits until the other has no more.
        if is_exhaustive && self.displacement != (0, 0) {
            is_exhaustive = self.check_size(Room::Following, settings).is_ok()
                && collection.take_all(self, Room::Following, Patience::ToTheLimit)?;
        }
        Ok(Finds {
            patterns: collection.patterns,
            wanted: self.count,
            is_exhaustive,
            conflicts: collection.effort.conflicts,
            extent: Extent::Box,
            partial: None,
        })
    }

    /// The clauses whose solutions are the patterns, in the DIMACS format. Each comment gives a variable, then
    /// the x and the y of its cell in the first phase.
    ///
    /// # Errors
    /// Those of [`run`](Invention::run).
    pub fn dimacs(&self, setting: &Document, settings: &Settings) -> Result<String> {
        let mut space = self.prepare(setting, settings)?;
        let none = Cells::default();
        let room = if self.displacement == (0, 0) { Room::Fixed } else { Room::Following };
        self.check_size(room, settings)?;
        let design = Design::new(self, setting, &mut space, room, &none);
        let places = design.cells.iter().map(|&cell| space.point(cell));
        let legend =
            design.first().into_iter().zip(places.map(|place| format!("{} {}", place.x, place.y)));
        Ok(design.formula.dimacs(legend))
    }

    fn frame(&self) -> Rect {
        Rect::centred(self.size[0], self.size[1])
    }

    fn area(&self) -> u64 {
        u64::from(self.size[0]) * u64::from(self.size[1])
    }

    /// The most cells, unless the box could not hold more anyway.
    fn binding_max_cells(&self) -> Option<u64> {
        self.max_cells.filter(|&most| most < self.area())
    }

    /// The same question in each smaller box about the same middle, from the smallest on.
    fn smaller_boxes(&self) -> Vec<Invention> {
        const LARGEST: u32 = 16;
        if self.template.is_some() {
            return Vec::new();
        }
        // A symmetry keeps its centre if each side loses an even number of cells.
        let step = if self.symmetry == SoupSymmetry::default() { 1 } else { 2 };
        let cut = |side: u32| self.size.map(|own| own.min(side + own.abs_diff(side) % step));
        let mut sizes = Vec::from_iter((1..=LARGEST).map(cut).filter(|&size| size != self.size));
        sizes.dedup();
        sizes.into_iter().map(|size| Invention { size, ..self.clone() }).collect()
    }

    fn mirrors(&self, symmetry: SoupSymmetry) -> Vec<Mirrors> {
        Mirrors::all(symmetry, self.size, self.displacement)
    }

    fn prepare(&self, setting: &Document, settings: &Settings) -> Result<Space> {
        let space = Space::new(setting, &self.frame())?;
        if let Some(fault) = self.fault(setting) {
            return Err(Error::new(ErrorKind::Number, fault));
        }
        self.check_size(Room::Fixed, settings)?;
        Ok(space)
    }

    fn check_size(&self, room: Room, settings: &Settings) -> Result<()> {
        // On average, a phase has spread for half a period, on both sides.
        let spread = if room == Room::Following { self.period } else { 0 };
        let [width, height] = self.size.map(|side| Count::from(side) + spread + 2);
        Space::check_size(&(width * height * self.period), settings.memory)?;
        // Counting takes about two clauses for each cell of the box and each cell that may live.
        const COUNTER_BYTES: u64 = 200;
        let counter = self.binding_max_cells().unwrap_or(0) * self.area();
        Error::check_memory(counter * COUNTER_BYTES, settings.memory)
    }

    fn fault(&self, Document { rule, topology, .. }: &Document) -> Option<Message> {
        let spelled = |[width, height]: [u32; 2]| format!("{width} × {height}");
        let (dx, dy) = self.displacement;
        let template = self.template.as_ref().map_or([0, 0], Template::size);
        Some(if self.size.contains(&0) || self.period == 0 {
            message!("invent-empty")
        } else if template[0] > self.size[0] || template[1] > self.size[1] {
            message!("template-too-large", size = spelled(template))
        } else if !topology.covers(&self.frame()) {
            message!("invent-box-off-grid", size = spelled(self.size), grid = topology.describe())
        } else if (dx, dy) != (0, 0) && *topology != Topology::PLANE {
            message!("invent-move-on-grid", grid = topology.describe())
        } else if self.symmetry.shape().is_some() {
            message!("invent-shape", shape = self.symmetry.to_string())
        } else if self.mirrors(self.symmetry).is_empty() {
            let way = format!("{dx},{dy}");
            message!("invent-symmetry", symmetry = self.symmetry.to_string(), way = way)
        } else if !rule.is_same_after(self.period.into(), ((dx % 2) as i32, (dy % 2) as i32)) {
            message!("invent-period", rule = rule.to_string())
        } else {
            return None;
        })
    }
}
