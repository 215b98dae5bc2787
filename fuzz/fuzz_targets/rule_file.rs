//! Any text, as the sections of a rule file.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let file = format!("x = 3, y = 3, rule = Fuzz\nbo$2bo$3o!\n@RULE Fuzz\n{text}");
    if let Ok(document) = planeur_fuzz::reader().read(file.as_bytes()) {
        planeur_fuzz::exercise(&document);
    }
});
