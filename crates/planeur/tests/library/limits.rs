//! Past a limit planeur refuses, and below it the limit changes no cell.

use std::io::Read;

use planeur::{
    Document, Engine, ErrorKind, Format, Grid, Pattern, Reader, Rule, Settings, Soup, Universe,
};

use crate::support::*;

fn kind(text: &str) -> ErrorKind {
    text.parse::<Document>().unwrap_err().kind()
}

#[test]
fn absurd_counts_are_refused() {
    for data in [
        "1000000000000000000000000000000o!",
        "1000000000000000000000000000000$o!",
        "1000000000000o!",
    ] {
        assert_eq!(kind(&format!("x = 1, y = 1\n{data}")), ErrorKind::Limit, "{data}");
    }
    assert_eq!(kind("#Life 1.06\n0 -99999999999999999999"), ErrorKind::Limit);
    assert_eq!(kind("!\n99999999999999999999$O"), ErrorKind::Limit);
}

#[test]
fn a_reader_stops_at_its_memory_limit() {
    let reader = Reader::new().memory(10_000_000);
    assert_eq!(reader.read(std::io::repeat(b'.')).unwrap_err().kind(), ErrorKind::Memory);
    assert_eq!(
        reader.read("!\n".repeat(1_000_000).as_bytes()).unwrap_err().kind(),
        ErrorKind::Memory
    );
    assert_eq!(reader.read("50000000o!".as_bytes()).unwrap_err().kind(), ErrorKind::Memory);
    assert_eq!(
        Reader::new().read(std::io::repeat(0).take(u64::MAX)).unwrap_err().kind(),
        ErrorKind::Format
    );
}

/// A macrocell file of one level's worth of blocks.
fn field_of_blocks(level: u32) -> String {
    let nodes = (4..=level).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    format!("[M2]\n$.**$.**$\n{}", String::from_iter(nodes))
}

#[test]
fn a_pattern_of_too_many_cells_to_list_runs_and_saves_as_a_tree() {
    let field = read(&field_of_blocks(52));
    let later = after_with(&field, count("1e9"), &Settings::new()).document().unwrap();
    assert_eq!(later.pattern().population(), count("2^100"));
    assert_eq!(read(&written(&later, Format::Macrocell)).pattern(), field.pattern());
    for format in [Format::Rle, Format::Plaintext, Format::Life106] {
        assert!(
            later
                .write(format, std::io::sink())
                .unwrap_err()
                .to_string()
                .ends_with("save it as .mc")
        );
    }
    for engine in [Engine::Dense, Engine::Sparse] {
        assert_eq!(
            Universe::with_settings(&field, &Settings::new().engine(engine)).unwrap_err().kind(),
            ErrorKind::Memory
        );
    }
}

