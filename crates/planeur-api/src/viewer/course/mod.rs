//! The requests of the course and of homework. `web/src/course-api.ts` is generated from the table below.
//!
//! They keep nothing, and never touch the viewer's player: each names its challenge and brings its answer.

mod answer;
mod cards;
mod hand_ins;
mod homework;
mod marks;
mod play;
mod subject;

use self::answer::Piece;
use self::cards::{ChallengeCard, ChapterCard, HomeworkCard};
use self::hand_ins::{Answers, Import, Imported};
use self::homework::{Naming, Picks, Source, SourceKind};
use self::marks::{Codes, MarkTable};
use self::play::{Frame, Frames, Shape, Start, Submission, Trial, Verdict};
use self::subject::Subject;
use super::call::Call;
use crate::dispatch::requests;
use crate::refusal::Outcome;

/// What the name of each of these requests starts with.
pub const PREFIX: &str = "course";

requests! {
    typescript Call;

    "courseContents": () => Vec<ChapterCard>, cards::contents;
    "courseHomework": String => HomeworkCard, cards::homework;
    "courseChallenge": Subject => ChallengeCard, cards::challenge;

    "courseShape": Piece => Shape, play::shape;
    "courseStart": Start => Shape, play::start;
    "courseFrames": Frames => Vec<Frame>, play::frames;
    "courseLink": Trial => String, play::link;
    "courseJudge": Submission => Verdict, play::judge;

    "courseText": () => String, homework::text;
    "courseKind": Vec<Source> => Option<SourceKind>, homework::kind;
    "courseOpen": Vec<Source> => HomeworkCard, homework::open;
    "courseCompose": Picks => HomeworkCard, homework::compose;
    "coursePage": String => String, homework::page;
    "coursePupil": Naming => String, homework::pupil;

    "courseCode": Answers => String, hand_ins::code;
    "courseImport": Import => Vec<Imported>, hand_ins::import;
    "courseGather": Vec<Source> => Vec<Source>, marks::gather;
    "courseMarks": Codes => MarkTable, marks::marks;
}

pub fn answer(call: &mut Call, name: &str, argument: &str) -> Outcome<String> {
    dispatch(call, name, argument)
}

#[cfg(test)]
mod tests {
    use crate::typescript::Module;

    #[test]
    fn the_typescript_types_are_up_to_date() {
        let mut module = Module::new();
        super::signatures(&mut module);
        crate::generated::check("web/src/course-api.ts", "//", &module.text());
    }
}
