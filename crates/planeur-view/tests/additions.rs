//! Pieces, labels, arrows and circuits in a player.

use planeur::picture::Theme;
use planeur::{Document, Pattern, Point, Reader, Rect, Settings, Symmetry, Universe};
use planeur_view::Action::{self, *};
use planeur_view::{Player, Tool, Zooms};

const ZOOMS: Zooms = Zooms::Smooth(1, 10);

fn named(name: &str) -> Document {
    Reader::new().named(name).unwrap()
}

/// A view of 40 × 40 cells, with (0, 0) in its middle.
fn player(document: Document) -> Player {
    let mut player = Player::new(document, Settings::new(), ZOOMS, 7);
    run(&mut player, [Screen([400, 400], ZOOMS), Show(Rect::new(-20, -20, 40, 40))]);
    player
}

/// Does each action to its end, which for a circuit is its result.
fn run(player: &mut Player, actions: impl IntoIterator<Item = Action>) -> Document {
    let mut time = 0.0;
    for action in actions {
        player.act(action).unwrap();
        while let Some(wait) = player.work(&mut || time).unwrap() {
            time += wait + 0.1;
        }
    }
    player.document().unwrap()
}

fn at(x: i64, y: i64) -> [i64; 2] {
    [205 + 10 * x, 205 + 10 * y]
}

fn drag(from: [i64; 2], to: [i64; 2]) -> [Action; 3] {
    [Press(from, None), Action::Point(to), Release]
}

fn tap(pixel: [i64; 2]) -> [Action; 3] {
    drag(pixel, [pixel[0] + 2, pixel[1]])
}

fn piece(name: &str) -> Action {
    Piece(named(name).into())
}

fn after(cells: Pattern, generations: i64) -> Pattern {
    let mut universe = Universe::new(&Document::new(cells)).unwrap();
    universe.advance(generations).unwrap();
    universe.pattern().unwrap()
}

fn labels(document: &Document) -> Vec<(Point, &str)> {
    document.labels().iter().map(|label| (label.at().clone(), label.text())).collect()
}

fn arrows(document: &Document) -> Vec<[Point; 2]> {
    document.arrows().iter().map(|arrow| [arrow.from().clone(), arrow.to().clone()]).collect()
}

fn heading_of_lane(player: &Player) -> [i64; 2] {
    let [[from, to]] = &player.lanes()[..] else { panic!("{:?}", player.lanes()) };
    [&to.x - &from.x, &to.y - &from.y].map(|way| way.to_i64().unwrap().signum())
}

#[test]
fn a_piece_floats_through_drags_and_is_one_step_of_undo() {
    let block = named("block").moved(-15, -15).unwrap();
    let mut player = player(block.clone());
    run(&mut player, [piece("glider")]);
    run(&mut player, tap(at(5, 5)));
    run(&mut player, drag(at(-10, 10), at(-8, 7)));
    run(&mut player, [Action::Point(at(0, 0)), Move([1, 0])]);
    assert!(player.is_pasting() && !player.can_undo());
    let glider = named("glider").pattern().moved(7, 1);
    assert_eq!(run(&mut player, [Confirm]).pattern(), block.pattern().union(&glider).unwrap());
    assert_eq!(player.selection(), None);
    assert_eq!(run(&mut player, [Undo]).pattern(), block.pattern());
    assert!(!player.can_undo());
}

#[test]
fn a_phase_is_a_generation_of_the_piece_alone_however_it_was_turned() {
    let placed = |steps: &[i64]| {
        let mut player = player(Document::default());
        run(&mut player, [piece("gosper-gun"), Step(1.into()), Transform(Symmetry::TurnRight)]);
        run(&mut player, [Move([0, 1])]);
        run(&mut player, steps.iter().map(|&way| Step(way.into())));
        assert_eq!(*player.generation(), 0);
        (player.phase(), run(&mut player, [Confirm]).pattern())
    };
    let (phase, first) = placed(&[-1, -1]);
    assert_eq!((phase, first.population()), (Some(0), 36.into()));
    assert_eq!(placed(&[1, 1, 1, -1]), (Some(3), after(first, 3)));
}

#[test]
fn a_phase_keeps_the_parity_of_blocks_and_leaves_a_cell() {
    let critter = named("critter");
    let mut blocks = player(critter.clone().with_pattern(Pattern::default()));
    run(&mut blocks, [Piece(critter.into()), Step(1.into())]);
    assert_eq!(blocks.phase(), Some(2));
    let mut dying = player(Document::default());
    run(&mut dying, [Piece(Box::new("2o!".parse().unwrap())), Step(1.into())]);
    assert_eq!(dying.phase(), Some(0));
}

