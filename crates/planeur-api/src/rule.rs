//! The rule of a study.

use planeur::{Document, Message, Reader, Result, Rule, Topology, message};

/// Refuses a rule that names a grid, as organisms and searches are on the plane.
pub fn check_no_grid(text: Option<&str>) -> Result<(), Message> {
    let text = text.unwrap_or_default();
    match text.find(':') {
        Some(colon) => Err(message!("usage-unknown", word = &text[colon..])),
        None => Ok(()),
    }
}

/// Refuses a pattern that a search would run otherwise than it asks, unless the user has named the rule.
pub fn check_searchable(document: &Document, is_rule_named: bool) -> Result<(), Message> {
    let has_rule = is_rule_named || *document.rule() == Rule::default();
    if has_rule && document.topology() == Topology::PLANE {
        return Ok(());
    }
    Err(message!("stream-rule", rule = document.rule_and_grid()))
}

/// The rule of a notation, of a name, or of a file that the reader knows. By default it is Life.
pub fn resolve(text: Option<&str>, reader: Reader) -> Result<Rule> {
    let Some(text) = text else { return Ok(Rule::default()) };
    let blank = reader.rule(text).adopt(&Document::default())?;
    Ok(blank.rule().clone())
}
