//! The switches and the lamps of a formula's circuit.
//!
//! A document names its formula in a comment, and the switches are read from its cells. So a circuit that comes
//! back from a file, a link or an undo has them too.

use std::collections::BTreeSet;

use planeur::formula::{Circuit, Port};
use planeur::picture::{Mark, Raster};
use planeur::{Count, Document, Pattern, Rect, Result, message};

use super::Player;
use crate::action::{Action, Tool};
use crate::speed::Speed;

/// What starts the comment in which a circuit has its formula.
const FORMULA: &str = "Formula: ";

/// The longest that a run should take to reach the result.
const SECONDS_TO_RESULT: f64 = 5.0;

/// A switch or a lamp.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signal {
    /// The name that the formula gives it.
    pub name: String,
    /// Whether a switch is on, or a lamp has live cells.
    pub is_on: bool,
}

/// What a circuit shows.
#[derive(Clone, Debug)]
pub struct Signals {
    /// Its formula.
    pub formula: String,
    /// Its inputs, as they are at the start.
    pub switches: Vec<Signal>,
    /// Its outputs, as they are at the generation that is shown.
    pub lamps: Vec<Signal>,
    /// Whether the run has gone far enough for the lamps to show the result.
    pub has_result: bool,
}

#[derive(Default)]
pub struct Switchboard {
    /// The last formula that a document has named, and its circuit unless it is refused.
    formula: String,
    built: Option<Built>,
    /// How its switches are, if the start of the run is that circuit.
    setting: Option<Vec<bool>>,
    /// The switch that the pointer is pressed on.
    pressed: Option<usize>,
    /// The tool to go back to, once the circuit has gone.
    tool_before: Option<Tool>,
}

struct Built {
    circuit: Circuit,
    /// Its cells with every switch off, and with every switch on.
    cells: [Pattern; 2],
}

fn formula_of(document: &Document) -> Option<&str> {
    document.comments().iter().find_map(|line| line.strip_prefix(FORMULA))
}

impl Built {
    fn new(text: &str) -> Result<Built> {
        let circuit = Circuit::new(&text.parse()?)?;
        let inputs = circuit.formula().inputs().len();
        let cells = [false, true].map(|is_on| circuit.document(&vec![is_on; inputs]).pattern());
        Ok(Built { circuit, cells })
    }

    fn inputs(&self) -> &[String] {
        self.circuit.formula().inputs()
    }

    fn speed(&self) -> Speed {
        Speed::at_least(self.circuit.generation() as f64 / SECONDS_TO_RESULT)
    }

    /// An input may have several.
    fn windows(&self, input: usize) -> impl Iterator<Item = Rect> {
        self.circuit.inputs().iter().filter(move |port| port.index() == input).map(Port::window)
    }

    /// How the switches of a start are. It may have been edited, so long as most of the circuit is there.
    fn setting_of(&self, start: &Document) -> Option<Vec<bool>> {
        let [off, on] = &self.cells;
        let cells = start.pattern();
        if *start.generation() != 0 || off.intersection(&cells).population() * 2 < off.population()
        {
            return None;
        }
        let is_on = |input| self.windows(input).all(|at| cells.crop(&at) == on.crop(&at));
        Some((0..self.inputs().len()).map(is_on).collect())
    }

    fn with_switch(&self, mut cells: Pattern, input: usize, is_on: bool) -> Result<Pattern> {
        for window in self.windows(input) {
            let switch = self.cells[usize::from(is_on)].crop(&window);
            cells = cells.difference(&cells.crop(&window)).union(&switch)?;
        }
        Ok(cells)
    }
}

impl Switchboard {
    pub fn is_shown(&self) -> bool {
        self.shown().is_some()
    }

    fn shown(&self) -> Option<(&Built, &[bool])> {
        self.built.as_ref().zip(self.setting.as_deref())
    }
}

impl Player {
    /// The switches and the lamps, if it shows a circuit.
    pub fn signals(&self) -> Option<Signals> {
        let (built @ Built { circuit, .. }, setting) = self.switchboard.shown()?;
        let switches = built.inputs().iter().zip(setting);
        let lamp = |port: &Port| Signal { name: port.name().to_owned(), is_on: self.is_lit(port) };
        Some(Signals {
            formula: self.switchboard.formula.clone(),
            switches: switches.map(|(name, &is_on)| Signal { name: name.clone(), is_on }).collect(),
            lamps: circuit.outputs().iter().map(lamp).collect(),
            has_result: *self.generation() >= Count::from(circuit.generation()),
        })
    }

    fn is_lit(&self, lamp: &Port) -> bool {
        let window = lamp.window();
        !self.session.shown().excerpt(&window).pattern().crop(&window).is_empty()
    }

    /// Tints the windows of the switches and of the lamps. That of a lamp that is lit stands out.
    pub(super) fn mark_circuit(&self, raster: &mut Raster) {
        let Some((Built { circuit, .. }, _)) = self.switchboard.shown() else { return };
        for switch in circuit.inputs() {
            raster.mark(&switch.window(), Mark::Selected);
        }
        for lamp in circuit.outputs() {
            let mark = if self.is_lit(lamp) { Mark::Neighbour } else { Mark::Selected };
            raster.mark(&lamp.window(), mark);
        }
    }

