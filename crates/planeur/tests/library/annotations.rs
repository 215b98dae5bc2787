//! Labels and arrows: in a document, in its files and in its pictures.

use planeur::picture::{Color, Illustrator, Image, Raster, Scale, Theme, Viewport};
use planeur::{Document, ErrorKind, Format, Grid, Point, Reader, Rect, Symmetry, Universe};
use proptest::prelude::*;

use crate::support::*;

const FORMATS: [Format; 4] = [Format::Rle, Format::Macrocell, Format::Life106, Format::Plaintext];

fn label(document: Document, x: i64, y: i64, text: &str) -> Document {
    document.with_label(Point::new(x, y), text).unwrap()
}

fn arrow(document: Document, [x, y, to_x, to_y]: [i64; 4]) -> Document {
    document.with_arrow(Point::new(x, y), Point::new(to_x, to_y)).unwrap()
}

/// Each label and each arrow, in few letters.
fn listed(document: &Document) -> Vec<String> {
    let cell = |Point { x, y }: &Point| format!("{x},{y}");
    let labels = document.labels().iter().map(|one| format!("{} {}", cell(one.at()), one.text()));
    let arrows = document.arrows().iter().map(|one| cell(one.from()) + ">" + &cell(one.to()));
    labels.chain(arrows).collect()
}

/// A pattern with a label on each live cell, and an arrow that points at it.
fn pinned(document: Document) -> Document {
    document.pattern().cells().fold(document, |document, (cell, _)| {
        let document = document.with_arrow(cell.moved(1, 0), cell.clone()).unwrap();
        document.with_label(cell, "alive").unwrap()
    })
}

#[track_caller]
fn assert_pinned(document: &Document) {
    let cells = Vec::from_iter(document.pattern().cells().map(|(cell, _)| cell));
    assert_eq!([document.labels().len(), document.arrows().len()], [cells.len(); 2]);
    for cell in &cells {
        assert!(document.labels().iter().any(|label| label.at() == cell), "{cell:?}");
        assert!(document.arrows().iter().any(|arrow| arrow.to() == cell), "{cell:?}");
    }
}

#[test]
fn they_are_added_once_and_removed() {
    let both = arrow(label(label(named("glider"), 1, 2, "a"), 1, 2, "b"), [0, 0, 3, -4]);
    let twice = both.clone().with_annotations_of(&both).unwrap();
    assert_eq!(listed(&twice), ["1,2 a", "1,2 b", "0,0>3,-4"]);
    let fewer = twice.without_label(&both.labels()[0]).without_arrow(&both.arrows()[0]);
    assert_eq!(listed(&fewer), ["1,2 b"]);
    assert!(!both.without_annotations().has_annotations());
}

#[test]
fn a_text_loses_what_a_terminal_would_obey() {
    let document = label(Document::default(), 0, 0, "a\u{1b}[2J\tb\r\nc\u{a0}!\0\u{202e}\n");
    assert_eq!(document.labels()[0].text(), "a\u{fffd}[2J b\nc !\u{fffd}\u{fffd}");
}

