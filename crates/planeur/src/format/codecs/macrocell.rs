//! Golly's macrocell format: a quadtree, one node a line, children first.
//!
//! The file's leaves are 8 × 8 with two states and 2 × 2 with more, so the levels below a pattern's
//! own leaves are gathered on reading and cut up on writing.

use std::hint::select_unpredictable;

use rustc_hash::FxHashMap;

use super::annotations;
use super::output::Output;
use crate::base::State;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::document::{Cells, Document, FileKind};
use crate::format::draft::Draft;
use crate::format::{embedded_rule, lines, malformed};
use crate::message;
use crate::pattern::Pattern;
use crate::pattern::node::{self, Forest, Kind, LEAF_BYTES, LEAF_LEVEL, Node, Plane, Tree};

/// The top left cell of a root. Its south-east quarter starts at (0, 1).
fn corner(level: u32) -> Point {
    let start = -Count::power_of_two(level - 1);
    Point::new(&start, &start + 1)
}

enum Square {
    /// The rows of 8 × 8 cells.
    Bits([u8; 8]),
    States([State; 4]),
    /// The numbers of the quarters of a square that is smaller than a pattern's leaf.
    Small([u32; 4]),
    Large(Tree),
}

/// The nodes read so far, each with its level. Node 0 is empty, at every level.
struct Nodes {
    squares: Vec<(u32, Square)>,
    /// Whether each is a quarter of a later one.
    used: Vec<bool>,
    forest: Forest,
    bytes: u64,
}

pub fn read(draft: &mut Draft, body: &str) -> Result<()> {
    draft.take_for(FileKind::Macrocell);
    let mut below = lines(body).map(str::trim).filter(|line| !line.is_empty());
    // This also takes the line that names the format.
    below.by_ref().map_while(|line| line.strip_prefix('#')).for_each(|line| draft.note(line));
    let lines = || below.clone();
    let comments = || lines().take_while(|line| line.starts_with('#'));
    let rule = comments().find_map(|line| line.strip_prefix("#R"));
    draft.set_rule(rule.map(str::trim), embedded_rule(comments()).as_deref())?;
    // The count is only the file's word, so it reserves nothing that the limit could not hold.
    let leaves = memchr::memmem::find_iter(body.as_bytes(), "\n5 ").count();
    let fits = draft.check_memory(leaves as u64 * LEAF_BYTES).is_ok();
    let mut nodes = Nodes {
        squares: vec![(LEAF_LEVEL, Square::Large(None))],
        forest: Forest::for_leaves(if fits { leaves } else { 0 }),
        used: vec![true],
        bytes: 0,
    };
    let mut has_timeline = false;
    let mut last_node = body;
    for line in lines() {
        match line.strip_prefix('#') {
            Some(line) if line.starts_with("FRAME") => has_timeline = true,
            Some(line) if line.starts_with('G') => draft.set_generation(line[1..].trim())?,
            Some(line) => draft.note(line),
            None => {
                nodes.add(draft, line).map_err(|error| error.at(draft.text, line))?;
                draft.check_memory(nodes.bytes)?;
                last_node = line;
            }
        }
    }
    let root = nodes.squares.len() - 1;
    // The frames of a timeline have roots of their own.
    if !has_timeline && nodes.used[..root].contains(&false) {
        return Err(draft.fault(last_node, message!("macrocell-truncated")));
    }
    let (level, tree) = match &nodes.squares[root] {
        (level, Square::Large(tree)) => (*level, tree.clone()),
        (level, _) => (*level, nodes.leaf([root as u32, 0, 0, 0])),
    };
    draft.document.cells =
        Cells::Pattern(Pattern::from_tree(tree, level.max(LEAF_LEVEL), corner(level)));
    Ok(())
}

