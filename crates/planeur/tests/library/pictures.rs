//! Pictures, decoded and held against the cells.

use planeur::picture::{Change, Color, Illustrator, Mark, Raster, Scale, Theme, Tiling, Viewport};
use planeur::{
    Count, Document, ErrorKind, Grid, Language, Pattern, Point, Progress, Reader, Rect, Settings,
    Soup,
};
use proptest::prelude::*;

use crate::support::*;

const BLACK: Color = [0; 3];
const WHITE: Color = [255; 3];

fn go_on(_: &Progress) -> bool {
    true
}

/// Rows of pixels.
type Pixels = Vec<Vec<Color>>;

fn decode_png(file: &[u8]) -> Pixels {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    bytes.as_chunks::<3>().0.chunks(width).map(<[_]>::to_vec).collect()
}

/// What each frame leaves on the screen.
fn decode_gif(file: &[u8]) -> Vec<Pixels> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(file).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let mut screen = vec![vec![[1, 2, 3]; decoder.width().into()]; decoder.height().into()];
    let frames = decoder.into_iter().map(Result::unwrap).map(|frame| {
        for (at, &[color @ .., alpha]) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            let (x, y) = (at % usize::from(frame.width), at / usize::from(frame.width));
            if alpha != 0 {
                screen[usize::from(frame.top) + y][usize::from(frame.left) + x] = color;
            }
        }
        screen.clone()
    });
    frames.collect()
}

/// The cells whose middle pixel is black, in a picture of a window at 6 pixels a cell.
fn black_cells(pixels: &Pixels, window: &Rect) -> Pattern {
    let cells = (0..pixels.len() / 6).flat_map(|y| (0..pixels[0].len() / 6).map(move |x| (x, y)));
    let black = cells.filter(|(x, y)| pixels[6 * y + 3][6 * x + 3] == BLACK);
    Pattern::from_cells(black.map(|(x, y)| (x as i64, y as i64))).moved(&window.x, &window.y)
}

fn notebook(window: &Rect) -> Illustrator {
    Illustrator::new().theme(Theme::Notebook).cell(Scale::new(6, 0)).window(window.clone())
}

#[test]
fn a_png_has_the_cells_in_the_colours_of_the_lesson() {
    let (gun, window) = (named("gosper-gun"), Rect::new(-3, -2, 60, 40));
    let figure = notebook(&window).generations(count("100")).still(&gun, &mut go_on).unwrap();
    let pixels = decode_png(&figure.image().png());
    assert_eq!((pixels[0].len(), pixels.len()), (361, 241));
    assert_eq!(black_cells(&pixels, &window), after(&gun, 100));
    assert_eq!([pixels[0][0], pixels[1][1]], [WHITE, [230; 3]]);
}

#[test]
fn the_classic_theme_has_discs_of_13_pixels_on_a_pitch_of_15() {
    let blinker =
        Reader::new().grid("bounded:8x8".parse::<Grid>().unwrap()).named("blinker").unwrap();
    let figure = Illustrator::new().theme(Theme::Classic).still(&blinker, &mut go_on).unwrap();
    let pixels = decode_png(&figure.image().png());
    let middle = String::from_iter(
        pixels[4 * 15 + 7].iter().map(|pixel| if pixel[0] < 128 { 'O' } else { '.' }),
    );
    assert_eq!(
        middle.trim_matches('.'),
        ["O".repeat(13), "O".repeat(13), "O".repeat(13)].join("..")
    );
    assert_eq!((pixels.len(), pixels[61][46]), (120, WHITE));
}

#[test]
fn the_gif_of_the_pulsar_has_its_three_phases() {
    let (pulsar, window) = (named("pulsar"), Rect::new(-2, -2, 17, 17));
    let frames = decode_gif(&notebook(&window).animation(&pulsar, &mut go_on).unwrap());
    let phases = Vec::from_iter(frames.iter().map(|frame| black_cells(frame, &window)));
    assert_eq!(phases, [0, 1, 2].map(|generation| after(&pulsar, generation)));
}

