//! The options that every way of reading a pattern takes.

use planeur::{Grid, Reader, Result};

/// A reader that follows `--rule`, `--grid` and `--alive`, where they are given.
pub fn configure(
    mut reader: Reader,
    rule: Option<&str>,
    grid: Option<&str>,
    alive: Option<&str>,
) -> Result<Reader> {
    if let Some(rule) = rule {
        reader = reader.rule(rule);
    }
    if let Some(grid) = grid {
        reader = reader.grid(grid.parse::<Grid>()?);
    }
    if let Some(mark) = alive {
        reader = reader.alive(mark);
    }
    Ok(reader)
}
