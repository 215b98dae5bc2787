//! Formulas, and the patterns that compute them.

use planeur::formula::{Circuit, Formula};
use planeur::{ErrorKind, Format, Progress, Settings, Universe};
use proptest::prelude::*;

use crate::support::{go_on, read, seeded, written};

const ADDER: &str =
    "s0 = a0 xor b0; r = a0 and b0; s1 = a1 xor b1 xor r; s2 = a1 and b1 or r and (a1 xor b1)";

#[track_caller]
fn formula(text: &str) -> Formula {
    text.parse().unwrap_or_else(|error| panic!("{error} in {text:?}"))
}

fn circuit(text: &str) -> Circuit {
    Circuit::new(&formula(text)).unwrap()
}

/// The first input is the highest digit.
fn setting(formula: &Formula, number: u32) -> Vec<bool> {
    (0..formula.inputs().len()).rev().map(|bit| number >> bit & 1 == 1).collect()
}

/// The last output, for each setting in turn.
fn column(text: &str) -> String {
    let formula = formula(text);
    let value = |number| formula.evaluate(&setting(&formula, number)).pop() == Some(true);
    (0..1 << formula.inputs().len()).map(|number| if value(number) { '1' } else { '0' }).collect()
}

/// The lamps are right at the circuit's generation and after it, and the pattern repeats: no glider escapes.
#[track_caller]
fn assert_computes(circuit: &Circuit, number: u32) {
    let setting = setting(circuit.formula(), number);
    let settings = Settings::new().threads(1);
    let mut universe = Universe::with_settings(&circuit.document(&setting), &settings).unwrap();
    let bounds = universe.bounds().unwrap();
    assert!(bounds.x == 0 && bounds.y == 0);
    let mut patterns = Vec::new();
    for generations in [circuit.generation(), 17, 43] {
        universe.advance(generations).unwrap();
        let pattern = universe.pattern().unwrap();
        assert_eq!(circuit.lamps(&pattern), circuit.formula().evaluate(&setting), "{setting:?}");
        patterns.push(pattern);
    }
    assert!(patterns[0] == patterns[2], "it does not repeat with {setting:?}");
}

#[test]
fn operators_have_their_meaning_and_their_precedence() {
    for (expected, spellings) in [
        ("0010", &["a and not b", "a ET NON b", "a && !b", "a ∧ ¬b", "a.~b", "[a] and\nnot b"][..]),
        ("0111", &["a or b", "a Ou b", "a + b", "a || b", "a\n  or b", "(a or b or 0) and vrai"]),
        ("0110", &["a xor b", "a ou exclusif b", "a ⊕ b", "c = a and b, (a or b) and not c"]),
        ("01", &["été_2", "not not a", "x = not a\r\n\r\ny = not x;", "e\u{301}"]),
        ("00011111", &["a or b and c", "a or (b and c)"]),
        ("00011110", &["a xor b and c"]),
        ("01101111", &["a or b xor c"]),
        ("0100", &["not a and b"]),
        ("0", &["0", "1 xor true"]),
    ] {
        spellings.iter().for_each(|text| assert_eq!(column(text), expected, "{text}"));
    }
}

#[test]
fn inputs_and_outputs_are_named_in_order() {
    let named = formula("b or A; total = out and a; not total");
    assert_eq!(named.inputs(), ["b", "A", "out", "a"]);
    assert_eq!(named.outputs(), ["out2", "total", "out3"]);
    assert_eq!(named.setting(&[("a", true), ("b", false)]).unwrap(), [false, false, false, true]);
    let refusal = |values| named.setting(values).unwrap_err().to_string();
    assert!(refusal(&[("total", true)]).ends_with("“total”, only b, A, out, a"));
    assert!(refusal(&[("a", true), ("a", true)]).contains("twice"));
}

