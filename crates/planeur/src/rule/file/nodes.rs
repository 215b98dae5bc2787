//! The `@TREE` section: a decision tree, one node a line, children first.

use super::{Fault, Lines, bad_setting, settings, state_count};
use crate::message;
use crate::rule::tree::Tree;

/// The order in which a tree looks at the cells. With four neighbours it skips the corners.
const ORDER: [(i64, i64); 9] =
    [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (-1, 0), (1, 0), (0, 1), (0, 0)];

pub fn parse(mut lines: &Lines) -> Result<(u16, Tree), Fault> {
    let [states, neighbours, nodes] =
        settings(&mut lines, ["num_states", "num_neighbors", "num_nodes"])?;
    let states = state_count(states)?;
    let cells = match neighbours.1 {
        "4" => &ORDER[4..],
        "8" => &ORDER[..],
        _ => return Err(bad_setting(neighbours)),
    };
    let mut levels = Vec::<u32>::new();
    let mut entries = Vec::new();
    for &(number, line) in lines {
        let fault = || (number, message!("table-node", node = line));
        let fields =
            line.split_whitespace().map(|field| field.parse().ok()).collect::<Option<Vec<u32>>>();
        let fields =
            fields.filter(|fields| fields.len() == usize::from(states) + 1).ok_or_else(fault)?;
        for &field in &fields[1..] {
            entries.push(match fields[0] {
                1 if field < states.into() => field,
                level if levels.get(field as usize).is_some_and(|below| below + 1 == level) => {
                    field * u32::from(states)
                }
                _ => return Err(fault()),
            });
        }
        levels.push(fields[0]);
    }
    if nodes.1.parse() != Ok(levels.len()) || levels.last() != Some(&(cells.len() as u32)) {
        return Err((nodes.0, message!("table-root", count = nodes.1, level = cells.len())));
    }
    let root = (entries.len() - usize::from(states)) as u32;
    Ok((states, Tree { cells: cells.to_vec(), entries, root }))
}