#[test]
fn an_animation_loops_with_no_frame_twice() {
    let frames = |name, illustrator: Illustrator| {
        decode_gif(&illustrator.animation(&named(name), &mut go_on).unwrap()).len()
    };
    let small = || Illustrator::new().cell(Scale::new(5, 0));
    assert_eq!(
        ["block", "pulsar", "glider", "loafer", "weekender"].map(|name| frames(name, small())),
        [1, 3, 4, 7, 7]
    );
    assert_eq!(frames("pulsar", small().step(count("2"))), 3);
    assert_eq!(frames("pulsar", small().generations(count("6"))), 6);
    assert_eq!(frames("glider", small().generations(count("8"))), 9);
    let gun = small().window(Rect::new(0, 0, 40, 20)).skip(count("90")).generations(count("30"));
    assert_eq!(frames("gosper-gun", gun), 30);
}

#[test]
fn a_lone_glider_shows_at_any_scale() {
    let far = count("2^200");
    let document = Document::new(named("glider").pattern().moved(&far, -far.clone()));
    for shift in [0, 1, 5, 6, 7, 30, 60, 64, 199, 300] {
        let viewport = Viewport::default()
            .resized([9, 9])
            .unwrap()
            .centred(&document.pattern().bounds().unwrap(), Scale::new(1, shift));
        let image = Raster::new(&document, &viewport).paint(Theme::Light, None);
        let darkest = image.into_rgba().chunks(4).map(|pixel| pixel[0]).min();
        assert!(darkest < Some(170), "{shift}: {darkest:?}");
    }
}

#[test]
fn a_stream_of_a_trillion_generations_is_a_diagonal() {
    let illustrator = Illustrator::new().size([200, 200]).generations(count("1e12"));
    let pixels =
        decode_png(&illustrator.still(&named("gosper-gun"), &mut go_on).unwrap().image().png());
    let inked = Vec::from_iter(
        (0..200_usize)
            .flat_map(|y| (0..200).map(move |x| (x, y)))
            .filter(|&(x, y)| pixels[y][x] != WHITE),
    );
    assert!(inked.len() >= 100 && inked.iter().all(|&(x, y)| x.abs_diff(y) <= 1), "{inked:?}");
}

#[test]
fn denser_is_darker_and_states_have_their_colours() {
    let shade = |density| {
        let soup =
            Soup::new(64, 64, 1).unwrap().with_density(density).unwrap().pattern().moved(32, 32);
        let viewport = Viewport::of(&Rect::new(0, 0, 64, 64), "1/64".parse().unwrap()).unwrap();
        Raster::new(&Document::new(soup), &viewport).paint(Theme::Light, None).pixel([0, 0])[0]
    };
    assert!([0.5, 0.2, 0.03, 0.0].map(shade).is_sorted_by(|a, b| a < b));
    let viewport = Viewport::of(&Rect::new(0, 0, 3, 1), Scale::new(1, 0)).unwrap();
    let wires = Raster::new(&read("x = 3, y = 1, rule = WireWorld\nABC!"), &viewport)
        .paint(Theme::Dark, None);
    assert_eq!(
        [0, 1, 2].map(|x| wires.pixel([x, 0])),
        [[40, 120, 255], [230, 60, 40], [240, 190, 30]]
    );
}

#[test]
fn why_names_the_rule_and_the_count() {
    let why = |text: &str, x, y| read(text).why(&Point::new(x, y)).unwrap();
    for (text, x, y, start) in [
        ("3o!", 0, 0, "R1, isolation: this cell has 1 live neighbour,"),
        ("o!", 0, 0, "R1, isolation: this cell has no live neighbour,"),
        ("3o!", 1, 0, "R2, survival: this cell has 2 live"),
        ("3o!", 1, -1, "R3, birth"),
        ("3o$3o!", 1, 0, "R4, overcrowding: this cell has 5 live"),
        ("3o!", 0, 1, "No birth: this empty cell has 2 live"),
        (
            "x = 3, y = 2, rule = B36/S23\n3o2$3o!",
            1,
            1,
            "This empty cell has 6 live neighbours: under B36/S23, it comes",
        ),
        (
            "x = 3, y = 1, rule = WireWorld\nACB!",
            1,
            0,
            "This cell (wire) has 1 live neighbour: under WireWorld, its next state is “head”.",
        ),
        ("x = 3, y = 1, rule = B3/S23:T3,1\no!", 0, 0, "R3, birth"),
    ] {
        let sentence = why(text, x, y).sentence().to_string();
        assert!(sentence.starts_with(start), "{text}: {sentence}");
    }
    let neighbours =
        |rule: &str| why(&format!("x = 1, y = 1, rule = {rule}\no!"), 0, 0).neighbours().len();
    assert_eq!(
        ["B3/S23", "B2/S34H", "B13/S13V", "Bosco", "B3/S23:P1,2"].map(neighbours),
        [8, 6, 4, 120, 1]
    );
    assert!(read("x = 1, y = 1, rule = B3/S23:T4,4\no!").why(&Point::new(2, 0)).is_err());
}

