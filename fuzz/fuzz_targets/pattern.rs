//! Any bytes, as a pattern file.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match planeur_fuzz::reader().read(bytes) {
        Ok(document) => planeur_fuzz::exercise(&document),
        Err(error) => {
            assert!(error.position().is_none_or(|at| at.excerpt().get(at.span()).is_some()))
        }
    }
});
