//! Rules and grids of every family, for property tests.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

pub fn digits(from: u8, to: u8) -> impl Strategy<Value = String> {
    subsequence(Vec::from_iter(from..=to), 0..=usize::from(to - from).min(5))
        .prop_map(|digits| digits.iter().map(u8::to_string).collect())
}

fn hensel() -> impl Strategy<Value = String> {
    let birth = "(2[aceikn]{1,2})?3(-?[aceijknqry]{1,4})?(4[aceijknqrtwyz]{1,3})?(6-[aceikn])?";
    (birth, "1?(2(-[aceikn])?)?3(4-?[aceijknqrtwyz]{1,2})?(5[aceijknqry])?(7[ce])?")
        .prop_map(|(b, s)| format!("B{b}/S{s}"))
}

pub fn two_states() -> impl Strategy<Value = String> {
    prop_oneof![
        Just("B3/S23".to_owned()),
        (digits(1, 8), digits(0, 8)).prop_map(|(b, s)| format!("B{b}/S{s}")),
        (digits(1, 8), digits(0, 8)).prop_map(|(b, s)| format!("B0{b}/S{s}")),
        (digits(0, 6), digits(0, 6)).prop_map(|(b, s)| format!("B{b}/S{s}H")),
        (digits(0, 4), digits(0, 4)).prop_map(|(b, s)| format!("B{b}/S{s}V")),
        hensel(),
        "B2(-?[omp])?(3[omp])?(4-?[omp])?/S1?2-?[omp]3(4[omp])?H",
        "MAP([A-Za-z0-9+]{86}|[A-Za-z0-9+]{22}|[A-Za-z0-9+]{6})",
        (0..128).prop_map(|half| format!("W{}", 2 * half)),
    ]
}

/// A rule table. With few transitions it becomes a circuit, and with many it is walked.
fn table() -> impl Strategy<Value = String> {
    let shapes = select(vec![
        ("Moore", 8, "permute"),
        ("Moore", 8, "rotate4reflect"),
        ("vonNeumann", 4, "none"),
        ("hexagonal", 6, "rotate6"),
        ("oneDimensional", 2, "none"),
    ]);
    (shapes, 2..7_u8, vec(vec(0..12_u8, 10), 1..14)).prop_map(|((shape, ring, symmetries), states, lines)| {
        let all = Vec::from_iter((0..states).map(|state| state.to_string())).join(",");
        let mut text = format!("@RULE Test\n@TABLE\nn_states:{states}\nneighborhood:{shape}\nsymmetries:{symmetries}\n");
        text.extend((0..9).map(|place| format!("var v{place}={{{all}}}\n")));
        for line in lines {
            // The first neighbour is never dead, so empty space stays empty.
            let field = |place: usize| match line[place] {
                state if place == 1 => format!("{},", 1 + state % (states - 1)),
                state if state < states => format!("{state},"),
                _ => format!("v{place},"),
            };
            text.extend((0..=ring).map(field).chain([format!("{}\n", line[9] % states)]));
        }
        text
    })
}

pub fn many_states() -> impl Strategy<Value = String> {
    prop_oneof![
        (digits(1, 8), digits(0, 8), select(vec![2, 3, 4, 5, 9, 256]))
            .prop_map(|(b, s, c)| format!("{s}/{b}/{c}")),
        (hensel(), 3..7).prop_map(|(rule, states)| format!("{rule}/{states}")),
        prop_oneof![hensel(), "Life", "B2/S34H", "B0123478/S01234678"]
            .prop_map(|rule| rule + "History"),
        Just("WireWorld".to_owned()),
        table(),
    ]
}

/// Super, Investigator and von Neumann's rules.
pub fn extended() -> impl Strategy<Value = String> {
    let base = prop_oneof![
        hensel(),
        "Life",
        "B2o?/S34H",
        "B[12]/S13V",
        "B0123478/S01234678",
        r"Life\|B2i3/S23"
    ];
    prop_oneof![
        3 => (base, "Super|Super|Investigator").prop_map(|(base, suffix)| base + &suffix),
        1 => "JvN29|Nobili32",
    ]
}