    /// The document whose labels are drawn. From afar, a circuit has each name once, or they would hide it.
    pub(super) fn labelled(&self) -> Document {
        let heading = self.heading();
        if !self.switchboard.is_shown() || !self.camera.is_far() || self.annotator.is_some() {
            return heading.clone();
        }
        let mut names = BTreeSet::new();
        let repeats = heading.labels().iter().filter(|label| !names.insert(label.text()));
        repeats.fold(heading.clone(), Document::without_label)
    }

    /// Loads a formula's circuit with every switch off, and runs it.
    pub(super) fn open_circuit(&mut self, text: &str) -> Result<()> {
        let built = Built::new(text)?;
        let document = built.circuit.document(&[]);
        let text = formula_of(&document).unwrap_or_default().to_owned();
        let document = document.with_name(&text).with_stop(Some(built.circuit.generation().into()));
        let speed = built.speed();
        self.switchboard.built = Some(built);
        self.switchboard.formula = text;
        self.load(|session| session.load(document));
        self.leave_circuit();
        self.find_circuit();
        self.session.set_speed(speed);
        self.session.play();
        Ok(())
    }

    /// Starts again with one switch the other way. The view stays, and so do the edits of the start.
    pub(super) fn flip_switch(&mut self, input: usize) -> Result<()> {
        let Some((built, setting)) = self.switchboard.shown() else { return Ok(()) };
        let Some(is_on) = setting.get(input) else { return Ok(()) };
        let cells = built.with_switch(self.start().pattern(), input, !is_on)?;
        let stop = built.circuit.generation().into();
        self.session.restart(self.start().clone().with_pattern(cells).with_stop(Some(stop)));
        self.editor.select(None);
        self.session.play();
        Ok(())
    }

    /// Sees whether the start is a circuit, once the cells have changed.
    pub(super) fn find_circuit(&mut self) {
        let start = self.session.timeline().start();
        let board = &mut self.switchboard;
        let formula = formula_of(start);
        let is_another = formula.is_some_and(|text| text != board.formula);
        if is_another {
            board.formula = formula.unwrap_or_default().to_owned();
            board.built = Built::new(&board.formula).ok();
        }
        let is_life = start.rule() == Document::default().rule();
        let built = board.built.as_ref().filter(|_| formula.is_some() && is_life);
        board.setting = built.and_then(|built| built.setting_of(start));
        if is_another || board.setting.is_none() {
            self.leave_circuit();
        }
        self.enter_circuit();
    }

    /// Takes the tool with which a stray tap breaks nothing, and the circuit's speed unless one was chosen.
    fn enter_circuit(&mut self) {
        let Some((built, _)) = self.switchboard.shown() else { return };
        if self.switchboard.tool_before.is_none() {
            self.session.set_speed(self.chosen_speed.unwrap_or_else(|| built.speed()));
            self.switchboard.tool_before = Some(self.pointer.tool().unwrap_or(Tool::Draw));
            self.pointer.choose(Some(Tool::Pan));
        }
    }

    fn leave_circuit(&mut self) {
        if let Some(tool) = self.switchboard.tool_before.take() {
            self.session.set_speed(self.chosen_speed.unwrap_or_default());
            self.pointer.choose(Some(tool));
        }
    }

    /// Puts the result in words, in place of the notice that a run has come to its stop.
    pub(super) fn tell_result(&mut self) {
        let Some(Signals { lamps, has_result: true, .. }) = self.signals() else { return };
        let values = lamps.iter().map(|lamp| format!("{} = {}", lamp.name, u8::from(lamp.is_on)));
        self.session.tell(message!("view-result", lamps = Vec::from_iter(values).join(", ")));
    }

    /// Lets a tap on a switch flip it. Returns whether that is all that the action does.
    pub(super) fn steer_switches(&mut self, action: &Action) -> Result<bool> {
        match (action, self.switchboard.pressed) {
            (Action::Press(pixel, None), _) => {
                let is_free = matches!(self.tool(), Some(Tool::Draw | Tool::Pan));
                self.switchboard.pressed = self.switch_at(*pixel).filter(|_| is_free);
                return Ok(self.switchboard.pressed.is_some());
            }
            // It was a drag, which goes on as a move of the view.
            (Action::Point(pixel), Some(input)) if self.switch_at(*pixel) != Some(input) => {
                self.switchboard.pressed = None;
                self.obey(Action::Press(*pixel, Some(Tool::Pan)))?;
            }
            (Action::Release, Some(input)) => {
                self.switchboard.pressed = None;
                self.flip_switch(input)?;
            }
            (Action::Cancel, Some(_)) => self.switchboard.pressed = None,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The switch whose label is at a pixel, or else the nearest one that a fingertip would touch.
    fn switch_at(&self, pixel: [i64; 2]) -> Option<usize> {
        let (built, _) = self.switchboard.shown()?;
        if let Some(label) =
            self.viewport().label_at(&self.labelled(), pixel, self.camera.label_ratio())
        {
            return built.inputs().iter().position(|name| name == label.text());
        }
        let cell = self.viewport().cell_at(pixel);
        let reach = self.camera.fingertip();
        let distance = |port: &Port| {
            let middle = port.window().centre();
            (&middle.x - &cell.x).to_f64().hypot((&middle.y - &cell.y).to_f64())
        };
        let ports = built.circuit.inputs().iter();
        let nearest = ports.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let is_touched = distance(nearest) <= reach || nearest.window().covers(&(&cell).into());
        is_touched.then(|| nearest.index())
    }
}
