//! Everything that a person can ask of a player.

use planeur::{Count, Document, Message, Point, Rect, State, Symmetry, message};

use crate::speed::Speed;
use crate::zooms::Zooms;

/// What dragging does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tool {
    /// Brings cells to life, or kills them if it starts on a live one.
    Draw,
    /// Kills cells.
    Erase,
    /// Selects a rectangle, or moves the cells of the selection that it starts in.
    Select,
    /// Moves the view.
    Pan,
}

impl Tool {
    /// Its name, for people.
    pub fn describe(self) -> Message {
        match self {
            Tool::Draw => message!("tool-draw"),
            Tool::Erase => message!("tool-erase"),
            Tool::Select => message!("tool-select"),
            Tool::Pan => message!("tool-pan"),
        }
    }
}

/// A request to a [`Player`](crate::Player). Pixels count from the top left of the view.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Action {
    /// Runs, or pauses; with `None`, whichever it is not doing.
    Play(Option<bool>),
    /// Places the cells that float, or else runs or pauses.
    Confirm,
    /// Advances by so many generations, or goes back if that is negative.
    Step(Count),
    /// Goes to a generation, later or earlier.
    GoTo(Count),
    /// Goes back to the first generation.
    Reset,
    /// Sets the speed.
    Speed(Speed),
    /// Goes so many speeds up, or down if that is negative.
    Faster(i32),

    /// Gives the view its size in pixels, and the sizes that a cell may have.
    Screen([u32; 2], Zooms),
    /// Moves the bottom edge of the view. The cells stay where they are, unless that hides some.
    Height(u32),
    /// Says whether cells are touched with a finger, and so should open larger.
    Fingers(bool),
    /// Says how many pixels of the screen make one of CSS, by which labels and fingertips are measured.
    PixelRatio(f64),
    /// Shows the whole grid, or all the cells.
    Fit,
    /// Shows these cells.
    Show(Rect),
    /// Zooms in by so many steps, or out if that is negative, at a pixel or else in the middle.
    Zoom(i32, Option<[i64; 2]>),
    /// Moves the view by so many pixels.
    Pan([i64; 2]),
    /// Moves the view by so many quarters of its size.
    Page([i64; 2]),
    /// Shows births, deaths and the cursor's neighbours, or stops; with `None`, whichever it is not doing.
    /// The pointer then only asks, until a tool is chosen.
    Why(Option<bool>),
    /// Colours cells by their age, with trails, or stops; with `None`, whichever it is not doing.
    Ages(Option<bool>),

    /// Chooses the tool; with `None`, the next one.
    Tool(Option<Tool>),
    /// Draws in the next of the rule's states.
    NextPen,
    /// Draws in this state.
    Pen(State),
    /// Starts a drag, with this tool or else the chosen one.
    Press([i64; 2], Option<Tool>),
    /// Moves the pointer, pressed or not.
    Point([i64; 2]),
    /// Ends a drag.
    Release,
    /// Ends a drag, and takes back what it did.
    Cancel,
    /// Takes the pointer off the view.
    Leave,

    /// Puts the cursor on a cell.
    Cursor(Point),
    /// Moves the cursor by so many cells.
    Move([i64; 2]),
    /// Moves the cursor, and stretches the selection with it.
    Stretch([i64; 2]),
    /// Brings the cursor's cell to life, or kills it.
    Flip,
    /// Selects all the live cells.
    SelectAll,
    /// Drops the selection and hides the cursor.
    Deselect,
    /// Copies the selection, or else everything.
    Copy,
    /// Copies the selection, and kills its cells.
    Cut,
    /// Makes a file's cells, or else those last copied, float at the cursor. The pointer and the cursor's
    /// actions then move them, and a click or [`Confirm`](Action::Confirm) places them.
    Paste(Option<Box<Document>>),
    /// Loads the file whose cells float, with its own rule and grid.
    OpenPaste,
    /// Makes a pattern float as a piece. A drag moves it and a [`Step`](Action::Step) changes its phase, until
    /// [`Confirm`](Action::Confirm) places it.
    Piece(Box<Document>),
    /// Makes the pointer and the cursor write labels and arrows, or stops that. So does choosing a tool.
    Annotate(bool),
    /// Gives this text to the last [spot](crate::Player::take_spot). A blank one removes its label.
    Label(String),
    /// Removes the arrow of that spot.
    RemoveArrow,
    /// Loads the circuit of a formula, and runs it to its result.
    Circuit(String),
    /// Flips the switch of this number, and runs the circuit again.
    Switch(usize),
    /// Turns or flips the selection, or else everything.
    Transform(Symmetry),
    /// Fills the selection, or else the grid or the middle of the view, at random.
    Random,
    /// Kills every cell, and starts again from generation 0.
    Clear,
    /// Changes the rule or the grid: this is the document as [`Reader::adopt`](planeur::Reader::adopt) made it.
    Adapt(Box<Document>),
    /// Starts afresh from another document. Undo goes back to the last one.
    Load(Box<Document>),
    /// Loads a drawing as [`Player::edits`](crate::Player::edits) gave it.
    Resume {
        /// Its start.
        start: Box<Document>,
        /// The later generations that were edited, in order.
        edits: Vec<Document>,
        /// The generation to show, if that is later still.
        later: Option<Box<Document>>,
        /// The cells to fit the view to.
        view: Option<Rect>,
    },
    /// Takes back the last edit, load or run.
    Undo,
    /// Does again what was undone.
    Redo,
    /// Notes that the document has been saved.
    Saved,
}

impl Action {
    /// What it has done, if it has changed cells, for someone who cannot see them.
    pub(crate) fn describe_edit(&self) -> Message {
        match self {
            Action::Transform(Symmetry::FlipX | Symmetry::FlipY) => message!("edit-flipped"),
            Action::Transform(_) => message!("edit-turned"),
            Action::Cut => message!("edit-cut"),
            Action::Random => message!("edit-random"),
            Action::Clear => message!("edit-cleared"),
            Action::Label(_) | Action::RemoveArrow => message!("edit-annotated"),
            Action::Circuit(_) | Action::Switch(_) => message!("edit-circuit"),
            Action::Undo => message!("edit-undone"),
            Action::Redo => message!("edit-redone"),
            Action::Load(_) | Action::Resume { .. } | Action::OpenPaste => message!("edit-loaded"),
            _ => message!("edit-other"),
        }
    }
}
