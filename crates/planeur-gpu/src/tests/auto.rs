//! When `auto` takes the card and leaves it. The adapter is made to seem a card, with a clock of the test's own.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use planeur::gpu::{Bitmap, Card, Driver, Figures, Gpu, Grids, Order, Program, Shaders, Start};
use planeur::{
    Budget, Count, Document, Engine, Ensemble, Grid, Measurement, Message, Progress, Reader,
    Settings, Soup, Universe, advance_stack, message,
};

use super::batches::{ensemble, table};
use super::support::*;
use super::{cards, dense, has_adapter, torus_of};
use crate::Cards;

/// What the processor seems to take for each slice. The card's own calls seem to take as long.
const TICK: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, Default)]
struct Faults {
    is_software: bool,
    is_slow: bool,
    is_wrong: bool,
    /// It passes its check, and then gives no cells back.
    is_unreadable: bool,
    /// It fails once it has done so many generations.
    lasts: Option<u64>,
}

#[derive(Default)]
struct State {
    faults: Faults,
    clock: Mutex<Duration>,
    /// The time that the processor seems to take between two looks at the clock.
    tick: Mutex<Duration>,
    generations: AtomicU64,
    openings: AtomicU64,
}

/// A driver, its shaders or its grids.
struct Seeming<T>(T, Arc<State>);

static CARDS: LazyLock<Cards> = LazyLock::new(cards);

impl Driver for Seeming<()> {
    fn now(&self) -> Duration {
        let mut clock = self.1.clock.lock().unwrap();
        *clock += *self.1.tick.lock().unwrap();
        *clock
    }

    fn open(&self, takes_software: bool) -> Result<Card, Message> {
        self.1.openings.fetch_add(1, Ordering::Relaxed);
        *self.1.tick.lock().unwrap() = TICK;
        CARDS.open(takes_software || !self.1.faults.is_software)
    }

    /// Every test here runs Life on a torus.
    fn compile(&self, program: &Program) -> Result<Arc<dyn Shaders>, Message> {
        static LIFE: std::sync::OnceLock<Arc<dyn Shaders>> = std::sync::OnceLock::new();
        let shaders = LIFE.get_or_init(|| CARDS.compile(program).unwrap());
        Ok(Arc::new(Seeming(shaders.clone(), self.1.clone())))
    }
}

impl Shaders for Seeming<Arc<dyn Shaders>> {
    fn is_lost(&self) -> bool {
        false
    }

    fn depth(&self) -> u64 {
        self.0.depth()
    }

    fn load(
        &self,
        size: [u32; 2],
        starts: &[Start],
        flip: Option<[u32; 2]>,
    ) -> Result<Box<dyn Grids>, Message> {
        Ok(Box::new(Seeming(self.0.load(size, starts, flip)?, self.1.clone())))
    }
}

impl Grids for Seeming<Box<dyn Grids>> {
    fn advance(&mut self, order: Order) -> Result<Vec<Figures>, Message> {
        let generations: u64 = order.legs.iter().sum();
        let done = self.1.generations.fetch_add(generations, Ordering::Relaxed);
        if self.1.faults.lasts.is_some_and(|lasts| done > lasts) {
            return Err(message!("gpu-lost"));
        }
        if self.1.faults.is_slow {
            *self.1.clock.lock().unwrap() += Duration::from_secs(generations);
        }
        self.0.advance(order)
    }

    fn read(&self) -> Result<Vec<Bitmap>, Message> {
        let mut bitmaps = self.0.read()?;
        if self.1.faults.is_unreadable && bitmaps.len() == 1 {
            return Err(message!("gpu-full"));
        }
        bitmaps[0].words_mut()[0] ^= u64::from(self.1.faults.is_wrong);
        Ok(bitmaps)
    }
}

/// Until the card is opened, each slice of the processor seems to take so many milliseconds.
fn seeming(faults: Faults, milliseconds: u64) -> (Settings, Arc<State>) {
    let tick = Duration::from_millis(milliseconds).into();
    let state = Arc::new(State { faults, tick, ..State::default() });
    // With these instructions, a slice has as many generations on every processor.
    let settings = Settings::new().threads(1).simd("portable".parse().unwrap());
    (settings.gpu(Some(Gpu::new(Seeming((), state.clone())))), state)
}

#[derive(Default)]
struct Notes(String);

impl Budget for Notes {
    fn proceed(&mut self, _: &Progress) -> bool {
        true
    }

    fn note(&mut self, choice: &Message) {
        self.0 += &format!("{choice}\n");
    }
}

/// The engine at the end, and the notes, of a run that has given the processor's cells.
fn run(start: &Document, generations: impl Into<Count>, settings: &Settings) -> (Engine, String) {
    let generations = generations.into();
    let mut universe = Universe::with_settings(start, settings).unwrap();
    let mut notes = Notes::default();
    assert!(universe.advance_within(&generations, &mut notes).unwrap());
    assert_eq!(*universe.generation(), generations);
    assert!(universe.pattern().unwrap() == after(start, generations), "{}", notes.0);
    (universe.engine(), notes.0)
}

fn large() -> Document {
    torus_of(512, 512, "Life")
}

#[test]
fn the_card_is_opened_only_for_long_work_on_a_large_grid_with_memory_to_spare() {
    if !has_adapter() {
        return;
    }
    for (start, milliseconds, memory) in
        [(large(), 100, 4e9), (torus_of(500, 500, "Life"), 9_000, 4e9), (large(), 9_000, 4e8)]
    {
        let (settings, state) = seeming(Faults::default(), milliseconds);
        assert_eq!(run(&start, 1_500, &settings.memory(memory as u64)).0, Engine::Dense);
        assert_eq!(state.openings.load(Ordering::Relaxed), 0);
    }
    let (engine, notes) = run(&large(), 1_500, &seeming(Faults::default(), 30_000).0);
    assert!(
        notes.contains(&format!("graphics card: {}", CARDS.open(true).unwrap().name)),
        "{notes}"
    );
    assert_eq!(engine, Engine::Gpu);
}