#[test]
fn the_deepest_tree_works_and_a_deeper_one_is_refused() {
    let deepest = read(&field_of_blocks(1020));
    let cropped = deepest.pattern().moved(1, 3).intersection(&deepest.pattern().moved(0, 3));
    assert_eq!(cropped.population(), count("2^2035"));
    assert_eq!(
        read(&written(&deepest, Format::Macrocell)).pattern(),
        after(&deepest, count("2^1000"))
    );
    assert_eq!(kind(&field_of_blocks(100_000)), ErrorKind::Limit);
    let cell = Pattern::from_cells([(0, 0)]);
    assert_eq!(cell.union(&cell.moved(count("2^5000"), 0)).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_run_that_outgrows_the_plane_stops_on_a_whole_generation() {
    let mut glider = Universe::new(&named("glider")).unwrap();
    let refusal = glider.advance(count("4e2000")).unwrap_err();
    assert!(refusal.to_string().ends_with("at most 2^1023 generations"), "{refusal}");
    assert_eq!(after(&named("block"), count("2^1023")), named("block").pattern());
    let mut gun = Universe::new(&named("gosper-gun")).unwrap();
    assert_eq!(gun.advance(count("1e2000")).unwrap_err().kind(), ErrorKind::Limit);
    assert!(*gun.generation() > count("1e300"));
}

#[test]
fn empty_space_costs_the_tiles_nothing() {
    let settings = Settings::new().engine(Engine::Sparse).memory(100_000);
    let apart = read("2o$2o1000000$1000000b3o!");
    assert_eq!(after_with(&apart, 1000, &settings).pattern().unwrap(), apart.pattern());
    let flown = after_with(&named("glider"), 400_000, &settings).pattern().unwrap();
    assert_eq!(flown, named("glider").pattern().moved(100_000, 100_000));
}

#[test]
fn a_dense_grid_takes_about_two_bits_a_cell() {
    let torus = Reader::new().grid(Grid::Torus).soup(Soup::new(4096, 4096, 1).unwrap()).unwrap();
    let within = |bits: f64| {
        Universe::with_settings(
            &torus,
            &Settings::new().threads(1).memory((4096.0 * 512.0 * bits) as u64),
        )
    };
    assert!(within(2.2).is_ok());
    assert_eq!(within(1.9).unwrap_err().kind(), ErrorKind::Memory);
}

#[test]
fn hashlife_gives_the_same_cells_in_a_tiny_memory() {
    let soup = Reader::new().soup(Soup::new(90, 90, 3).unwrap()).unwrap();
    for engine in [Engine::HashLife, Engine::Auto] {
        let cramped = after_with(&soup, 100_001, &Settings::new().engine(engine).memory(300_000));
        assert_eq!(cramped.pattern().unwrap(), after(&soup, 100_001));
    }
}

#[test]
fn hashlife_survives_collections_of_a_store_of_some_megabytes() {
    let soup = Reader::new().soup(Soup::new(500, 500, 3).unwrap()).unwrap();
    let cramped =
        after_with(&soup, 1500, &Settings::new().engine(Engine::HashLife).memory(5_000_000));
    assert_eq!(cramped.pattern().unwrap(), after(&soup, 1500));
}

#[test]
fn at_the_memory_limit_the_last_whole_generation_is_kept() {
    let explosion = Reader::new().rule("Seeds").soup(Soup::new(20, 20, 1).unwrap()).unwrap();
    for engine in [Engine::Dense, Engine::Sparse, Engine::HashLife, Engine::Auto] {
        let mut universe =
            Universe::with_settings(&explosion, &Settings::new().engine(engine).memory(300_000))
                .unwrap();
        let refusal = universe.advance(1_000_000).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::Memory, "{engine}");
        assert!(refusal.to_string().ends_with("limit of 300 kB"), "{engine}: {refusal}");
        assert!(*universe.generation() > 50, "{engine} stopped at {}", universe.generation());
        assert_eq!(
            universe.pattern().unwrap(),
            after(&explosion, universe.generation()),
            "{engine}"
        );
    }
}

#[test]
fn a_soup_too_large_is_refused_before_it_is_drawn() {
    assert_eq!(Soup::new(u32::MAX, u32::MAX, 0).unwrap_err().kind(), ErrorKind::Limit);
    for reader in [Reader::new(), Reader::new().grid(Grid::Torus)] {
        let huge = reader.soup(Soup::new(100_000, 100_000, 0).unwrap()).unwrap();
        assert_eq!(
            Universe::with_settings(&huge, &Settings::new().memory(1_000_000_000))
                .unwrap_err()
                .kind(),
            ErrorKind::Memory
        );
    }
}

#[test]
fn a_table_that_would_expand_without_end_is_refused() {
    let all = Vec::from_iter((0..256).map(|state| state.to_string())).join(",");
    let variables =
        String::from_iter("abcde".chars().map(|name| format!("var {name}={{{all}}}\n")));
    let source = format!(
        "@RULE Big\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:rotate8\n{variables}e,a,a,b,b,c,c,d,d,e"
    );
    assert!(source.parse::<Rule>().unwrap_err().to_string().contains("expands beyond the limit"));
}

#[test]
fn compiling_a_table_keeps_to_the_memory_limit() {
    let all = Vec::from_iter((0..40).map(|state| state.to_string())).join(",");
    let text = format!(
        "x = 1, y = 1, rule = Big\no!\n@RULE Big\n@TABLE\nn_states:40\nneighborhood:Moore\nsymmetries:none\n\
         var a={{{all}}}\nvar b={{a}}\nvar c={{a}}\n1,a,b,c,1,a,b,c,1,2"
    );
    assert_eq!(
        Reader::new().memory(10_000_000).read(text.as_bytes()).unwrap_err().kind(),
        ErrorKind::Memory
    );
    assert!(Reader::new().read(text.as_bytes()).is_ok());
}

#[test]
fn a_link_that_unpacks_out_of_all_proportion_is_refused() {
    let link = read("o!").with_comments(vec!["-".repeat(70_000_000)]).link().unwrap();
    assert_eq!(Reader::new().link(&link).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_picture_keeps_to_the_memory_limit() {
    let illustrator =
        planeur::picture::Illustrator::new().settings(Settings::new().memory(50_000_000));
    let draw = |side: u32| {
        illustrator
            .clone()
            .size([side; 2])
            .still(&named("glider"), &mut |_: &planeur::Progress| true)
    };
    assert!(draw(1_000).is_ok());
    assert_eq!(draw(4_000).unwrap_err().kind(), ErrorKind::Memory);
}
