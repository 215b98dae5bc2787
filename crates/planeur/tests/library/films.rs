//! Films, titles and counters.

use planeur::picture::{Figure, Illustrator, Image, Scale};
use planeur::{ErrorKind, Language, Rect};

use crate::support::*;

fn frames(illustrator: &Illustrator, name: &str) -> Vec<Figure> {
    let mut film = illustrator.film(&named(name), &mut go_on).unwrap();
    std::iter::from_fn(|| film.next_frame(&mut go_on).unwrap()).collect()
}

/// Each line of text, after its place.
fn lines(figure: &Figure) -> Vec<(String, String)> {
    let line = |line: &str| {
        let (place, text) = line.strip_suffix("</text>")?.split_once('>')?;
        Some((place.to_owned(), text.to_owned()))
    };
    figure.svg().lines().filter_map(line).collect()
}

/// The counter of each frame. It checks that none moves, and that all frames have one size.
fn counters(illustrator: Illustrator, name: &str) -> Vec<String> {
    let frames = frames(&illustrator.counter(true), name);
    let layout = |frame: &Figure| (frame.size(), lines(frame).remove(0).0);
    assert!(frames.iter().all(|frame| layout(frame) == layout(&frames[0])));
    frames.iter().map(|frame| lines(frame).remove(0).1).collect()
}

fn timed([skip, generations, step]: [&str; 3]) -> Illustrator {
    Illustrator::new().skip(count(skip)).generations(count(generations)).step(count(step))
}

#[test]
fn a_counter_keeps_its_digits_in_place() {
    assert_eq!(
        counters(timed(["7", "1000", "600"]), "glider"),
        ["Generation     7", "Generation   607", "Generation 1,007"]
    );
    assert_eq!(
        counters(timed(["999", "1", "1"]).language(Language::French), "glider"),
        ["Génération   999", "Génération 1\u{a0}000"]
    );
}

#[test]
fn a_counter_of_huge_generations_shows_true_digits() {
    assert_eq!(
        counters(timed(["2^64", "1", "1"]), "blinker")[1],
        "Generation 18,446,744,073,709,551,617"
    );
    assert_eq!(
        counters(timed(["5", "1e100", "1e100"]), "blinker"),
        ["Generation                            5", "Generation 100000...000005 (101 digits)"]
    );
}

#[test]
fn a_counter_leaves_a_loop_whole_and_reaches_the_generation_asked_for() {
    assert_eq!(counters(Illustrator::new(), "blinker"), ["Generation 0", "Generation 1"]);
    assert_eq!(counters(timed(["0", "2", "1"]), "blinker").len(), 3);
    assert_eq!(frames(&timed(["0", "2", "1"]).title("a".to_owned()), "blinker").len(), 2);
}

#[test]
fn a_heading_covers_no_cell_and_a_gif_has_it_too() {
    let plain = Illustrator::new().window(Rect::new(0, 0, 40, 4)).cell(Scale::new(6, 0));
    let headed = plain.clone().title("Planeur".to_owned()).counter(true);
    let [bare, image] = [&plain, &headed].map(|one| frames(one, "glider")[1].image());
    let band = image.size()[1] - bare.size()[1];
    assert_eq!(Image::from_fn(bare.size(), |[x, y]| image.pixel([x, y + band])).unwrap(), bare);
    let gif = headed.animation(&named("glider"), &mut go_on).unwrap();
    let gif = gif::Decoder::new(&gif[..]).unwrap();
    assert_eq!([gif.width(), gif.height()].map(u32::from), image.size());
}

#[test]
fn a_title_stays_whole_and_stays_text_on_every_figure() {
    let title = format!("<b>été & {} {}", "mot ".repeat(40), "x".repeat(200));
    let illustrator = Illustrator::new().title(title.clone() + "\u{1b}");
    let glider = named("glider");
    for draw in [Illustrator::still, Illustrator::strip, Illustrator::plot] {
        let figure = draw(&illustrator, &glider, &mut go_on).unwrap();
        let lines = lines(&figure);
        let written = String::from_iter(lines.iter().map(|(_, text)| text.replace(' ', "")));
        let escaped = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        assert!(written.ends_with(&(escaped.replace(' ', "") + "�")), "{written}");
        assert!(lines.iter().all(|(place, _)| !place.contains("x=\"-")));
        let too_long = draw(&Illustrator::new().title("x".repeat(501)), &glider, &mut go_on);
        assert_eq!(too_long.unwrap_err().kind(), ErrorKind::Limit);
    }
}