#[test]
fn births_and_deaths_differ_in_shape_as_well_as_in_colour() {
    let (blinker, viewport) =
        (read("3o!"), Viewport::of(&Rect::new(0, -1, 3, 3), Scale::new(21, 0)).unwrap());
    let mut raster = Raster::new(&blinker, &viewport);
    raster.mark_changes(&blinker, &Settings::new()).unwrap();
    let changes = [[31, 10], [10, 31], [31, 31]].map(|pixel| raster.at(pixel).change());
    assert_eq!(changes, [Some(Change::Birth), Some(Change::Death), None]);
    let image = raster.paint(Theme::Light, Some(false));
    let ([red, green, _], corner) = (image.pixel([31, 10]), image.pixel([22, 1]));
    assert!(green > 2 * red && corner == WHITE);
    let ([red, green, _], middle) = (image.pixel([1, 22]), image.pixel([10, 31]));
    assert!(red > 2 * green && middle == WHITE);
    raster.explain(&blinker.why(&Point::new(0, 0)).unwrap());
    assert_eq!(
        [10, 31, 52].map(|x| raster.at([x, 31]).mark()),
        [Some(Mark::Chosen), Some(Mark::Neighbour), None]
    );
}

#[test]
fn words_from_a_file_stay_text_in_an_svg() {
    let document = read("#N </title><script>&\x07\n#C ]]><a href=\"x\">\n3o!");
    let svg =
        Illustrator::new().language(Language::French).plot(&document, &mut go_on).unwrap().svg();
    assert!(
        svg.contains("<title>&lt;/title&gt;&lt;script&gt;&amp;\u{fffd}</title>")
            && svg.contains("Génération")
    );
    assert!(!svg.contains("<script") && !svg.contains("<a "));
}

#[test]
fn what_is_too_large_is_refused_before_any_work() {
    let mut never = |_: &Progress| -> bool { panic!("it has begun") };
    let (soup, long) = (
        Reader::new().soup(Soup::new(999, 999, 1).unwrap()).unwrap(),
        Illustrator::new().generations(count("1e9")),
    );
    let refusals = [
        long.clone().size([9_000, 9_000]).still(&soup, &mut never).err(),
        long.clone()
            .window(Rect::new(0, 0, count("1e30"), 1))
            .cell(Scale::new(1, 0))
            .strip(&soup, &mut never)
            .err(),
        long.clone().step(Count::from(1)).animation(&soup, &mut never).err(),
        long.clone().size([8_000, 8_000]).animation(&soup, &mut never).err(),
        long.clone().size([40_000, 1]).plot(&soup, &mut never).err(),
    ];
    assert_eq!(refusals.map(|error| error.map(|error| error.kind())), [Some(ErrorKind::Limit); 5]);
    assert_eq!(
        long.still(&soup, &mut |_: &Progress| false).unwrap_err().kind(),
        ErrorKind::Stopped
    );
}

#[test]
fn a_hexagon_touches_its_six_neighbours_and_no_other_cell() {
    let tiling = |rule: &str| Tiling::of(&rule.parse().unwrap(), planeur::Topology::PLANE);
    assert_eq!(["B2/S34H", "R2,C2,S2,B3,NH"].map(tiling), [Tiling::Hexagons; 2]);
    assert_eq!(["Life", "B1/S1V", "W30", "Bosco", "BBM"].map(tiling), [Tiling::Squares; 5]);

    let cell = Point::new(count("2^80"), -7);
    let blank = Viewport::default().with_tiling(Tiling::Hexagons).resized([120, 120]).unwrap();
    let viewport = blank.centred(&Rect::from(&cell), Scale::new(30, 0));
    let mut touching = Vec::new();
    for (x, y) in (0..120).flat_map(|y| (0..120).map(move |x| (x, y))) {
        if viewport.cell_at([x, y]) == cell {
            let around = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
            touching.extend(around.map(|pixel| viewport.cell_at(pixel)));
        }
    }
    let way =
        |other: &Point| [&other.x - &cell.x, &other.y - &cell.y].map(|way| way.to_i64().unwrap());
    let ways = std::collections::BTreeSet::from_iter(touching.iter().map(way));
    assert_eq!(Vec::from_iter(ways), [[-1, -1], [-1, 0], [0, -1], [0, 0], [0, 1], [1, 0], [1, 1]]);
}

