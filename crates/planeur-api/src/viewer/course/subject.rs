//! How a request names its challenge.

use planeur::Result;
use planeur::course::{self, Challenge, Homework};
use planeur::message;
use serde::{Deserialize, Serialize};

use crate::refusal::Outcome;

/// The course, or the homework of a link. With no pupil, that is as its teacher sees it.
#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Series {
    pub homework: Option<String>,
    pub pupil: Option<String>,
}

impl Series {
    pub fn homework(&self) -> Result<Homework> {
        self.homework.as_deref().map_or_else(|| Ok(Homework::course()), Homework::read)
    }

    pub fn challenges_of(&self, homework: &Homework) -> Result<Vec<Challenge>> {
        match &self.pupil {
            Some(pupil) => homework.for_pupil(pupil),
            None => Ok(homework.challenges().to_vec()),
        }
    }
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Subject {
    pub series: Series,
    pub id: String,
}

impl Subject {
    pub fn challenge(&self) -> Outcome<Challenge> {
        if self.series.homework.is_none() {
            return Ok(course::find(&self.id)?.clone());
        }
        let found = self.series.challenges_of(&self.series.homework()?.only(&self.id))?.pop();
        Ok(found.ok_or_else(|| message!("challenge-unknown", id = self.id.as_str()))?)
    }
}