impl Nodes {
    fn add(&mut self, draft: &Draft, line: &str) -> Result<()> {
        let fault = || malformed(message!("macrocell-node", node = line));
        self.bytes += 2 * size_of::<(u32, Square)>() as u64;
        self.used.push(false);
        if line.starts_with(['.', '*', '$']) {
            self.squares.push((3, Square::Bits(picture(line).ok_or_else(fault)?)));
            return Ok(());
        }
        let [level, quarters @ ..] =
            numbers(line).filter(|numbers| numbers[0] > 0).ok_or_else(fault)?;
        Pattern::check_level(level)?;
        for number in quarters {
            match self.squares.get(number as usize) {
                _ if level == 1 => draft.document.rule.check_state(number)?,
                None => {
                    return Err(malformed(message!(
                        "macrocell-undefined",
                        node = number.to_string()
                    )));
                }
                Some((found, _)) if number != 0 && found + 1 != level => {
                    return Err(malformed(message!(
                        "macrocell-level",
                        node = number.to_string(),
                        found = *found,
                        level = level - 1
                    )));
                }
                Some(_) => self.used[number as usize] = true,
            }
        }
        let square = match level {
            1 => Square::States(quarters.map(|state| state as State)),
            ..LEAF_LEVEL => Square::Small(quarters),
            LEAF_LEVEL => Square::Large(self.leaf(quarters)),
            _ => {
                self.bytes += LEAF_BYTES / 3;
                Square::Large(self.forest.branch(quarters.map(|number| {
                    match &self.squares[number as usize] {
                        (_, Square::Large(tree)) => tree.clone(),
                        _ => None,
                    }
                })))
            }
        };
        self.squares.push((level, square));
        Ok(())
    }

    fn leaf(&mut self, quarters: [u32; 4]) -> Tree {
        let mut planes = Vec::new();
        self.paint(&Square::Small(quarters), LEAF_LEVEL, 0, 0, &mut planes);
        self.bytes += LEAF_BYTES * planes.len() as u64;
        self.forest.leaf(planes)
    }

    fn paint(&self, square: &Square, level: u32, x: usize, y: usize, planes: &mut Vec<Plane>) {
        match square {
            Square::Bits(rows) => (y..)
                .zip(rows)
                .for_each(|(y, &row)| node::set_cells(planes, y, u32::from(row) << x, 1)),
            Square::States(states) => {
                (0..).zip(states).for_each(|(at, &state)| {
                    node::set_cells(planes, y + at / 2, 1 << (x + at % 2), state)
                });
            }
            Square::Small(quarters) => {
                for (at, &number) in quarters.iter().enumerate() {
                    let half = 1 << (level - 1);
                    let (level, quarter) = &self.squares[number as usize];
                    self.paint(quarter, *level, x + at % 2 * half, y + at / 2 * half, planes);
                }
            }
            Square::Large(_) => {}
        }
    }
}

/// The cells are unpredictable, so this does not branch on them.
fn picture(line: &str) -> Option<[u8; 8]> {
    let mut cells = 0_u64;
    let mut x = 0_u32;
    let mut y = 0_u32;
    let mut sound = true;
    for byte in line.bytes() {
        let live = byte == b'*';
        let ends = byte == b'$';
        sound &= live & (x | y < 8) | ends | (byte == b'.');
        cells |= u64::from(live) << (y % 8 * 8 + x % 8);
        (x, y) = (select_unpredictable(ends, 0, x + 1), y + u32::from(ends));
    }
    sound.then_some(cells.to_le_bytes())
}

fn numbers(line: &str) -> Option<[u32; 5]> {
    let mut rest = line.as_bytes();
    let mut numbers = [0_u32; 5];
    for number in &mut numbers {
        rest = rest.trim_ascii_start();
        rest.first().filter(|byte| byte.is_ascii_digit())?;
        while let [digit @ b'0'..=b'9', after @ ..] = rest {
            *number = number.checked_mul(10)?.checked_add((digit - b'0').into())?;
            rest = after;
        }
    }
    rest.is_empty().then_some(numbers)
}

