//! The rules that have a well-known name.

pub struct Known {
    /// In English and in French.
    pub names: [&'static str; 2],
    others: &'static [&'static str],
    /// A notation, or the text of a rule file.
    source: &'static str,
}

const fn known(
    english: &'static str,
    french: &'static str,
    others: &'static [&'static str],
    source: &'static str,
) -> Known {
    Known { names: [english, french], others, source }
}

pub const ALL: &[Known] = &[
    known("Life", "Jeu de la vie", &["Conway", "Vie", "Conway's Life", "Game of Life"], "B3/S23"),
    known("HighLife", "HighLife", &[], "B36/S23"),
    known("Day & Night", "Jour et nuit", &[], "B3678/S34678"),
    known("Seeds", "Graines", &[], "B2/S"),
    known("Life without Death", "Vie sans mort", &[], "B3/S012345678"),
    known("34 Life", "Vie 34", &[], "B34/S34"),
    known("2x2", "2x2", &[], "B36/S125"),
    known("Maze", "Labyrinthe", &[], "B3/S12345"),
    known("Mazectric", "Mazectric", &[], "B3/S1234"),
    known("Morley", "Morley", &["Move"], "B368/S245"),
    known("Diamoeba", "Diamoeba", &[], "B35678/S5678"),
    known("Serviettes", "Tapis persan", &["Persian Rug"], "B234/S"),
    known("LongLife", "LongLife", &[], "B345/S5"),
    known("Anneal", "Recuit", &[], "B4678/S35678"),
    known("Replicator", "Réplicateur", &[], "B1357/S1357"),
    known("Parity", "Compteur de parité", &["Parity counter", "Parité"], "B1357/S1357"),
    known("Fredkin", "Fredkin", &[], "B1357/S02468"),
    known("tlife", "tlife", &[], "B3/S2-i34q"),
    known("Just Friends", "Just Friends", &[], "B2-a/S12"),
    known("AntiLife", "AntiLife", &[], "B0123478/S01234678"),
    known("Brian's Brain", "Cerveau de Brian", &[], "/2/3"),
    known("Star Wars", "Star Wars", &[], "345/2/4"),
    known("Frogs", "Grenouilles", &[], "12/34/3"),
    known("Bosco", "Bosco", &["Bugs"], "R5,C0,M1,S34..58,B34..45,NM"),
    known("Majority", "Majorité", &[], "R4,C0,M1,S41..81,B41..81,NM"),
    known("Waffle", "Gaufre", &[], "R7,C0,M1,S100..200,B75..170,NM"),
    known("Globe", "Globe", &[], "R8,C0,M0,S163..223,B74..252,NM"),
    known("WireWorld", "WireWorld", &[], include_str!("WireWorld.rule")),
];

/// The notation or the rule file that a name stands for.
pub fn find(name: &str) -> Option<&'static str> {
    let name = fold(name);
    let answers =
        |known: &&Known| known.names.iter().chain(known.others).any(|one| fold(one) == name);
    ALL.iter().find(answers).map(|known| known.source)
}

pub fn is_name(text: &str) -> bool {
    text.len() < 64 && find(text).is_some()
}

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
