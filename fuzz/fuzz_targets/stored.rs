//! Any text, as a link and as the result of a search.

#![no_main]

use planeur::Haul;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(document) = planeur_fuzz::reader().link(text) {
        planeur_fuzz::exercise(&document);
    }
    if let Ok(haul) = text.parse::<Haul>() {
        assert_eq!(haul.to_string().parse::<Haul>().expect("what was written reads back"), haul);
    }
});
