//! A challenge where there is no board to touch: in a terminal or a notebook.

use super::answer::Answer;
use super::board::{Cells, Region};
use super::challenge::{Challenge, Task};
use crate::base::error::Result;
use crate::base::message::Message;
use crate::message;

impl Challenge {
    /// The boards to show, each with its caption.
    ///
    /// # Errors
    /// Those of [`cells`](Challenge::cells).
    #[doc(hidden)]
    pub fn pictures(&self) -> Result<Vec<(Message, Cells)>> {
        let mut pictures = Vec::new();
        let task = self.task();
        if !self.switches.is_empty() {
            let cells = self.cells(&Answer::default(), 0, &vec![true; self.switches.len()])?;
            pictures.push((message!("statement-switched-on"), cells));
        } else if task == Task::Build || !self.start.is_empty() {
            pictures.push((message!("statement-start"), self.start.clone()));
        }
        if task == Task::Correct {
            pictures.push((message!("statement-to-correct"), self.drawings[0].clone()));
        }
        pictures.extend(self.target.clone().map(|target| (message!("statement-target"), target)));
        Ok(pictures)
    }

    /// Where its switches, its zones and the regions of its goals are.
    #[doc(hidden)]
    pub fn places(&self) -> Vec<Message> {
        let mut places = Vec::new();
        for (input, [off, on]) in &self.switches {
            let switch = message!("statement-switch", input = input.as_str());
            places.push((switch, Region::around(&(off | on))));
        }
        let zones = self.zones.iter().filter(|&&zone| zone != self.board.region);
        places.extend(zones.map(|&zone| (message!("statement-zone"), zone)));
        let regions = self.regions().into_iter();
        places.extend(regions.map(|(_, region)| (message!("statement-region"), region)));
        let spelled = |(message, Region { x, y, width, height }): (Message, Region)| {
            message.with("zone", format!("{x},{y},{width}x{height}"))
        };
        places.into_iter().map(spelled).collect()
    }
}
