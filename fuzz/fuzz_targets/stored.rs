//! Any text, as a link, as the result of a search, as a challenge and as homework.

#![no_main]

use planeur::Haul;
use planeur::course::{Challenge, HandIn, Homework, Marks};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(document) = planeur_fuzz::reader().link(text) {
        planeur_fuzz::exercise(&document);
    }
    if let Ok(haul) = text.parse::<Haul>() {
        assert_eq!(haul.to_string().parse::<Haul>().expect("what was written reads back"), haul);
    }
    for challenge in Challenge::read_all(text).unwrap_or_default() {
        _ = challenge.judge(challenge.solution());
    }
    _ = Marks::new(Homework::read(text).ok().as_ref(), HandIn::find_all(text));
});