#[test]
fn a_fault_is_named_and_pointed_at() {
    for (text, cause, before) in [
        ("a and", "a name is missing after “and”", "a "),
        ("x = ; y = a", "a name is missing after “=”", "x "),
        ("a and or b", "a name is missing before “or”", "a and "),
        ("()", "a name is missing before “)”", "("),
        ("a nand b", "“nand” stands where an operator", "a "),
        ("(a b)", "“b” stands where an operator", "(a "),
        ("a or (b and (c)", "“(” is never closed", "a or "),
        ("[a or b)", "“[” is never closed", ""),
        ("a or b)", "“)” was never opened", "a or b"),
        ("a ^ b", "write the word", "a "),
        ("é == b", "“==” has no meaning", "é "),
        ("a or 2b", "“2b” is neither", "a or "),
        ("a or b = c", "can only follow the name", "a or b "),
        ("and = a", "“and” cannot be the name", ""),
        ("x = a\nx = b", "line 2: two outputs", ""),
        ("x = y; y = a", "“y” is used before", "x = y; "),
        ("x = not x", "“x” is used before", ""),
    ] {
        let error = text.parse::<Formula>().expect_err(text);
        let place = error.position().expect(text);
        assert!(error.to_string().contains(cause), "{text}: {error}");
        assert_eq!(&place.excerpt()[..place.span().start], before, "{text}");
    }
    assert!(" ;\n".parse::<Formula>().unwrap_err().to_string().contains("is empty"));
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    let inputs = |count| Vec::from_iter((0..count).map(|number| format!("x{number}"))).join("|");
    let limits: [(usize, &dyn Fn(usize) -> String); 6] = [
        (250, &|count| "not ".repeat(count) + "a"),
        (200, &|count| "(".repeat(count) + "a" + &")".repeat(count)),
        (100, &|count| "a;".repeat(count)),
        (64, &inputs),
        (40, &|count| "é".repeat(count)),
        (49_999, &|count| " ".repeat(count) + "a"),
    ];
    for (limit, text) in limits {
        formula(&text(limit));
        assert_eq!(text(limit + 1).parse::<Formula>().unwrap_err().kind(), ErrorKind::Limit);
    }
    let refusal = circuit(&inputs(13)).table(&Settings::new(), &mut go_on).unwrap_err();
    assert!(refusal.to_string().contains("at most 12 inputs"));
}

#[test]
fn the_lamps_of_the_adder_add_on_a_phone() {
    let adder = circuit(ADDER);
    let number = |bits: &[bool]| bits.iter().fold(0, |sum, &bit| 2 * sum + u32::from(bit));
    let rows = adder.table(&Settings::new(), &mut go_on).unwrap();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| number(row.inputs()))), Vec::from_iter(0..16));
    for row in rows {
        let (&[a0, b0, a1, b1], &[s0, _, s1, s2]) = (row.inputs(), row.outputs()) else { panic!() };
        assert_eq!(number(&[s2, s1, s0]), number(&[a1, a0]) + number(&[b1, b0]));
    }
    let bounds = adder.document(&[]).pattern().bounds().unwrap();
    assert!(bounds.width <= 360 && bounds.height <= 360 && adder.generation() < 800);
}

#[test]
fn switches_and_lamps_are_labelled_and_a_switch_changes_only_its_window() {
    let adder = circuit(ADDER);
    let off = adder.document(&[]);
    for input in 0..4 {
        let on = adder.document(&setting(adder.formula(), 8 >> input)).pattern();
        let switches = adder.inputs().iter().filter(|switch| switch.index() == input);
        let emptied = switches.fold(off.pattern(), |cells, switch| {
            assert_eq!(cells.crop(&switch.window()).population(), 7);
            cells.difference(&cells.crop(&switch.window()))
        });
        assert!(on == emptied);
    }
    let saved = read(&written(&off, Format::Rle));
    assert_eq!(saved.comments(), [format!("Formula: {ADDER}")]);
    assert!(saved.pattern() == off.pattern());
    for port in adder.inputs().iter().chain(adder.outputs()) {
        let window = port.window();
        assert!(window.width <= 12 && window.height <= 12);
        let near = window.grown(12);
        let is_near = |x, y| near.covers(&planeur::Rect::new(x, y, 1, 1));
        let mut named = saved.labels().iter().filter(|label| label.text() == port.name());
        assert!(named.any(|label| is_near(&label.at().x, &label.at().y)), "{port:?}");
    }
}

