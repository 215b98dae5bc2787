//! The requests of the course and of homework. `web/src/course-api.ts` is generated from the table below.

use super::call::Call;
use crate::dispatch::requests;
use crate::refusal::Outcome;

/// What the name of each of these requests starts with.
pub const PREFIX: &str = "course";

requests! {
    typescript Call;
}

pub fn answer(call: &mut Call, name: &str, argument: &str) -> Outcome<String> {
    dispatch(call, name, argument)
}
