//! What a reader has been asked for, in place of what a file says.

use super::place::Grid;
use crate::base::DEFAULT_MEMORY;
use crate::rule::OpenRuleFile;

pub struct Options {
    pub rule: Option<String>,
    pub grid: Option<Grid>,
    /// The mark of live cells in a typed grid.
    pub alive: Option<String>,
    pub memory: u64,
    pub rule_files: Option<Box<OpenRuleFile>>,
}

impl Default for Options {
    fn default() -> Options {
        Options { rule: None, grid: None, alive: None, memory: DEFAULT_MEMORY, rule_files: None }
    }
}
