//! What a pattern file holds.

mod alignment;
mod annotations;
mod file_kind;
mod stop;
mod wrap;

pub(crate) use self::annotations::{Annotations, Source};
pub use self::annotations::{Arrow, Label};
pub use self::file_kind::FileKind;
use crate::base::count::Count;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::geometry::Rect;
use crate::base::message::{Argument, Message};
use crate::base::parity::Parity;
use crate::message;
use crate::pattern::Pattern;
use crate::rule::{Ends, Rule, Topology};
use crate::soup::Soup;

/// A pattern with its rule, its grid, its generation and its notes.
///
/// A document comes from a [`Reader`](crate::Reader), from a string, or from a
/// [`Universe`](crate::Universe), and is saved with [`write`](Document::write).
///
/// ```
/// use planeur::{Document, Format};
///
/// let glider: Document = "!Name: Glider\n.O\n..O\nOOO".parse()?;
/// assert_eq!(glider.name(), Some("Glider"));
/// let mut rle = Vec::new();
/// glider.write(Format::Rle, &mut rle)?;
/// assert!(rle.ends_with(b"x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"));
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Document {
    pub(crate) cells: Cells,
    pub(crate) rule: Rule,
    pub(crate) topology: Topology,
    pub(crate) frame: Option<Rect>,
    pub(crate) generation: Count,
    pub(crate) name: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) comments: Vec<String>,
    pub(crate) annotations: Annotations,
    pub(crate) warnings: Vec<Message>,
    pub(crate) read_as: Option<FileKind>,
    pub(crate) skipped: Vec<Message>,
}

/// A soup stays a recipe, so that an engine can fill itself with no pattern in between.
#[derive(Clone, Debug)]
pub(crate) enum Cells {
    Pattern(Pattern),
    Soup(Soup),
}

impl Document {
    /// A pattern at generation 0 of Life on the plane.
    pub fn new(pattern: Pattern) -> Document {
        Document::default().with_pattern(pattern)
    }

    /// The cells.
    pub fn pattern(&self) -> Pattern {
        self.cells.pattern()
    }

    /// The rule.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// The plane or the grid.
    pub fn topology(&self) -> Topology {
        self.topology
    }

    /// The rule and its grid suffix, as a file spells them: `B3/S23:T33,13`.
    pub fn rule_and_grid(&self) -> String {
        format!("{}{}", self.rule, self.topology)
    }

    /// The rectangle that the pattern comes in: its finite grid, the whole of a plaintext picture or
    /// of a soup, or the room that the gallery gives it.
    pub fn frame(&self) -> Option<Rect> {
        self.topology.rect().or_else(|| self.frame.clone())
    }

    /// The generation that the pattern is at.
    pub fn generation(&self) -> &Count {
        &self.generation
    }

    /// Whether the background is alive at this generation, as it may be under a two-state rule with B0.
    /// The [`pattern`](Document::pattern) is then the dead cells.
    pub fn has_live_background(&self) -> bool {
        self.rule.states() == 2 && self.rule.phase(Parity::of(&self.generation)).inverted_before
    }

    /// Whether the grid is finite, with plain edges, and any piece of it evolves as it would elsewhere.
    #[doc(hidden)]
    pub fn runs_in_pieces(&self) -> bool {
        self.topology.rect().is_some()
            && self.topology.ends() != Ends::Twisted
            && !self.rule.depends_on_place()
    }

    /// The pattern's name.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Who found or built the pattern.
    pub fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    /// The comments, a line each. They are as the file had them, control characters too.
    pub fn comments(&self) -> &[String] {
        &self.comments
    }

    /// What the reader had to change or to leave out.
    pub fn warnings(&self) -> &[Message] {
        &self.warnings
    }

    /// What the reader took its file for, if it comes from one.
    #[doc(hidden)]
    pub fn read_as(&self) -> Option<FileKind> {
        self.read_as
    }

    /// Each part of that file that holds no cells and was not kept, such as a title.
    #[doc(hidden)]
    pub fn skipped(&self) -> &[Message] {
        &self.skipped
    }

    /// The generation and the population, in words.
    pub fn describe(&self) -> Message {
        let cells = message!("cells", count = self.pattern().population());
        message!("view-status", generation = &self.generation, cells = cells)
    }

    /// A generation and a population, in few words: a long number is rounded.
    #[doc(hidden)]
    pub fn describe_status(generation: &Count, population: Count) -> Message {
        message!(
            "view-status",
            generation = Argument::brief(generation.clone()),
            cells = message!("cells", count = Argument::brief(population))
        )
    }

    /// The rule and the grid, in words.
    #[doc(hidden)]
    pub fn describe_setting(&self) -> Message {
        message!("summary-setting", rule = self.rule.to_string(), grid = self.topology.describe())
    }

    /// The same, with the rule's name if it has one.
    #[doc(hidden)]
    pub fn describe_named_setting(&self) -> Message {
        message!("summary-setting", rule = self.rule.describe(), grid = self.topology.describe())
    }

    /// The document with other cells, and no frame of its own. Its labels and arrows stay where they are.
    #[must_use]
    pub fn with_pattern(self, pattern: Pattern) -> Document {
        Document { cells: Cells::Pattern(pattern), frame: None, ..self }
    }