#[test]
fn a_ring_of_hexagons_is_drawn_round() {
    let ring = read("x = 3, y = 3, rule = B2/S34H\n2o$obo$b2o!");
    let figure =
        Illustrator::new().theme(Theme::Notebook).lines(false).still(&ring, &mut go_on).unwrap();
    let pixels = decode_png(&figure.image().png());
    let across = (0..pixels[0].len()).filter(|&x| pixels.iter().any(|row| row[x] == BLACK)).count();
    let down = pixels.iter().filter(|row| row.contains(&BLACK)).count();
    // Three tiles of 24 pixels; two rows of 21, and a tile from corner to corner.
    assert!(across.abs_diff(72) <= 1 && down.abs_diff(70) <= 2, "{across} × {down}");
    let svg = figure.svg();
    let cells = svg.lines().find(|line| line.contains("fill=\"#000000\"")).unwrap();
    assert_eq!(cells.matches('z').count(), 6);
}

#[test]
fn ages_colour_the_cells_and_trails_fade() {
    let both = read("2o5b3o$2o!");
    let color = |document: &Document, generations: &str, [x, y]: [u32; 2]| {
        let illustrator = Illustrator::new().window(Rect::new(0, -1, 10, 4)).cell(Scale::new(1, 0));
        let figure =
            illustrator.ages(true).generations(count(generations)).still(document, &mut go_on);
        figure.unwrap().image().pixel([x, y + 1])
    };
    let young = color(&both, "0", [0, 0]);
    let ink = [24, 32, 44];
    assert_eq!([[0, 0], [8, 0], [7, 0]].map(|cell| color(&both, "1e12", cell)), [ink, ink, young]);
    assert!(![young, ink].contains(&color(&both, "3", [0, 0])));
    let blues =
        ["1", "10", "24", "25"].map(|generations| color(&read("o!"), generations, [0, 0])[2]);
    assert!(blues.is_sorted_by(|a, b| a < b) && blues[3] == 255, "{blues:?}");
}

#[test]
fn a_legend_names_the_rule_and_its_states() {
    let svg = |text: &str| {
        let illustrator = Illustrator::new().legend(true).language(Language::French);
        illustrator.still(&read(text), &mut go_on).unwrap().svg()
    };
    let wires = svg("x = 3, y = 1, rule = WireWorld\nA!");
    assert!(
        [">tête<", ">queue<", ">fil<", "#f0be1e"].iter().all(|part| wires.contains(part)),
        "{wires}"
    );
    assert!(svg("x = 1, y = 1, rule = B2/S\no!").contains(">B2/S (Graines)<"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_dot_is_lit_just_when_one_of_its_cells_is(
        cells in prop::collection::vec((-200..200_i64, -200..200_i64), 0..60),
        (dx, dy, shift, pixels) in (-99..99_i64, -99..99_i64, 0..7_u32, 1..4_u32),
        way in [-300..300_i64, -300..300_i64],
        tiling in prop::sample::select(vec![Tiling::Squares, Tiling::Hexagons]),
    ) {
        let document = Document::new(Pattern::from_cells(cells).moved(dx, dy));
        let viewport = Viewport::default().with_tiling(tiling).resized([40, 30]).unwrap().centred(&Rect::new(0, 0, 1, 1), Scale::new(pixels, shift));
        let viewport = viewport.panned(way.map(|way| way >> shift));
        let (raster, cells) = (Raster::new(&document, &viewport), cells_of(&document.pattern()));
        for (x, y) in (0..30).flat_map(|y| (0..40).map(move |x| (x, y))) {
            let corner = viewport.cell_at([x, y]);
            let dot = [corner.x, corner.y].map(|at| at.to_i64().unwrap() >> shift);
            let lit = cells.keys().any(|(x, y)| [x >> shift, y >> shift] == dot);
            prop_assert_eq!(raster.at([x as u32, y as u32]).state() != 0, lit);
        }
    }
}
