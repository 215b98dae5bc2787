//! What the two runners of soups give, and when they give up.

use std::sync::Arc;

use crate::engine::Work;
use crate::object::periodic::{Object, Placed};

/// The generations that ash gets to come back, unless a longer period has been seen.
pub const PATIENCE: i64 = 240;

/// The objects that a soup leaves, and a generation by which it had settled.
pub struct Ash {
    pub objects: Vec<Arc<Object>>,
    pub time: i64,
}

impl Ash {
    pub fn new(placed: Vec<Placed>, time: i64) -> Ash {
        Ash { objects: placed.into_iter().map(|placed| placed.object).collect(), time }
    }
}

/// When to give a soup up.
pub struct Limit {
    pub generations: i64,
    pub work: Work,
}