#[test]
fn the_processor_goes_on_after_any_fault_of_the_card() {
    if !has_adapter() {
        return;
    }
    for (faults, cause) in [
        (Faults { is_wrong: true, ..Faults::default() }, "gave wrong cells"),
        (Faults { is_unreadable: true, ..Faults::default() }, "too little memory"),
        (Faults { is_slow: true, ..Faults::default() }, "is slower"),
        (Faults { lasts: Some(40), ..Faults::default() }, "stopped answering"),
    ] {
        let (engine, notes) = run(&large(), 1_500, &seeming(faults, 30_000).0);
        assert!(engine == Engine::Dense && notes.contains(cause), "{notes}");
    }
}

#[test]
fn a_software_adapter_is_never_taken() {
    if has_adapter() && CARDS.open(true).unwrap().name.contains("llvmpipe") {
        let (settings, state) = seeming(Faults { is_software: true, ..Faults::default() }, 30_000);
        assert!(run(&large(), 1_500, &settings).1.contains("only imitates"));
        assert_eq!(state.generations.load(Ordering::Relaxed), 0);
        assert!(cards().open(false).is_err());
    }
}

#[test]
fn a_stop_keeps_what_the_card_has_done() {
    if has_adapter() {
        let (settings, state) = seeming(Faults::default(), 30_000);
        let mut universe = Universe::with_settings(&large(), &settings).unwrap();
        let mut left_processor_at = Count::ZERO;
        let mut budget = |now: &Progress| {
            left_processor_at = now.generation().clone();
            state.generations.load(Ordering::Relaxed) < 100
        };
        assert!(!universe.advance_within(1_000_000, &mut budget).unwrap());
        assert!(*universe.generation() > left_processor_at);
        let expected = after_with(&large(), universe.generation(), &dense());
        assert!(universe.pattern().unwrap() == expected.pattern().unwrap());
        assert_eq!(universe.bounds(), expected.bounds());
    }
}

#[test]
fn laps_are_skipped_on_the_card_too() {
    if has_adapter() {
        // Cells at two edges keep the grid from passing for the plane. The ship comes round in 960 generations.
        let text = "x = 480, y = 960, rule = Life:T480,960\n200b3o958$100bo$101bo!";
        let ends = Reader::new().read(text.as_bytes()).unwrap();
        let cells = ends.pattern().union(&named("lwss").pattern()).unwrap();
        let start = ends.with_pattern(cells);
        let (_, notes) = run(&start, count("1e30") + 7, &seeming(Faults::default(), 30_000).0);
        let on_card = notes.split("gpu engine").nth(1).unwrap();
        assert!(on_card.contains("as it was 960 generations ago"), "{notes}");

        // So they are if a budget stops it after every slice.
        let settings = seeming(Faults::default(), 30_000).0;
        let mut universe = Universe::with_settings(&start, &settings).unwrap();
        for _ in 0..30 {
            let left = count("1e30") - universe.generation();
            universe.advance_within(left, &mut |_: &Progress| false).unwrap();
        }
        assert_eq!(*universe.generation(), count("1e30"));
    }
}

#[test]
fn an_ensemble_has_one_table_wherever_its_runs_are_done() {
    if !has_adapter() {
        return;
    }
    let ensemble = ensemble(Measurement::new(100), &["Life"], Grid::Torus, [30, 30], 30);
    let expected = table(&ensemble, &Settings::new());
    for (faults, last_note) in [
        (Faults::default(), "graphics card: "),
        (Faults { is_slow: true, ..Faults::default() }, "is slower"),
        (Faults { lasts: Some(30), ..Faults::default() }, "stopped answering"),
    ] {
        let mut notes = Notes::default();
        let measures = ensemble.measure(&seeming(faults, 1_000).0, &mut notes).unwrap();
        assert!(notes.0.lines().last().is_some_and(|note| note.contains(last_note)), "{}", notes.0);
        assert_eq!(measures.csv(), expected);
    }
}

#[test]
fn runs_whose_laps_the_processor_may_skip_stay_there_until_one_has_ended() {
    if has_adapter() {
        let plan = Measurement::new(1 << 40).every(1 << 40);
        let never_settling = Reader::new().rule("Seeds").grid(Grid::Torus);
        let ensemble =
            Ensemble::new(plan, vec![never_settling], vec![Soup::new(300, 300, 1).unwrap()], 9);
        let (settings, state) = seeming(Faults::default(), 30_000);
        let mut questions = 0..3;
        let mut budget = |_: &Progress| questions.next().is_some();
        assert!(ensemble.unwrap().measure(&settings, &mut budget).is_err() && questions.is_empty());
        assert_eq!(state.openings.load(Ordering::Relaxed), 0);
    }
}

#[test]
fn a_stack_is_whole_and_in_order_after_the_card_has_failed() {
    if has_adapter() {
        let reader = Reader::new().grid(Grid::Torus);
        let grid = |seed| reader.soup(Soup::new(20, 20, seed)?);
        let settings = seeming(Faults { lasts: Some(20), ..Faults::default() }, 30_000).0;
        let mut notes = Notes::default();
        let mut seed = 0;
        let keep = |end: Document| {
            assert!(end.pattern() == after(&grid(seed)?, 30));
            seed += 1;
            Ok(())
        };
        advance_stack(1_000, &grid, &30.into(), &settings, &mut notes, keep).unwrap();
        assert!(seed == 1_000 && notes.0.contains("stopped answering"), "{}", notes.0);
    }
}
