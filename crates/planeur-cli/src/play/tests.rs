//! Sittings at the viewer, on a terminal in memory.

use planeur::{Document, Language, Progress, Settings};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Color;

use super::screen;
use super::viewer::Viewer;
use crate::console::Console;
use crate::input::Input;

struct Sitting<'a>(Viewer<'a>, Terminal<TestBackend>);

impl<'a> Sitting<'a> {
    fn new(console: &'a Console, text: &str, colors: bool) -> Sitting<'a> {
        let document: Document = text.parse().unwrap();
        let input = Input {
            document,
            title: None,
            soup: None,
            soup_id: None,
            has_drawn_seed: false,
            memory: 100_000_000,
        };
        let mut sitting = Sitting(
            Viewer::new(&input, Settings::new(), console, colors),
            Terminal::new(TestBackend::new(80, 24)).unwrap(),
        );
        sitting.screen();
        sitting
    }

    /// Types keys, and returns the screen. Arrows stand for themselves, and ⌫ for Backspace.
    fn keys(&mut self, keys: &str) -> String {
        for key in keys.chars() {
            let code = match key {
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '⌫' => KeyCode::Backspace,
                '\n' => KeyCode::Enter,
                '\x1b' => KeyCode::Esc,
                letter => KeyCode::Char(letter),
            };
            self.0.take(&Event::Key(code.into()));
            while self.0.player.is_working() {
                self.0.work(&mut || 0.0);
            }
        }
        self.screen()
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> String {
        self.0.take(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
        self.screen()
    }

    fn screen(&mut self) -> String {
        self.1.draw(|frame| screen::draw(&mut self.0, frame)).unwrap();
        self.1.backend().to_string()
    }
}

#[track_caller]
fn shows(screen: &str, text: &str) {
    assert!(screen.contains(text), "{text:?} is not in\n{screen}");
}

#[test]
fn draw_a_glider_run_it_on_a_torus_step_back_undo_save_and_reopen() {
    let (console, folder) = (Console::new(Language::English), tempfile::tempdir().unwrap());
    let file = folder.path().join("mine.rle").display().to_string();
    let mut sitting = Sitting::new(&console, "!", true);
    sitting.keys("ttorus:8x8\n");
    let screen = sitting.keys("d→↓d↓d←d←d\x1b");
    shows(&screen, "B3/S23 (Life) on a torus of 8 × 8 · not saved");
    shows(&screen, "· · · ██████· · ░");
    let glider = sitting.0.player.document().unwrap().pattern();

    sitting.keys("\n");
    let mut time = 0.0;
    while *sitting.0.player.generation() < 33 {
        time += sitting.0.work(&mut || time).unwrap().as_secs_f64() + 1e-6;
    }
    shows(&sitting.keys("\n"), "Generation 33, 5 cells · paused");
    shows(&sitting.keys("⌫"), "Generation 32, 5 cells");
    assert_eq!(sitting.0.player.document().unwrap().pattern(), glider);
    shows(&sitting.keys("z"), "Generation 0, 5 cells");
    shows(&sitting.keys("z"), "Generation 0, 4 cells");
    sitting.0.take(&Event::Key(ratatui::crossterm::event::KeyEvent::new(
        KeyCode::Char('Z'),
        KeyModifiers::SHIFT,
    )));

    shows(&sitting.keys("q"), "Your changes are not saved");
    sitting.keys("n");
    assert!(!sitting.0.done);
    assert!(!sitting.keys(&format!("s{file}\n")).contains("not saved"));
    shows(&sitting.keys("n"), "Generation 0, 0 cells");
    shows(&sitting.keys(&format!("tplane\no{file}\n")), "on a torus of 8 × 8");
    assert_eq!(sitting.0.player.document().unwrap().pattern(), glider);
    shows(&sitting.keys("s\n"), "Replace it?");
    sitting.keys("nq");
    assert!(sitting.0.done);
}

#[test]
fn the_mouse_draws_pans_and_zooms() {
    let console = Console::new(Language::English);
    let mut sitting = Sitting::new(&console, "2o$2o!", true);
    sitting.mouse(MouseEventKind::Down(MouseButton::Left), 10, 3);
    sitting.mouse(MouseEventKind::Drag(MouseButton::Left), 18, 3);
    shows(&sitting.mouse(MouseEventKind::Up(MouseButton::Left), 18, 3), "████████▓▓");
    let before = sitting.0.player.viewport().window();
    sitting.mouse(MouseEventKind::Down(MouseButton::Right), 10, 5);
    sitting.mouse(MouseEventKind::Drag(MouseButton::Right), 16, 7);
    assert_eq!(sitting.0.player.viewport().window(), before.moved(-3, -2));
    shows(&sitting.mouse(MouseEventKind::ScrollDown, 40, 10), "9 cells");
    assert_eq!(sitting.0.player.viewport().window().width, 80);
}

#[test]
fn it_explains_identifies_and_complains_in_french() {
    let console = Console::new(Language::French);
    let mut sitting = Sitting::new(&console, "3o!", false);
    let screen = sitting.keys("w↑↑");
    shows(&screen, "R3, naissance");
    shows(&screen, "××▓▓××");
    assert!(sitting.1.backend().buffer().content.iter().all(|cell| cell.fg == Color::Reset));
    sitting.keys("i");
    sitting.0.identify(&mut |_: &Progress| true);
    shows(&sitting.screen(), "oscillateur de période 2");
    shows(&sitting.keys("bB9/S\n"), "B9/S");
    shows(&sitting.keys("g↓↓\n"), "Pain · B3/S23");
    shows(&sitting.keys(":1e12\n"), "1\u{a0}000\u{a0}000\u{a0}000\u{a0}000, 7 cellules");
    shows(&sitting.keys("?"), "Retour arrière");
}

#[test]
fn any_size_of_terminal_will_do() {
    let console = Console::new(Language::English);
    let mut sitting = Sitting::new(&console, "#N \x1b[31mRed\n3o!", true);
    for (width, height) in [(1, 1), (3, 5), (300, 90)] {
        sitting.1.backend_mut().resize(width, height);
        for keys in ["?", "\x1b", "g", "\x1b", "m", "f"] {
            assert!(!sitting.keys(keys).contains('\x1b'));
        }
    }
    assert_eq!(sitting.0.player.viewport().size(), [600, 4 * 86]);
}

#[test]
fn the_gallery_is_searched_by_typing() {
    let console = Console::new(Language::French);
    let mut sitting = Sitting::new(&console, "!", false);
    shows(&sitting.keys("gqqq\n"), "Aucun motif");
    let screen = sitting.keys("⌫⌫⌫canon à planeurs");
    assert!(screen.contains("Canon de Simkin") && !screen.contains("Ruche"), "{screen}");
    shows(&sitting.keys("\n"), "Canon de Gosper · B3/S23 (Jeu de la vie)");
}

#[test]
fn an_empty_start_has_room_for_the_marks_of_why() {
    let console = Console::new(Language::English);
    let screen = Sitting::new(&console, "!", false).keys("d→d→d\x1bw");
    shows(&screen, "××██××");
    shows(&screen, "++");
}

#[test]
fn a_verdict_is_from_the_last_edit_and_goes_with_the_next() {
    let console = Console::new(Language::English);
    let mut sitting = Sitting::new(&console, "6bob$2o6b$bo3b3o!", true);
    let mut verdict = |keys: &str| {
        sitting.keys(keys);
        sitting.0.identify(&mut |_: &Progress| true);
        sitting.screen()
    };
    shows(&verdict(":279\ni"), "It dies at generation 130.");
    shows(&verdict("di"), "It dies at generation 280.");
    let screen = sitting.mouse(MouseEventKind::Down(MouseButton::Left), 30, 8);
    assert!(!screen.contains("It dies"), "{screen}");
}

#[test]
fn labels_and_arrows_are_written_over_the_cells() {
    let console = Console::new(Language::English);
    let script = "#C [[ LABEL 4 1 8 \"two\\nlines\u{1b}\" ARROW 0 5 8 5 8 ]]";
    let mut sitting = Sitting::new(&console, &format!("{script}\nx = 9, y = 7\no6$8bo!"), false);
    let screen = sitting.screen();
    [" two ", "lines\u{fffd}", "───→"].iter().for_each(|text| shows(&screen, text));
}
