//! The solver against brute force, and on formulas whose answer is known.

use super::Solver;
use crate::soup::split_mix;

type Clauses = Vec<Vec<i32>>;

fn below(limit: usize, state: &mut u64) -> usize {
    (split_mix(state) % limit as u64) as usize
}

/// Its variables are `stride` apart. It may repeat one, with either sign.
fn random_clause(length: usize, variables: usize, stride: usize, state: &mut u64) -> Vec<i32> {
    let literal = |_| (1 + stride * below(variables, state)) as i32 * [1, -1][below(2, state)];
    (0..length).map(literal).collect()
}

fn holds(clause: &[i32], value: impl Fn(usize) -> bool) -> bool {
    clause.iter().any(|&literal| value(literal.unsigned_abs() as usize - 1) == (literal > 0))
}

/// Searches with a pause after every so many conflicts, and checks a solution. Returns the conflicts too.
fn solve(clauses: &Clauses, variables: usize, seed: u64, pause: u64) -> (bool, u64) {
    let mut solver = Solver::new(variables, seed);
    clauses.iter().for_each(|clause| solver.add(clause));
    let answer = (1..).find_map(|pauses| solver.search(pauses * pause)).unwrap();
    let values = solver.values();
    assert!(!answer || clauses.iter().all(|clause| holds(clause, |variable| values[variable])));
    (answer, solver.conflicts())
}

#[test]
fn small_formulas_get_the_answers_of_brute_force() {
    let mut satisfied = 0;
    for seed in 0..3_000 {
        let state = &mut { seed };
        let variables = 1 + below(10, state);
        // The unused variables are decided too, so the jumps are long enough to be cut short.
        let stride = [1, 12][below(2, state)];
        let clause = |_| {
            let length =
                if below(20, state) == 0 { 1 + below(2, state) } else { 3 + below(2, state) };
            random_clause(length, variables, stride, state)
        };
        let clauses = Clauses::from_iter((0..6 * variables).map(clause));
        let exists = (0..1 << variables).any(|bits| {
            clauses
                .iter()
                .all(|clause| holds(clause, |variable| bits >> (variable / stride) & 1 == 1))
        });
        assert_eq!(solve(&clauses, variables * stride, seed, 1).0, exists, "{clauses:?}");
        satisfied += u32::from(exists);
    }
    assert!((1_000..2_000).contains(&satisfied), "{satisfied}");
}

#[test]
fn a_hidden_solution_survives_learning_and_forgetting() {
    let mut conflicts = 0;
    for seed in 0..8 {
        let state = &mut { seed };
        // The opposite values are a solution too, so that the signs give neither away.
        let hides = |clause: &Vec<i32>| {
            [0, 1].iter().all(|&parity| holds(clause, |variable| variable / 3 % 2 == parity))
        };
        let clauses = std::iter::repeat_with(|| random_clause(3, 200, 3, state));
        let (answer, spent) = solve(&clauses.filter(hides).take(900).collect(), 600, seed, 64);
        assert!(answer, "{seed}");
        conflicts += spent;
    }
    assert!(conflicts > 10_000, "{conflicts}");
}

#[test]
fn eight_pigeons_fit_no_seven_holes_however_the_search_pauses() {
    let sits = |pigeon: i32, hole: i32| 1 + 7 * pigeon + hole;
    let somewhere = |pigeon| (0..7).map(|hole| sits(pigeon, hole)).collect();
    let mut clauses = Clauses::from_iter((0..8).map(somewhere));
    for (a, b) in (0..8).flat_map(|a| (0..a).map(move |b| (a, b))) {
        clauses.extend((0..7).map(|hole| vec![-sits(a, hole), -sits(b, hole)]));
    }
    let (answer, conflicts) = solve(&clauses, 56, 0, 1);
    assert!(!answer && conflicts > super::MIN_RESTART, "{conflicts}");
    assert_eq!(solve(&clauses, 56, 0, 1_000_000), (false, conflicts));
}