#[test]
fn the_comment_holds_the_formula_on_one_line() {
    let document = circuit("\nx=[[a ou exclusif\nb]]\r\n\n!x,").document(&[]);
    assert_eq!(document.comments(), ["Formula: x = ((a xor b)); ! x"]);
}

#[test]
fn a_lamp_never_flickers() {
    let circuit = circuit("on = a; off = not a");
    let mut universe = Universe::new(&circuit.document(&[true])).unwrap();
    universe.advance(circuit.generation()).unwrap();
    for _ in 0..30 {
        assert_eq!(circuit.lamps(&universe.pattern().unwrap()), [true, false]);
        universe.advance(1).unwrap();
    }
}

#[test]
fn a_table_can_be_stopped() {
    let large = circuit(&["a xor b xor c xor d xor e xor f xor g xor h"; 7].join(" xor "));
    let stopped = large.table(&Settings::new().threads(1), &mut |_: &Progress| false);
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Stopped);
}

#[test]
fn sixty_operators_stay_small_however_they_are_nested() {
    let input = |number: usize| char::from(b'a' + (number % 8) as u8);
    let chain = (1..=60).fold("a".into(), |text: String, n| format!("{text} xor {}", input(n)));
    let alternation = (1..=30).fold("a".into(), |text: String, n| {
        format!("not ({} {} {text})", input(n), ["and", "or"][n % 2])
    });
    // Written out in full, the last output would have a million switches.
    let doubling = (1..=20).fold("x0 = a".into(), |text: String, n| {
        format!("{text}; x{n} = (x{0} or {1}) xor (x{0} and {2})", n - 1, input(n), input(n + 3))
    });
    for text in [chain, alternation, doubling] {
        let circuit = circuit(&text);
        assert!(circuit.inputs().len() <= 120 && circuit.generation() < 40_000, "{text}");
        assert_computes(&circuit, 0b1011_0010);
    }
}

/// An expression of some inputs, and of the outputs before the one with this number.
fn expression(output: usize, depth: u32) -> impl Strategy<Value = String> {
    let earlier = (0..output).flat_map(|earlier| vec![format!("x{earlier}"); 3]);
    let names = "a b c d e f g h 0 1".split(' ').map(String::from).chain(earlier);
    prop::sample::select(Vec::from_iter(names)).prop_recursive(depth, 16, 2, |inner| {
        let operator =
            prop::sample::select(["and", "or", "xor", "and not", "or not", "xor not"].to_vec());
        (inner.clone(), operator, inner)
            .prop_map(|(a, operator, b)| format!("({a} {operator} {b})"))
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_random_formula_gives_its_truth_table(text in expression(0, 3)) {
        let circuit = circuit(&text);
        for row in circuit.table(&Settings::new().threads(1), &mut go_on).unwrap() {
            prop_assert_eq!(row.outputs(), circuit.formula().evaluate(row.inputs()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    /// The first two outputs are too large to be built again, so they travel on wires that cross.
    #[test]
    fn random_outputs_that_use_each_other_settle_on_their_values(
        parts in [0, 1, 2, 3].map(|output| expression(output, 3)),
        number in 0..256_u32,
    ) {
        let [x0, x1, x2, x3] = parts;
        let large = "a xor b xor c xor d xor e xor f xor g xor h xor a and b xor";
        let text = format!("x0 = {large} {x0}; x1 = {large} {x1}; x2 = x0 xor {x2}; x1 or {x3}");
        assert_computes(&circuit(&text), number);
    }
}
