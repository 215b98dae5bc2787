//! Any text, as a rule with its grid.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(document) = planeur_fuzz::reader().rule(text).named("acorn") {
        planeur_fuzz::exercise(&document);
    }
});