#[test]
fn a_lane_follows_its_piece_to_the_edge_of_the_view() {
    let mut player = player(Document::default());
    let blank = player.image(Theme::Light);
    run(&mut player, [piece("glider")]);
    assert_eq!(heading_of_lane(&player), [1, 1]);
    assert_ne!(player.image(Theme::Light).pixel([305, 305]), blank.pixel([305, 305]));
    run(&mut player, [Transform(Symmetry::TurnRight), Move([-3, 0])]);
    assert_eq!(heading_of_lane(&player), [-1, 1]);
    assert_eq!(player.lanes()[0][1].x, -19);
    run(&mut player, [Deselect, piece("eater")]);
    assert!(player.lanes().is_empty());
}

#[test]
fn a_label_is_written_changed_moved_and_removed_by_pointer() {
    let mut player = player(Document::default());
    run(&mut player, [Annotate(true)]);
    run(&mut player, tap(at(2, 3)));
    assert!(player.take_spot().is_some_and(|spot| spot.label.is_none()));
    assert!(player.take_spot().is_none());
    assert!(player.act(Label("x".repeat(501))).is_err());
    let written = run(&mut player, [Label(" an eater ".into())]);
    assert_eq!(labels(&written), [(Point::new(2, 3), "an eater")]);
    assert!(written.pattern().is_empty() && player.is_unsaved());

    run(&mut player, tap(at(3, 3)));
    assert_eq!(player.take_spot().unwrap().label.unwrap().text(), "an eater");
    run(&mut player, [Label("a gun".into())]);
    let moved = run(&mut player, drag(at(1, 3), at(6, 1)));
    assert_eq!(labels(&moved), [(Point::new(7, 1), "a gun")]);
    run(&mut player, tap(at(7, 1)));
    assert!(!run(&mut player, [Label(String::new())]).has_annotations());
    assert_eq!(labels(&run(&mut player, [Undo])), labels(&moved));
}

#[test]
fn an_arrow_is_drawn_and_removed_by_pointer_or_by_cursor() {
    let mut player = player(Document::default());
    run(
        &mut player,
        [Annotate(true), Press(at(0, 0), None), Action::Point(at(9, 9)), Cancel, Release],
    );
    let drawn = run(&mut player, drag(at(-8, 0), at(8, 0)));
    assert_eq!(arrows(&drawn), [[Point::new(-8, 0), Point::new(8, 0)]]);
    run(&mut player, tap(at(1, 0)));
    assert!(!run(&mut player, [RemoveArrow]).has_annotations());

    let keys =
        [Cursor(Point::new(1, 1)), Stretch([1, 0]), Stretch([1, 0]), Stretch([0, 1]), Confirm];
    assert_eq!(arrows(&run(&mut player, keys)), [[Point::new(1, 1), Point::new(3, 2)]]);
    assert!(!run(&mut player, [Cut, Deselect]).has_annotations());
    assert_eq!(player.tool(), Some(Tool::Draw));
}

#[test]
fn a_label_belongs_to_every_generation() {
    let mut player = player(named("glider"));
    run(&mut player, [Step(8.into()), Annotate(true), Cursor(Point::new(0, -3)), Confirm]);
    run(&mut player, [Label("start".into()), Annotate(false)]);
    for action in [Step(4.into()), Reset, Flip, GoTo(100.into()), Undo] {
        assert_eq!(labels(&run(&mut player, [action])), [(Point::new(0, -3), "start")]);
    }
    assert_eq!(player.edits().count(), 1);
}

#[test]
fn labels_and_arrows_go_with_the_cells_that_are_turned_dragged_cut_and_pasted() {
    let bar = Document::new(Pattern::from_cells([(-1, 0), (0, 0), (1, 0)]));
    let noted = bar.with_label(Point::new(1, 0), "end").unwrap();
    let noted = noted.with_label(Point::new(10, 0), "far").unwrap();
    let mut player = player(noted.with_arrow(Point::new(-5, 0), Point::new(-1, 0)).unwrap());
    let turned = run(&mut player, [Transform(Symmetry::TurnRight)]);
    assert_eq!(labels(&turned), [(Point::new(0, 1), "end"), (Point::new(0, 10), "far")]);

    run(&mut player, [SelectAll, Action::Tool(Some(Tool::Select))]);
    let dragged = run(&mut player, drag(at(0, 0), at(4, 0)));
    assert_eq!(labels(&dragged), [(Point::new(0, 10), "far"), (Point::new(4, 1), "end")]);
    assert_eq!(arrows(&dragged), [[Point::new(4, -5), Point::new(4, -1)]]);
    assert_eq!(labels(&run(&mut player, [Cut])), [(Point::new(0, 10), "far")]);
    let pasted = run(&mut player, [Cursor(Point::new(4, 0)), Paste(None), Confirm]);
    assert_eq!((labels(&pasted), arrows(&pasted)), (labels(&dragged), arrows(&dragged)));
}

