//! What the fuzz targets ask of anything that planeur accepts.

use planeur::{Document, Format, Reader, Settings, Universe};

const MEMORY: u64 = 2_000_000;

pub fn reader() -> Reader {
    Reader::new().memory(MEMORY)
}

/// The document is saved and read back whole, and it runs.
pub fn exercise(document: &Document) {
    let pattern = document.pattern();
    let small = pattern.population() < 10_000;
    for format in [Format::Macrocell].into_iter().chain(small.then_some(Format::Rle)) {
        let mut text = Vec::new();
        if document.write(format, &mut text).is_ok_and(|losses| losses.is_empty()) {
            let back = Reader::new().read(&text[..]).expect("what was written reads back");
            assert_eq!(back.pattern(), pattern);
            assert_eq!(back.rule_and_grid(), document.rule_and_grid());
            assert_eq!(back.generation(), document.generation());
        }
    }
    if let Ok(mut universe) = Universe::with_settings(document, &Settings::new().memory(MEMORY)) {
        assert_eq!(universe.population(), pattern.population());
        _ = universe.advance(2);
    }
}