#[test]
fn the_limits_refuse_an_addition_but_no_file() {
    let kind =
        |text: &str| Document::default().with_label(Point::default(), text).unwrap_err().kind();
    assert_eq!([kind(" \n"), kind(&"é".repeat(501))], [ErrorKind::Format, ErrorKind::Limit]);
    assert!(Document::default().with_arrow(Point::new(1, 1), Point::new(1, 1)).is_err());
    let script = String::from_iter((0..5_002).map(|x| format!("#C [[ LABEL {x} 0 8 \"a\" ]]\n")));
    let full = read(&(script + "o!"));
    assert_eq!([full.labels().len(), full.comments().len()], [5_000, 2]);
    assert!(full.warnings()[0].to_string().starts_with("2 labels or arrows"));
    assert_eq!(written(&full, Format::Rle).matches("LABEL").count(), 5_002);
    assert_eq!(full.with_label(Point::default(), "b").unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn they_follow_the_cells() {
    for rule in ["Life", "Life:T9,9", "Life:K9*,9", "Life:T9,0", "Life:P30,30", "B2/S34H"] {
        let start = pinned(read(&format!("x = 4, y = 3, rule = {rule}\nbo$3bo$3o!")));
        assert_pinned(&start.moved(5, -7).unwrap());
        assert_pinned(&start.turned(1).unwrap().canonical());
        assert_pinned(&start.cropped(&Rect::new(0, 0, 2, 9)));
        for symmetry in Symmetry::ALL {
            assert_pinned(&start.transformed(symmetry).unwrap());
        }
    }
    let far = pinned(named("glider")).moved(count("1e30"), 0).unwrap();
    for grid in [Grid::Torus, Grid::Bounded, "torus:8x8".parse().unwrap()] {
        assert_pinned(&Reader::new().grid(grid).adopt(&far).unwrap());
    }
    assert_pinned(&Reader::new().link(&far.link().unwrap()).unwrap());
}

#[test]
fn an_arrow_crosses_a_seam_whole_and_a_caption_stays_beside_its_grid() {
    let torus = arrow(label(read("x = 0, y = 0, rule = Life:T10,10\n!"), 0, -8, "a"), [2, 0, 4, 0]);
    assert_eq!(listed(&torus.moved(1, 0).unwrap()), ["1,-8 a", "-7,0>-5,0"]);
}

#[test]
fn time_leaves_them_where_they_are() {
    let start = label(named("glider"), 1, -2, "start");
    let mut universe = Universe::new(&start).unwrap();
    universe.advance(400).unwrap();
    let end = universe.document().unwrap();
    assert_eq!(listed(&end), ["1,-2 start"]);
    assert!(written(&end, Format::Rle).contains("\n#C [[ LABEL -99 -102 4 \"start\" ]]\n"));
    let back = end.earlier_phase(8, &planeur::Settings::new(), &mut go_on).unwrap();
    assert_eq!(listed(&back), ["1,-2 start"]);
}

#[test]
fn a_script_gives_its_labels_and_keeps_its_other_commands_in_order() {
    let document = read(
        r#"#CXRLE Pos=100,200
#C Prose [[ COLOR LABEL 255 0 0 LABEL 1.5 -.8 -1.5 FIXED "a \"b\"\nc ]] d" ARROW 0 0 7/2 1 3 ]] more
#C [[ LABELSIZE 20
#C LABEL 2 3 4 "two
#C lines" ZOOM 8
#C T 5 "LABEL 1 1 1" ]] LABEL 9 9 9 "prose"
#C [[ LABEL 0 0 4 "" ]]
x = 3, y = 2
$bo!
#C [[ ARROW 1 2 3 4 5 FIXED ]]"#,
    );
    assert_eq!(
        listed(&document),
        ["102,199 a \"b\"\nc ]] d", "102,203 two lines", "100,200>104,201", "101,202>103,204"]
    );
    let saved = r#"#CXRLE Pos=101,201
#C Prose [[ COLOR LABEL 255 0 0 ]]
#C [[ LABEL 1 -2 -1.5 FIXED "a \"b\"\nc ]\] d" ]]
#C [[ ARROW -1 -1 3 0 3 ]]
#C more
#C [[ LABELSIZE 20 ]]
#C [[ LABEL 1 2 4 "two lines" ]]
#C [[ ZOOM 8
#C T 5 "LABEL 1 1 1" ]] LABEL 9 9 9 "prose"
#C [[ LABEL 0 0 4 "" ]]
#C [[ ARROW 0 1 2 3 5 FIXED ]]
x = 1, y = 1, rule = B3/S23
o!
"#;
    assert_eq!(written(&document, Format::Rle), saved);
    assert_eq!(written(&read(saved), Format::Rle), saved);
}

#[test]
fn a_script_counts_from_the_corner_wherever_the_pattern_goes() {
    let script = "[[ LABEL 1 1 8 \"alive\" ARROW 5 5 1 1 8 ]]";
    assert_pinned(&read(&format!("#C {script}\nx = 5, y = 4, rule = Life:T20,20\n$bo!")));
    assert_pinned(&read(&format!("!{script}\n!Rule: Life:T20,20\n   ...\n   .O.")));
    let second = read(&format!("x = 1, y = 1\no!\n#C {script}\nx = 2, y = 2\n$bo!"));
    assert!(!second.has_annotations());
}

#[test]
fn a_label_is_never_taken_for_a_command() {
    let text = "\" ]] [[ PASTE 2o! 0 0 \"";
    let saved = written(&label(read("o!"), 0, 0, text), Format::Rle);
    assert_eq!([saved.matches("[[").count(), saved.matches("]]").count()], [1, 1]);
    let document = read(&format!("#C edited\n{saved}"));
    assert_eq!((document.labels()[0].text(), document.warnings()), (text, &[][..]));
}

#[test]
fn a_saved_script_that_adds_cells_still_opens() {
    let saved = "#CXRLE Pos=0,0\n#C [[ PASTE 2o! 0 0 LABEL 0 0 8 \"a\" ]]\nx = 1, y = 1, rule = B3/S23\no!\n";
    assert_eq!(listed(&read(&written(&read(saved), Format::Rle))), ["0,0 a"]);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_text_comes_back_from_any_format_whatever_the_comments(
        texts in prop::collection::vec(r#"(\[\[|\]\]|[ "\\n\n#!<é$]|LABEL|\PC|\p{Cc}){0,12}"#, 1..4),
        comments in prop::collection::vec(r#"(\[\[ |\]\] |"|a |LABEL |1 |ARROW 1 ){0,5}"#, 0..4),
        rule in "Life|Life:T20,20|B2/S34H",
        [x, y] in [-6..6_i64, -6..6],
    ) {
        let start = read(&format!("x = 3, y = 3, rule = {rule}\nbo$2bo$3o!")).moved(x, y).unwrap();
        let mut document = arrow(start.with_comments(comments), [x, y, 30, -30]);
        for text in texts.iter().filter(|text| !text.trim().is_empty()) {
            document = label(document, y, x, text);
        }
        let at_corner = |document: &Document| {
            let Rect { x, y, .. } = document.pattern().bounds().unwrap();
            listed(&document.clone().with_annotations_mapped(&|cell| cell.moved(-x.clone(), -y.clone())))
        };
        for format in FORMATS {
            let saved = written(&document, format);
            let again = read(&saved);
            prop_assert_eq!(at_corner(&again), at_corner(&document), "{}", saved);
            prop_assert_eq!(again.comments().len(), document.comments().len(), "{}", saved);
        }
    }
}

fn still(illustrator: &Illustrator, document: &Document) -> Image {
    illustrator.still(document, &mut go_on).unwrap().image()
}

fn svg(illustrator: &Illustrator, document: &Document) -> String {
    illustrator.still(document, &mut go_on).unwrap().svg()
}

/// The first column and row in which two images differ, then the last.
fn changed(before: &Image, after: &Image) -> Option<[u32; 4]> {
    let [width, height] = before.size();
    let pixels = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
    let changes = pixels.filter(|&at| before.pixel(at) != after.pixel(at));
    let hull = |a: [u32; 4], b: [u32; 4]| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), b[3]];
    changes.map(|[x, y]| [x, y, x, y]).reduce(hull)
}

/// Where a document's labels and arrows are drawn, on a screen of 200 × 100 from the cell (0, 0).
fn drawn_at(document: &Document, scale: &str, ratio: f64) -> Option<[u32; 4]> {
    let scale: Scale = scale.parse().unwrap();
    let corner = Viewport::default().placed(Point::default(), scale);
    let viewport = corner.resized([200, 100]).unwrap().placed(Point::default(), scale);
    let bare = Raster::new(document, &viewport).paint(Theme::Light, None);
    let mut image = bare.clone();
    image.annotate(document, &viewport, Theme::Light, ratio);
    changed(&bare, &image)
}

#[test]
fn a_label_is_centred_on_its_cell_and_has_one_size_at_any_scale() {
    let at = |x: &str, y: &str| {
        Document::default().with_label(Point::new(count(x), count(y)), "abcd").unwrap()
    };
    assert_eq!(drawn_at(&at("10", "5"), "10", 1.0), Some([82, 44, 127, 65]));
    assert_eq!(drawn_at(&at("10", "5"), "10", 2.0), Some([59, 33, 150, 76]));
    assert_eq!(drawn_at(&at("2^106", "2^106"), "1/2^100", 1.0), Some([41, 53, 86, 74]));
    // At an edge it slides in, and past one it is gone.
    assert_eq!(drawn_at(&at("0", "0"), "10", 1.0), Some([0, 0, 45, 21]));
    assert_eq!(drawn_at(&at("-1", "0"), "10", 1.0), None);
}

#[test]
fn an_arrow_shows_from_however_far_it_comes_and_however_short_it_is() {
    let from = |x: &str| {
        Document::default().with_arrow(Point::new(count(x), 5), Point::new(10, 5)).unwrap()
    };
    assert_eq!(drawn_at(&from("5"), "10", 1.0), Some([53, 47, 106, 62]));
    assert_eq!(drawn_at(&from("-1e400"), "10", 1.0), Some([0, 47, 106, 62]));
    assert!(drawn_at(&from("11"), "1/1024", 1.0).is_some_and(|[.., right, _]| right >= 16));
}

#[test]
fn a_tap_finds_what_is_drawn_under_it() {
    let document = arrow(label(Document::default(), 2, 2, "a"), [5, 5, 15, 5]);
    let viewport = Viewport::of(&Rect::new(0, 0, 20, 10), Scale::new(10, 0)).unwrap();
    assert_eq!(viewport.label_at(&document, [30, 20], 1.0), document.labels().first());
    assert_eq!(viewport.arrow_at(&document, [100, 60], 1.0), document.arrows().first());
    assert_eq!(viewport.label_at(&document, [100, 60], 1.0), None);
    assert_eq!(viewport.arrow_at(&document, [100, 80], 1.0), None);
}

#[test]
fn the_default_window_makes_room_and_a_chosen_one_does_not() {
    let document = label(named("glider"), -4, 0, "a label of thirty letters, yes");
    // Its plate is 280 pixels wide, which takes seven cells on each side.
    assert_eq!(still(&Illustrator::new(), &document).size(), [16 * 24 + 1, 7 * 24 + 1]);
    let chosen = Illustrator::new().window(Rect::new(-5, -2, 5, 5));
    assert_eq!(still(&chosen, &document).size(), [121, 121]);
    assert!(svg(&chosen, &document).contains(">thirty</text>"));
    let beside = label(read("x = 3, y = 1, rule = Life:T5,5\n3o!"), 0, -9, "torus");
    assert!(svg(&Illustrator::new(), &beside).contains(">torus</text>"));
}

#[test]
fn a_label_stands_out_from_live_cells_in_every_theme() {
    let document = label(read("9o$9o$9o!"), 4, 1, "HH");
    let brightness = |color: Color| color.map(u32::from).iter().sum::<u32>();
    for theme in [Theme::Light, Theme::Dark, Theme::Notebook, Theme::Classic] {
        let image = still(&Illustrator::new().theme(theme), &document);
        let [x, y] = image.size().map(|side| side / 2);
        let plate = (y - 8..y + 8).flat_map(|y| (x - 10..x + 10).map(move |x| [x, y]));
        let mut shades = Vec::from_iter(plate.map(|at| brightness(image.pixel(at))));
        shades.sort_unstable();
        let ground = shades[shades.len() / 2];
        assert!(shades.iter().any(|ink| ink.abs_diff(ground) > 450), "{theme}");
    }
}

#[test]
fn labels_step_aside_and_a_crowd_is_thinned_out() {
    let crowd = |labels: i64| {
        let add = |document, x| label(document, x, 0, &format!("<{x}>"));
        let window = Illustrator::new().window(Rect::new(-100, -100, 200, 200));
        svg(&window.cell(Scale::new(1, 0)), &(0..labels).fold(Document::default(), add))
    };
    assert_eq!(crowd(5).matches("</text>").count(), 5);
    let thinned = crowd(7);
    assert_eq!(thinned.matches("</text>").count(), 5);
    assert!(thinned.contains("<desc>&lt;5&gt;\n&lt;6&gt;</desc>"));
}

#[test]
fn films_show_them_in_every_frame() {
    let document = label(named("glider"), 1, -2, "glider");
    let strip = Illustrator::new().strip(&document, &mut go_on).unwrap().svg();
    assert_eq!(strip.matches(">glider</text>").count(), 5);
    // The view follows the ship with its label, so the fifth frame is the first again.
    let gif = Illustrator::new().animation(&document, &mut go_on).unwrap();
    assert_eq!(gif::DecodeOptions::new().read_info(&gif[..]).unwrap().into_iter().count(), 4);
}

#[test]
fn a_far_label_leaves_the_picture_as_it_was() {
    let glider = crate::support::named("glider");
    let labelled = glider.clone().with_label(Point::new(100_000, 0), "far").unwrap();
    let png = |document| {
        let figure = Illustrator::new().still(document, &mut crate::support::go_on).unwrap();
        figure.image().into_rgba()
    };
    assert!(png(&labelled) == png(&glider));
}
