//! What a reader has been asked for, in place of what a file says.

use std::io;

use super::place::Grid;
use crate::base::DEFAULT_MEMORY;
use crate::rule;

type RuleFiles = Box<dyn Fn(&str) -> io::Result<Vec<u8>> + Send + Sync>;

pub struct Options {
    pub rule: Option<String>,
    pub grid: Option<Grid>,
    /// The mark of live cells in a typed grid.
    pub alive: Option<String>,
    pub memory: u64,
    pub rule_files: RuleFiles,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            rule: None,
            grid: None,
            alive: None,
            memory: DEFAULT_MEMORY,
            rule_files: Box::new(rule::no_files),
        }
    }
}
