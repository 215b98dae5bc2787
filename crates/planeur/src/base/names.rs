//! Names as people type them.

/// A name without its capitals, accents, spaces and punctuation.
pub fn fold(name: &str) -> String {
    let plain = |letter| match letter {
        'à' | 'â' => 'a',
        'ç' => 'c',
        'é' | 'è' | 'ê' | 'ë' => 'e',
        'î' | 'ï' => 'i',
        'ô' => 'o',
        'ù' | 'û' | 'ü' => 'u',
        '×' => 'x',
        _ => letter,
    };
    let name = name.to_lowercase().replace('&', "and").replace('œ', "oe");
    name.chars().map(plain).filter(|letter| letter.is_alphanumeric()).collect()
}

/// How like a name a typed text is, up to 1, if it is near enough for the name to be offered.
pub fn likeness(typed: &str, name: &str) -> Option<f64> {
    const OF_A_PART: f64 = 0.85;
    const LEAST: f64 = 0.6;
    let typed = fold(typed);
    let name = fold(name);
    if typed.len() >= 3 && name.contains(&typed) {
        return Some(OF_A_PART);
    }
    Some(strsim::normalized_damerau_levenshtein(&typed, &name)).filter(|&score| score >= LEAST)
}
