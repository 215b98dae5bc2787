//! Questions about Life as plain clauses, 190 for a cell, as a script would write them for a SAT solver.

use std::collections::HashMap;
use std::fmt::Write;

/// The first variable is always true.
const TRUE: i32 = 1;

type Cell = (i32, i32);

/// The literal of each cell of a generation. The others are dead.
type Layer = HashMap<Cell, i32>;

/// The cells of a box whose corner is the origin, and those within a margin of it.
fn cells([width, height]: [i32; 2], margin: i32) -> impl Iterator<Item = Cell> {
    (-margin..height + margin).flat_map(move |y| (-margin..width + margin).map(move |x| (x, y)))
}

fn at(layer: &Layer, cell: Cell) -> i32 {
    layer.get(&cell).copied().unwrap_or(-TRUE)
}

/// The size and the cells of a plain text file.
fn known(text: &str) -> ([i32; 2], Layer) {
    let rows = Vec::from_iter(text.lines().filter(|line| !line.starts_with('!')));
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let mut layer = Layer::new();
    for (y, row) in (0..).zip(&rows) {
        let alive = (0..).zip(row.chars()).filter(|&(_, cell)| cell != '.');
        layer.extend(alive.map(|(x, _)| ((x, y), TRUE)));
    }
    ([width as i32, rows.len() as i32], layer)
}

struct Clauses {
    variables: i32,
    all: Vec<Vec<i32>>,
}

impl Clauses {
    fn new() -> Clauses {
        Clauses { variables: TRUE, all: vec![vec![TRUE]] }
    }

    fn variable(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    fn unknown(&mut self, cells: impl Iterator<Item = Cell>) -> Layer {
        cells.map(|cell| (cell, self.variable())).collect()
    }

    fn add(&mut self, clause: impl IntoIterator<Item = i32>) {
        let clause = Vec::from_iter(clause);
        if !clause.contains(&TRUE) {
            self.all.push(clause.into_iter().filter(|&literal| literal != -TRUE).collect());
        }
    }

    fn step(&mut self, before: &Layer, after: &Layer, place: impl Iterator<Item = Cell>) {
        for (x, y) in place {
            let offsets = cells([1, 1], 1).filter(|&offset| offset != (0, 0));
            let around = Vec::from_iter(offsets.map(|(dx, dy)| at(before, (x + dx, y + dy))));
            let (own, next) = (at(before, (x, y)), at(after, (x, y)));
            for subset in 0..=u8::MAX {
                let of =
                    |set: u8| around.iter().enumerate().filter(move |(bit, _)| set >> bit & 1 == 1);
                let one_dead = of(subset).map(|(_, &literal)| -literal);
                let other_alive = of(!subset).map(|(_, &literal)| literal);
                match subset.count_ones() {
                    1 => self.add(other_alive.chain([-next])),
                    2 => {
                        self.add(other_alive.clone().chain([own, -next]));
                        self.add(one_dead.chain(other_alive).chain([-own, next]));
                    }
                    3 => self.add(one_dead.chain(other_alive).chain([next])),
                    4 => self.add(one_dead.chain([-next])),
                    _ => {}
                }
            }
        }
    }

    fn dimacs(&self) -> String {
        let mut text = format!("p cnf {} {}\n", self.variables, self.all.len());
        for clause in &self.all {
            clause.iter().for_each(|literal| _ = write!(text, "{literal} "));
            text.push_str("0\n");
        }
        text
    }
}

/// An ancestor of a plain text pattern, with every generation within a margin of it.
pub fn ancestor(text: &str, generations: u32, margin: i32) -> String {
    let mut clauses = Clauses::new();
    let (size, mut after) = known(text);
    for _ in 0..generations {
        let before = clauses.unknown(cells(size, margin));
        clauses.step(&before, &after, cells(size, margin + 1));
        after = before;
    }
    clauses.dimacs()
}

/// A parent of the cells in a pattern's box, whatever it gives outside.
pub fn any_parent(text: &str) -> String {
    let mut clauses = Clauses::new();
    let (size, after) = known(text);
    let before = clauses.unknown(cells(size, 1));
    clauses.step(&before, &after, cells(size, 0));
    clauses.dimacs()
}

/// A pattern in a square that changes, and comes back so many cells to the right.
pub fn periodic(side: i32, period: u32, dx: i32) -> String {
    let mut clauses = Clauses::new();
    let mut phases = vec![clauses.unknown(cells([side - dx, side], 0))];
    phases.extend((1..period).map(|_| clauses.unknown(cells([side; 2], 0))));
    phases.push(phases[0].iter().map(|(&(x, y), &literal)| ((x + dx, y), literal)).collect());
    for pair in phases.windows(2) {
        clauses.step(&pair[0], &pair[1], cells([side; 2], 1));
    }
    let mut changes = Vec::new();
    for cell in cells([side; 2], 0) {
        let (first, second) = (at(&phases[0], cell), at(&phases[1], cell));
        let differs = clauses.variable();
        clauses.add([-differs, first, second]);
        clauses.add([-differs, -first, -second]);
        changes.push(differs);
    }
    clauses.add(changes);
    clauses.dimacs()
}