pub fn write(document: &Document, pattern: &Pattern, out: &mut Output) -> Result<()> {
    let bounds = pattern.bounds().unwrap_or(Rect::new(0, 0, 1, 1));
    let reach =
        [-bounds.x.clone(), bounds.right(), Count::from(1) - &bounds.y, bounds.bottom() - 1]
            .into_iter()
            .max();
    let level = ((reach.unwrap_or_default() - 1).bits() + 1).max(LEAF_LEVEL);
    Pattern::check_level(level)?;
    out.line(concat!("[M2] (planeur ", env!("CARGO_PKG_VERSION"), ")"))?;
    out.line(&format!("#R {}", document.rule_and_grid()))?;
    if document.generation > 0 {
        out.line(&format!("#G {}", document.generation))?;
    }
    out.title(document, ["#N ", "#O "])?;
    annotations::write(document, &bounds, "#C ", out)?;
    out.embedded_rule(document, "#T ")?;

    let mut writer = Numbering {
        out,
        two_states: document.rule.states() == 2,
        nodes: Default::default(),
        numbers: Default::default(),
        written: Default::default(),
    };
    writer.tree(&pattern.square(&corner(level), level), level).map(drop)
}

/// The most lines whose numbers are remembered. Past that a small square may be written twice, as a
/// soup's squares seldom come again and would take many times the memory of its cells.
const MAX_REMEMBERED: usize = 800_000;

/// Writes each distinct square once, and remembers its number.
struct Numbering<'a, 'b> {
    out: &'a mut Output<'b>,
    two_states: bool,
    nodes: FxHashMap<Node, u32>,
    /// By the numbers on the square's line. A leaf of 8 × 8 is filed under level 0, with its rows.
    numbers: FxHashMap<[u32; 5], u32>,
    written: u32,
}

impl Numbering<'_, '_> {
    fn tree(&mut self, tree: &Tree, level: u32) -> Result<u32> {
        let Some(node) = tree else { return Ok(0) };
        if let Some(&number) = self.nodes.get(node) {
            return Ok(number);
        }
        let number = match node.kind() {
            Kind::Leaf(planes) => self.part(planes, level, 0, 0)?,
            Kind::Branch(quarters) => {
                self.branch(level, |this, at| this.tree(&quarters[at], level - 1))?
            }
        };
        self.nodes.insert(node.clone(), number);
        Ok(number)
    }

    /// The square of a leaf whose top left cell is (x, y). At level 0 it is a cell, and gives its state.
    fn part(&mut self, planes: &[Plane], level: u32, x: usize, y: usize) -> Result<u32> {
        if level == 0 {
            return Ok(node::state_at(planes, x, y).into());
        }
        if level > 3 || !self.two_states {
            let half = 1 << (level - 1);
            return self.branch(level, |this, at| {
                this.part(planes, level - 1, x + at % 2 * half, y + at / 2 * half)
            });
        }
        let rows: [u8; 8] = std::array::from_fn(|row| (planes[0][y + row] >> x) as u8);
        let cells = u64::from_le_bytes(rows);
        self.number([0, cells as u32, (cells >> 32) as u32, 0, 0], |out| {
            for &row in &rows[..=cells.ilog2() as usize / 8] {
                let mut cells: [u8; 9] = std::array::from_fn(|x| b".*"[usize::from(row) >> x & 1]);
                let length = 8 - row.leading_zeros() as usize;
                cells[length] = b'$';
                out.push(cells, length + 1);
            }
            out.line("")
        })
    }

    fn branch(
        &mut self,
        level: u32,
        mut quarter: impl FnMut(&mut Self, usize) -> Result<u32>,
    ) -> Result<u32> {
        let line =
            [level, quarter(self, 0)?, quarter(self, 1)?, quarter(self, 2)?, quarter(self, 3)?];
        self.number(line, |out| out.numbers(&line.map(i64::from)))
    }

    fn number(
        &mut self,
        key: [u32; 5],
        write: impl FnOnce(&mut Output) -> Result<()>,
    ) -> Result<u32> {
        if key[1..] == [0; 4] {
            return Ok(0);
        }
        if self.numbers.len() == MAX_REMEMBERED {
            self.numbers.clear();
        }
        let number = *self.numbers.entry(key).or_insert(self.written + 1);
        if number > self.written {
            self.written = number;
            write(self.out)?;
        }
        Ok(number)
    }
}
