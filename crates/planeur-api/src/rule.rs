//! The rule of a study.

use planeur::{Document, Message, Reader, Result, Rule, message};

/// Refuses a rule that names a grid, as organisms and searches are on the plane.
pub fn check_no_grid(text: Option<&str>) -> Result<(), Message> {
    let text = text.unwrap_or_default();
    match text.find(':') {
        Some(colon) => Err(message!("usage-unknown", word = &text[colon..])),
        None => Ok(()),
    }
}

/// The rule of a notation, of a name, or of a file that the reader knows. By default it is Life.
pub fn resolve(text: Option<&str>, reader: Reader) -> Result<Rule> {
    let Some(text) = text else { return Ok(Rule::default()) };
    let blank = reader.rule(text).adopt(&Document::default())?;
    Ok(blank.rule().clone())
}
