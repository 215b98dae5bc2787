//! The text of the shaders. Each is `band.wgsl`, a file of its own, and the parts that depend on the program.
//!
//! Those parts are written out for each plane and each generation. A loop over them would index an array, which
//! a driver may then keep in memory and not in registers.

mod circuit;

use planeur::gpu::gates::Circuit;
use planeur::gpu::{Program, Steps};

use self::circuit::Probes;

/// A circuit of more registers than this is slow enough that a deeper pass would save nothing.
const SHORT_CIRCUIT: usize = 32;

pub fn soup(program: &Program) -> String {
    common(program) + include_str!("soup.wgsl")
}

pub fn survey(program: &Program) -> String {
    common(program) + include_str!("survey.wgsl")
}

/// One generation of a long range. `parity` is 1 for the second list of verdicts.
pub fn squares(program: &Program, range: u32, parity: usize) -> String {
    let first_verdict = parity as u32 * ((2 * range + 1).pow(2) + 1);
    let last_state = program.states - 1;
    let in_state_one = each(program.planes, " & ", |plane| {
        let not = if plane == 0 { "" } else { "~" };
        format!("{not}cells_from(row + {plane}u * band.stride, x)")
    });
    let own = format!(
        "const RANGE = {range}i;
        const FIRST_VERDICT = {first_verdict}u;
        const LAST_STATE = {last_state}u;
        fn in_state_one(row: u32, x: i32) -> u32 {{ return {in_state_one}; }}"
    );
    common(program) + include_str!("squares.wgsl") + &own
}

/// Those of one count, as `squares.wgsl` reads them.
pub fn verdict_bits(&[is_born, survives]: &[bool; 2]) -> u32 {
    u32::from(is_born) | u32::from(survives) << 1
}

/// How many different steps the generations take by turns.
pub fn step_count(program: &Program) -> usize {
    circuits(program).len().max(1)
}

/// The generations of a deep pass: as many as fit in a thread's registers, at two rows each. It is even, or 1.
pub fn depth(program: &Program) -> u32 {
    match circuits(program).iter().map(Circuit::length).max() {
        None => 8,
        Some(..=SHORT_CIRCUIT) => 4,
        Some(_) if program.planes <= 2 => 2,
        Some(_) => 1,
    }
}

/// So many generations of Life or of circuits. `parity` is 1 to start with the second circuit.
pub fn strips(program: &Program, parity: usize, depth: u32) -> String {
    let circuits = circuits(program);
    let probes = Probes::of(circuits);
    let steps = match circuits {
        [] => include_str!("life.wgsl").to_owned(),
        _ => each(circuits.len(), "\n", |step| circuit::next_two(&circuits[step], step, &probes)),
    };
    let load = each(program.planes, ", ", |plane| format!("load_plane(strip, row, {plane}u)"));
    let store = each(program.planes, "\n", |plane| {
        format!("store_plane(strip, row, {plane}u, cells[{plane}]);")
    });
    let masked = each(program.planes, ", ", |plane| format!("cells[{plane}] & mask"));
    let declarations = each(depth as usize, "\n", |at| format!("var<private> stage_{at}: Stage;"));
    let stages = each(depth as usize, "\n", |at| {
        let step = (parity + at) % step_count(program);
        format!(
            "pair = next_two_{step}(push(&stage_{at}, pair), y - {at} - 1);
            pair = within_grid(pair, strip, y - {at} - 1);"
        )
    });
    let own = format!(
        "const DEPTH = {depth}i;
        {declarations}
        fn load_row(strip: Strip, row: u32) -> Row {{ return Row({load}); }}
        fn store_row(strip: Strip, row: u32, cells: Row) {{ {store} }}
        fn masked(cells: Row, mask: Window) -> Row {{ return Row({masked}); }}
        fn generations(first: Pair, strip: Strip, y: i32) -> Pair {{
            var pair = first;
            {stages}
            return pair;
        }}"
    );
    common(program) + include_str!("strips.wgsl") + &probes.source() + &steps + &own
}

fn circuits(program: &Program) -> &[Circuit] {
    if let Steps::Circuits(circuits) = &program.steps { circuits } else { &[] }
}

fn common(Program { planes, is_torus, .. }: &Program) -> String {
    format!("const PLANES = {planes}u;\nconst IS_TORUS = {is_torus};\n") + include_str!("band.wgsl")
}

/// A text for each of so many numbers.
fn each(count: usize, between: &str, text: impl Fn(usize) -> String) -> String {
    Vec::from_iter((0..count).map(text)).join(between)
}