    /// The document with a soup's cells drawn, so that [`pattern`](Document::pattern) is free.
    #[must_use]
    #[doc(hidden)]
    pub fn with_cells_drawn(self) -> Document {
        Document { cells: Cells::Pattern(self.pattern()), ..self }
    }

    /// The document under another rule. A state that this rule lacks, or by which it means something else,
    /// becomes alive or dead as it was, with a [warning](Document::warnings). Super keeps what History can hold.
    ///
    /// ```
    /// let marked: planeur::Document = "x = 3, y = 1, rule = LifeHistory\nABC!".parse()?;
    /// let plain = marked.with_rule("Life".parse()?);
    /// assert_eq!(plain.pattern(), planeur::Pattern::from_cells([(0, 0), (2, 0)]));
    /// # Ok::<(), planeur::Error>(())
    /// ```
    #[must_use]
    pub fn with_rule(mut self, rule: Rule) -> Document {
        if let Cells::Pattern(pattern) = &mut self.cells
            && !self.rule.keeps_states_under(&rule)
        {
            let converted = pattern.recoloured(|state| self.rule.state_under(&rule, state));
            if converted != *pattern {
                self.warnings.push(message!("states-dropped"));
                *pattern = converted;
            }
        }
        Document { rule, ..self }
    }

    /// The cells and their rule, at generation 0 on the plane.
    #[must_use]
    #[doc(hidden)]
    pub fn cells_alone(&self) -> Document {
        Document { cells: self.cells.clone(), rule: self.rule.clone(), ..Document::default() }
    }

    /// The document on another grid. The cells stay where they are, and must lie on it to be run.
    #[must_use]
    pub fn with_topology(self, topology: Topology) -> Document {
        Document { topology, ..self }
    }

    /// The document under another name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Document {
        Document { name: Some(name.into()), ..self }
    }

    /// The document with other comments, a line each.
    #[must_use]
    pub fn with_comments(self, comments: Vec<String>) -> Document {
        Document { comments, ..self }
    }

    /// The document with no name, no author, no comments, no labels and no arrows.
    #[must_use]
    #[doc(hidden)]
    pub fn without_notes(&self) -> Document {
        Document { name: None, author: None, comments: Vec::new(), ..self.clone() }
            .without_annotations()
    }

    /// Whether a [`Universe`](crate::Universe) can run it backwards.
    pub fn is_reversible(&self) -> bool {
        self.reversed_rule().is_some()
    }

    /// The rule that undoes its own, if there is one. A bounded grid loses the cells that leave it.
    pub(crate) fn reversed_rule(&self) -> Option<Rule> {
        let loses_cells = self.topology.ends() == Ends::Dead && self.topology != Topology::PLANE;
        self.rule.reversed().filter(|_| !loses_cells)
    }

    /// Refuses cells that do not fit the rule or the grid.
    pub(crate) fn check(&self) -> Result<()> {
        let Document { rule, topology, cells, .. } = self;
        if let Cells::Pattern(pattern) = cells {
            rule.check_state(pattern.highest_state().into())?;
        }
        if rule.fit(*topology)? != *topology
            || cells.extent().is_some_and(|extent| !topology.covers(&extent))
        {
            return Err(Error::new(
                ErrorKind::Topology,
                message!("grid-too-small", grid = topology.describe()),
            ));
        }
        Ok(())
    }
}

impl Cells {
    pub fn pattern(&self) -> Pattern {
        match self {
            Cells::Pattern(pattern) => pattern.clone(),
            Cells::Soup(soup) => soup.pattern(),
        }
    }

    /// A rectangle that holds every cell.
    pub fn extent(&self) -> Option<Rect> {
        match self {
            Cells::Pattern(pattern) => pattern.bounds(),
            Cells::Soup(soup) => Some(soup.frame()),
        }
    }

    /// The rule as these cells need it, which may be a simpler one.
    pub fn narrow(&self, rule: &Rule) -> Rule {
        rule.narrowed(|| match self {
            Cells::Pattern(pattern) => pattern.states(),
            Cells::Soup(_) => 0,
        })
    }

    /// Whether the cells lie close enough together for coordinates of 64 bits.
    pub fn is_listable(&self) -> bool {
        match self {
            Cells::Pattern(pattern) => pattern.is_listable(),
            Cells::Soup(_) => true,
        }
    }

    /// The number of leaves that listing the cells would visit.
    pub fn leaves(&self) -> u64 {
        match self {
            Cells::Pattern(pattern) => pattern.sum_over_leaves(|_| 1),
            Cells::Soup(soup) => soup.leaves(),
        }
    }

    /// Visits the cells in words: the offset from `corner`, the plane, and up to 64 cells of a row.
    /// The cells must be listable, and within reach of `corner`.
    pub fn words(
        &self,
        corner: &crate::base::geometry::Point,
        mut visit: impl FnMut(i64, i64, usize, u64),
    ) {
        match self {
            Cells::Soup(soup) => {
                let (dx, dy) = soup.frame().corner().relative_to(corner).unwrap_or_default();
                soup.words(|x, y, cells| visit(x + dx, y + dy, 0, cells));
            }
            Cells::Pattern(pattern) => pattern.words(corner, visit),
        }
    }
}

impl Default for Cells {
    fn default() -> Cells {
        Cells::Pattern(Pattern::default())
    }
}