fn blocks() -> impl Strategy<Value = String> {
    (vec(0..16_u8, 16), any::<bool>()).prop_map(|(mut list, inverts)| {
        list[0] = if inverts { 15 } else { 0 };
        list[15] = if inverts { 0 } else { list[15] };
        format!("M{}", Vec::from_iter(list.iter().map(u8::to_string)).join(","))
    })
}

/// Two rules that take turns, on squares.
pub fn alternating() -> impl Strategy<Value = String> {
    prop_oneof![
        (hensel(), hensel(), "(History)?")
            .prop_map(|(even, odd, suffix)| format!("{even}|{odd}{suffix}")),
        r"23/3/4\|345/2/4",
        r"B2/S34H\|B2o/S2m34H",
    ]
}

/// Rules that depend on a cell's place.
pub fn placed() -> impl Strategy<Value = String> {
    prop_oneof![
        3 => blocks(),
        1 => r"(BBM|Sand|Rotations)\|(Single Rotation|HPP Gas)",
        2 => "B0?[2-5]{1,2}[x-z]?/S[0-6]{0,4}[7-9x-z]{0,2}L",
        2 => "B0?[1-3]{1,2}/S[0-3]{0,3}L[EVIOBR]",
        1 => "[2-5]{2}/[2-4]/[345]L[VB]?",
        1 => r"B4/S345L\|B45/S3456L",
    ]
}

/// The grids of those rules. Half a side may be odd, and the first cell with it.
pub fn even_grid() -> impl Strategy<Value = String> {
    (side(), 1..18_u32, -4..5, 0..10).prop_map(|(long, short, shift, kind)| {
        let [long, short] = [long.next_multiple_of(2), 2 * short];
        match kind {
            0 | 1 => format!(":T{long},{short}"),
            2 | 3 => format!(":P{long},{short}"),
            4 => format!(":T{short},{long}"),
            5 => format!(":P{short},{long}"),
            6 => format!(":T{long}{:+},{short}", 2 * shift),
            7 => format!(":T{long},{short}{:+}", 2 * shift),
            8 => format!(":T0,{short}"),
            _ => format!(":P{short},0"),
        }
    })
}

pub fn long_range() -> impl Strategy<Value = String> {
    prop_oneof![
        "R[23],C[034],S[0-2]-[3-6],B[1-3],5-6,N[MNC2+X*#BDHA3LG]",
        "R2,C0,S[0-4],(24,)?B0-[1-9]",
        "R[4-9],C0,M[01],S9\\.\\.40,B1[0-9]\\.\\.33,N[MNC]",
        "R2,C[03],S1-4,B2,N@[0-9a-f]{4}ff[HL]?",
        "R1,C3,S1-6,B2-4,NW7[0-9a-f]{8}(,0[1-3][0-3])?",
        "R1,C2,S20-90,B30-127,NW7f[0-9a-f]{16}",
    ]
}

/// Sizes around every boundary of the layouts.
fn side() -> impl Strategy<Value = u32> {
    prop_oneof![3 => 1..20_u32, 1 => select(vec![31, 33, 63, 64, 65, 67, 127, 128, 129, 193])]
}

pub fn plain_grid() -> impl Strategy<Value = String> {
    ("[PT]", side(), 1..35_u32, any::<bool>()).prop_map(|(kind, long, short, tall)| {
        if tall { format!(":{kind}{short},{long}") } else { format!(":{kind}{long},{short}") }
    })
}

pub fn any_grid() -> impl Strategy<Value = String> {
    let twisted = (side(), 1..20_u32, -9..9, 0..11).prop_map(|(w, h, shift, kind)| match kind {
        0 => format!(":T{w}{shift:+},{h}"),
        1 => format!(":T{w},{h}{shift:+}"),
        2 => format!(":K{w}*{shift:+},{h}"),
        3 => format!(":K{w},{h}*{shift:+}"),
        4 => format!(":K{w},{h}"),
        5 => format!(":C{w},{h}"),
        6 => format!(":S{}", h + w % 2 * 50),
        7 => format!(":T0,{h}"),
        8 => format!(":T{h},0"),
        9 => format!(":P0,{h}"),
        _ => format!(":P{h},0"),
    });
    prop_oneof![plain_grid(), twisted]
}