#[test]
fn a_fitted_view_has_the_labels_in_it() {
    let label = Point::new(70, -40);
    let mut player = player(named("glider").with_label(label.clone(), "far").unwrap());
    run(&mut player, [Fit]);
    assert!(player.viewport().window().covers(&(&label).into()));
}

const HALF_ADDER: &str = "s = a xor b; c = a and b";

/// The switches, and then the lamps, as bits.
fn bits(player: &Player) -> [Vec<u8>; 2] {
    let signals = player.signals().unwrap();
    assert!(signals.has_result);
    [signals.switches, signals.lamps].map(|all| all.iter().map(|one| one.is_on.into()).collect())
}

#[test]
fn a_circuit_runs_to_its_result_at_each_flip_of_a_switch() {
    let mut player = player(named("block"));
    let speed = player.speed();
    assert!(player.act(Circuit("a and".into())).is_err());
    run(&mut player, [Circuit(HALF_ADDER.into())]);
    assert_eq!(bits(&player), [[0, 0], [0, 0]]);
    run(&mut player, [Switch(0)]);
    assert_eq!(bits(&player), [[1, 0], [1, 0]]);
    assert_eq!(player.take_notice().unwrap().to_string(), "The lamps show s = 1, c = 0.");

    let circuit = planeur::formula::Circuit::new(&HALF_ADDER.parse().unwrap()).unwrap();
    let b = circuit.inputs().iter().find(|port| port.name() == "b").unwrap();
    run(&mut player, [Show(b.window().grown(20))]);
    run(&mut player, tap([200, 200]));
    assert_eq!(bits(&player), [[1, 1], [0, 1]]);
    assert_eq!(player.start().pattern(), circuit.document(&[true, true]).pattern());

    let label = player.heading().labels().iter().find(|label| label.text() == "a").unwrap();
    let around_label = Rect::from(label.at()).grown(19);
    run(&mut player, [Show(around_label)]);
    run(&mut player, tap([200, 200]));
    assert_eq!(bits(&player), [[0, 1], [1, 0]]);
    run(&mut player, [Switch(0)]);

    run(&mut player, [Load(named("glider").into())]);
    assert!(player.signals().is_none());
    assert_eq!((player.speed(), player.tool()), (speed, Some(Tool::Draw)));
    run(&mut player, [Undo]);
    assert_eq!(bits(&player), [[1, 1], [0, 1]]);
}

#[test]
fn a_circuit_comes_back_from_a_link_and_its_lamps_are_its_cells() {
    let mut maker = player(Document::default());
    run(&mut maker, [Circuit("a or b".into()), Switch(1)]);
    let start = Reader::new().link(&maker.start().link().unwrap()).unwrap();
    let mut reader = player(start.clone());
    run(&mut reader, [Play(None)]);
    assert_eq!(bits(&reader), [vec![0, 1], vec![1]]);
    let circuit = planeur::formula::Circuit::new(&"a or b".parse().unwrap()).unwrap();
    let lamp = circuit.outputs()[0].window();
    let corner = Point::new(&lamp.x, &lamp.y);
    run(&mut reader, [Show(lamp.grown(9)), Cursor(corner), Stretch([11, 11]), Cut]);
    assert_eq!(bits(&reader)[1], [0]);
    assert!(player(start.moved(1000, 7).unwrap()).signals().is_none());
}

#[test]
fn a_circuit_that_is_loaded_has_its_own_speed_unless_one_was_chosen() {
    let mut maker = player(Document::default());
    let usual = maker.speed();
    run(&mut maker, [Circuit(HALF_ADDER.into())]);
    assert_ne!(maker.speed(), usual);
    let load = || Load(maker.start().clone().into());

    let mut reader = player(named("block"));
    run(&mut reader, [load()]);
    assert_eq!((reader.speed(), reader.tool()), (maker.speed(), Some(Tool::Pan)));
    run(&mut reader, [Clear]);
    assert_eq!((reader.speed(), reader.tool()), (usual, Some(Tool::Draw)));
    run(&mut reader, [Speed(usual), load(), Switch(0)]);
    assert_eq!(reader.speed(), usual);
}

#[test]
fn a_stop_before_the_result_announces_none() {
    let mut player = player(Document::default());
    run(&mut player, [Circuit("not a".into())]);
    let early = player.start().clone().with_stop(Some(5.into()));
    run(&mut player, [Load(early.into()), Play(None)]);
    assert!(!player.take_notice().unwrap().to_string().contains("lamps"));
}

#[test]
fn from_afar_a_circuit_has_each_name_once() {
    let mut player = player(Document::default());
    run(&mut player, [Circuit(HALF_ADDER.into()), PixelRatio(4.0)]);
    let once = player.image(Theme::Light);
    run(&mut player, [Annotate(true)]);
    assert!(once != player.image(Theme::Light));
}
