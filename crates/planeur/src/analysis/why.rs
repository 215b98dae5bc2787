//! Why one cell lives or dies.

use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::geometry::Point;
use crate::base::message::Message;
use crate::base::parity::Parity;
use crate::document::Document;
use crate::message;
use crate::rule::Site;

/// What the next generation does to one cell, and for what reason.
///
/// ```
/// let blinker: planeur::Document = "3o!".parse()?;
/// let why = blinker.why(&planeur::Point::new(1, 1))?;
/// assert_eq!(why.sentence().to_string(), "R3, birth: this empty cell has exactly 3 live neighbours, so it comes to life.");
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Why {
    cell: Point,
    neighbours: Vec<Point>,
    sentence: Message,
}

impl Why {
    /// The cell.
    pub fn cell(&self) -> &Point {
        &self.cell
    }

    /// The cells that it looks at. On a tiny grid, one may be there several times.
    pub fn neighbours(&self) -> &[Point] {
        &self.neighbours
    }

    /// The count of its live neighbours, and what follows. In Life, it names one of the four rules: R1
    /// isolation, R2 survival, R3 birth and R4 overcrowding.
    pub fn sentence(&self) -> &Message {
        &self.sentence
    }
}

impl Document {
    /// Explains what the next generation does to a cell.
    ///
    /// # Errors
    /// If the cell is not on the grid.
    pub fn why(&self, cell: &Point) -> Result<Why> {
        let Document { rule, topology, .. } = self;
        topology.check_cell(cell)?;
        // Along an infinite side, places count from the cell itself.
        let pattern = self.pattern();
        let corner = topology.or_else(&cell.into()).corner();
        let (u, v) = cell.relative_to(&corner).unwrap_or_default();
        let source =
            |dx: i64, dy: i64| topology.source(u + dx, v + dy).map(|(u, v)| corner.moved(u, v));
        let state_of = |cell: &Point| pattern.get(&cell.x, &cell.y);
        let site = Site::new(Parity::of(&self.generation), *topology, cell);
        let next = rule.next(site, |dx, dy| source(dx, dy).as_ref().map_or(0, state_of));
        let neighbours =
            Vec::from_iter(rule.neighbours(site).into_iter().filter_map(|(dx, dy)| source(dx, dy)));
        let count =
            neighbours.iter().filter(|neighbour| rule.is_alive(state_of(neighbour))).count();
        let sentence = match (state_of(cell), next) {
            (1, 0) if rule.is_life() && count < 2 => message!("why-isolation"),
            (1, 0) if rule.is_life() => message!("why-overcrowding"),
            (1, _) if rule.is_life() => message!("why-survival"),
            (_, 1) if rule.is_life() => message!("why-birth"),
            _ if rule.is_life() => message!("why-empty"),
            (0, 0) => message!("why-other-empty"),
            (0, 1) => message!("why-other-birth"),
            (1, 1) => message!("why-other-survival"),
            (1, 0) => message!("why-other-death"),
            (state, next) => message!(
                "why-other-state",
                state = rule.describe_state(state),
                next = rule.describe_state(next)
            ),
        };
        let sentence = sentence
            .with("rule", rule.to_string())
            .with("neighbours", message!("why-neighbours", count = Count::from(count)));
        Ok(Why { cell: cell.clone(), neighbours, sentence })
    }
}
