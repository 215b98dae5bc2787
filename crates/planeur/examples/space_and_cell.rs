//! The Game of Life in two types, the space and the cell, for a pupil to read from top to bottom.
//!
//! It uses nothing from planeur. Watch its blinker with:
//!
//! ```text
//! cargo run -p planeur --example space_and_cell
//! ```

use std::{fmt, thread, time::Duration};

/// The side of the board. Its outermost cells always stay empty.
const SIZE: usize = 10;

#[derive(Clone, Copy, Default)]
struct Cell {
    alive: bool,
    /// What the neighbours see while the next generation is being worked out.
    was_alive: bool,
}

impl Cell {
    fn remember(&mut self) {
        self.was_alive = self.alive;
    }

    /// A cell is born with three neighbours, and survives with two or three.
    fn evolve(&mut self, neighbours: usize) {
        self.alive = neighbours == 3 || (neighbours == 2 && self.was_alive);
    }
}

struct Space {
    /// The cell in column x and row y is `cells[x][y]`.
    cells: [[Cell; SIZE]; SIZE],
}

impl Space {
    fn new(living: &[(usize, usize)]) -> Space {
        let mut space = Space { cells: Default::default() };
        for &(x, y) in living {
            space.cells[x][y].alive = true;
        }
        space
    }

    fn neighbours(&self, x: usize, y: usize) -> usize {
        let mut count = 0;
        for column in x - 1..=x + 1 {
            for row in y - 1..=y + 1 {
                if (column, row) != (x, y) && self.cells[column][row].was_alive {
                    count += 1;
                }
            }
        }
        count
    }

    /// All the cells change at once: first each remembers its state, then each evolves.
    fn step(&mut self) {
        self.cells.iter_mut().flatten().for_each(Cell::remember);
        for x in 1..SIZE - 1 {
            for y in 1..SIZE - 1 {
                let neighbours = self.neighbours(x, y);
                self.cells[x][y].evolve(neighbours);
            }
        }
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in 0..SIZE {
            for column in &self.cells {
                write!(f, "{} ", if column[y].alive { '●' } else { '·' })?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

fn main() {
    let mut space = Space::new(&[(5, 4), (5, 5), (5, 6)]);
    print!("{space}");
    // Four generations a second, for ten seconds.
    for _ in 0..40 {
        thread::sleep(Duration::from_millis(250));
        space.step();
        // This code moves the terminal's cursor back up, so that the new board covers the old one.
        print!("\x1b[{SIZE}A{space}");
    }
}

#[test]
fn it_agrees_with_the_library_on_a_bounded_grid_of_8_by_8() -> planeur::Result<()> {
    use planeur::{Grid, Reader, Soup, Universe};

    let board = |universe: &Universe| {
        let on_board = |at: planeur::Count| (at.to_f64() + 5.0) as usize;
        let cells =
            universe.pattern()?.cells().map(|(cell, _)| (on_board(cell.x), on_board(cell.y)));
        Ok::<_, planeur::Error>(Space::new(&Vec::from_iter(cells)))
    };
    for seed in 0..20 {
        let mut universe =
            Universe::new(&Reader::new().grid(Grid::Bounded).soup(Soup::new(8, 8, seed)?)?)?;
        let mut space = board(&universe)?;
        for _ in 0..20 {
            space.step();
            universe.advance(1)?;
            assert_eq!(space.to_string(), board(&universe)?.to_string());
        }
    }
    Ok(())
}
