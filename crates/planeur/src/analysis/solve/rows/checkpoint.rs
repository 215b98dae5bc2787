//! A search as lines of text.
//!
//! ```text
//! planeur rows 1
//! question WIDTH PERIOD DX DY SYMMETRY RULE      the last is a hash of what the rule does
//! cells CELLS DEAD_ENDS                          of the rows being searched; the dead ends so far, up to a limit
//! round DEPTH LENGTH CAPACITY
//! visits MOST HAS_MERGED
//! longest ROWS
//! find ROWS                                      for each find
//! branch FIXED IS_TRIED ROWS                     for each branch
//! end HASH
//! ```
//!
//! The states that have been visited are left out. Those along the branches are found again, and forgetting the
//! others only repeats work.

use super::branch::Branch;
use super::frontier::{Frontier, Round};
use super::set::Row;
use super::{NARROW_LIMIT, RowSearch};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::seal;
use crate::message;

const HEADER: &str = "planeur rows 1";

fn line(word: &str, numbers: &[usize], rows: &[Row]) -> String {
    let numbers = numbers.iter().copied().chain(rows.iter().map(|&row| row.into()));
    let mut buffer = itoa::Buffer::new();
    numbers.fold(word.to_owned(), |line, number| line + " " + buffer.format(number)) + "\n"
}

impl RowSearch {
    /// All that is needed to go on from here, for [`resume`](RowSearch::resume).
    pub fn checkpoint(&self) -> String {
        let frontier = &self.frontier;
        let Round { depth, length, capacity } = frontier.round;
        let dead_ends = NARROW_LIMIT.min(self.earlier_dead_ends + frontier.dead_ends);
        let mut text = format!("{HEADER}\n{}\n", self.question);
        text += &line("cells", &[self.strip.width, dead_ends as usize], &[]);
        text += &line("round", &[depth, length, capacity], &[]);
        text += &line("visits", &[frontier.max_visits as usize, frontier.has_merged.into()], &[]);
        text += &line("longest", &[], &self.longest);
        for rows in self.found.rows.iter().chain(&frontier.complete) {
            text += &line("find", &[], rows);
        }
        for branch in frontier.waiting.iter().chain(frontier.survivors.iter().rev()) {
            text += &line("branch", &[branch.fixed, branch.is_tried.into()], &branch.rows);
        }
        seal::sealed(text)
    }

    /// Takes up where a [`checkpoint`](RowSearch::checkpoint) left off. The count and the limit may differ.
    ///
    /// # Errors
    /// If the text is not that of a search with this rule, width, period, move and symmetry, or has been edited.
    pub fn resume(&mut self, checkpoint: &str) -> Result<()> {
        let refusal = |message| Error::new(ErrorKind::Format, message);
        let lines = Vec::from_iter(checkpoint.trim_end().lines());
        if !lines.starts_with(&[HEADER, &self.question.to_string()]) {
            return Err(refusal(message!("rows-foreign")));
        }
        let (last, sealed) = lines.split_last().expect("there are two lines");
        let is_whole = *last == seal::last_line(sealed.iter().copied());
        let resumed = if is_whole { self.take_lines(&sealed[2..]) } else { None };
        resumed.ok_or_else(|| refusal(message!("checkpoint-damaged")))
    }

    fn take_lines(&mut self, lines: &[&str]) -> Option<()> {
        let mut frontier = Frontier::new(&self.order, 1);
        frontier.waiting.clear();
        for line in lines {
            let mut words = line.split_ascii_whitespace();
            let word = words.next()?;
            let numbers: Vec<u32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
            match (word, &numbers[..]) {
                ("cells", &[cells, dead_ends])
                    if (1..=self.question.cells()).contains(&(cells as usize)) =>
                {
                    self.strip = self.question.strip(cells as usize);
                    self.earlier_dead_ends = dead_ends.into();
                }
                ("round", &[depth, length, capacity]) if depth < length => {
                    let [depth, length, capacity] =
                        [depth, length, capacity].map(|one| one as usize);
                    frontier.round = Round { depth, length, capacity };
                }
                ("visits", &[most, has_merged]) => {
                    frontier.max_visits = most;
                    frontier.has_merged = has_merged != 0;
                }
                ("longest", rows) => self.longest = self.checked(rows)?,
                ("find", rows) => frontier.complete.push(self.checked(rows)?),
                ("branch", &[fixed, is_tried, ref rows @ ..]) => {
                    let rows = self.checked(rows)?;
                    let fixed = Some(fixed as usize)
                        .filter(|fixed| (self.order.start()..=rows.len()).contains(fixed))?;
                    frontier.waiting.push(Branch { rows, fixed, is_tried: is_tried != 0 });
                }
                _ => return None,
            }
        }
        frontier.visit_ancestors(&self.order, &self.strip);
        self.frontier = frontier;
        Some(())
    }

    /// Rows, if they fit the width.
    fn checked(&self, numbers: &[u32]) -> Option<Vec<Row>> {
        numbers.iter().map(|&row| (row >> self.strip.width == 0).then_some(row as Row)).collect()
    }
}
