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
