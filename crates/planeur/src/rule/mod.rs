//! How cells change, and where they live.

pub(crate) mod blocks;
mod colors;
mod conversion;
pub(crate) mod extension;
mod file;
pub(crate) mod larger;
mod names;
mod notation;
mod place;
mod questions;
pub(crate) mod range;
mod record;
pub(crate) mod space;
mod states;
mod suffix;
pub(crate) mod table;
mod topology;
pub(crate) mod tree;
mod von_neumann;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use self::blocks::Blocks;
use self::extension::{Extension, States};
use self::larger::Larger;
pub(crate) use self::names::is_name;
pub(crate) use self::place::Site;
pub(crate) use self::questions::{Logic, Role};
pub(crate) use self::record::BARRED;
use self::table::{Neighbourhood, Table};
pub use self::topology::Topology;
pub(crate) use self::topology::{Ends, Seam};
use self::tree::Tree;
use crate::base::State;
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::{Argument, Language, Message};
use crate::base::parity::Parity;
use crate::message;

/// How a cell's next state follows from the cells around it.
///
/// A rule parses from any notation or well-known name of `docs/rules.md`, and displays in its
/// canonical spelling. The default is Conway's Life.
///
/// ```
/// use planeur::Rule;
///
/// assert_eq!("23/36".parse::<Rule>()?.to_string(), "B36/S23");
/// assert_eq!("Brian's Brain".parse::<Rule>()?.states(), 3);
/// assert_eq!("Life".parse::<Rule>()?, Rule::default());
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Rule(Arc<Definition>);

#[derive(PartialEq, Eq)]
struct Definition {
    name: String,
    states: u16,
    family: Family,
    /// The step from odd generations, if that is another. It is of the same family.
    odd: Option<Family>,
    colors: Vec<Option<[u8; 3]>>,
    /// What its file calls each state.
    state_names: Vec<Option<String>>,
    /// The text of a rule file that came inside a pattern file, and is saved with it.
    embedded: Option<String>,
    /// A hash of the lines that define the rule in its file, which its name does not tell.
    fingerprint: u64,
}

#[derive(Clone, PartialEq, Eq)]
enum Family {
    /// A table judges the cells in state 1. With more than two states, the dying ones decay.
    Table(Table),
    /// A table judges the cells in odd states, and the record gives the next state.
    History(Table, Neighbourhood, &'static Record),
    /// A table judges the cells in the states that the extension counts. Only some states may occur.
    Extended(Table, Neighbourhood, Extension, States),
    /// A weighted count over a wide neighbourhood judges the cells, and the dying ones decay.
    Larger(Arc<Larger>),
    /// A count of the nearest triangles judges the cells, and the dying ones decay.
    Triangles(Arc<Larger>),
    /// A list replaces each block of 2 × 2 cells.
    Blocks(Blocks),
    /// A decision tree gives the next state.
    Tree(Arc<Tree>),
}

/// How the stored cells stand to the real ones in one generation of a rule with B0, whose
/// background may be alive: the stored cells are those that differ from the background.
#[derive(Clone, Copy, Default)]
pub(crate) struct Phase {
    pub inverted_before: bool,
    pub inverted_after: bool,
}

/// Finds the bytes of a `.rule` file by its name, which has no directory in it.
pub(crate) type OpenRuleFile = dyn Fn(&str) -> std::io::Result<Vec<u8>> + Send + Sync;

/// Where `.rule` files come from.
#[derive(Clone, Copy)]
pub(crate) struct RuleFolder<'a> {
    /// It is `None` where there is no such folder, as in a web page.
    pub open: Option<&'a OpenRuleFile>,
    /// The most bytes that reading and compiling one may take.
    pub memory: u64,
}

/// The next state under a History rule, for a verdict of death and of life.
pub(crate) type Record = [[State; 7]; 2];
const HISTORY: Record = [[0, 2, 2, 4, 4, 4, 6], [1, 1, 1, 3, 3, 5, 6]];
pub(crate) const WALL: State = 6;

impl Definition {
    fn new(name: String, states: u16, family: Family) -> Definition {
        Definition {
            name,
            states,
            family,
            odd: None,
            colors: Vec::new(),
            state_names: Vec::new(),
            embedded: None,
            fingerprint: 0,
        }
    }
}

impl Rule {
    /// The number of states, from 2 to 256.
    pub fn states(&self) -> u16 {
        self.0.states
    }

    /// The red, green and blue that the rule gives to a state.
    pub fn color(&self, state: State) -> Option<[u8; 3]> {
        *self.0.colors.get(usize::from(state))?
    }

    /// Its notation, and beside it its name if it has a well-known one.
    pub fn describe(&self) -> Message {
        match names::of(&self.0.name) {
            Some(name) => {
                message!("rule-named", rule = self.to_string(), name = Argument::translated(name))
            }
            None => message!("as-is", value = self.to_string()),
        }
    }

    /// The well-known rules, each with its name in a language.
    pub fn well_known(language: Language) -> impl Iterator<Item = (&'static str, Rule)> {
        let names = names::ALL.iter().map(move |known| known.names[language as usize]);
        let others = names::others().map(|(name, _)| name);
        names.chain(others).filter_map(|name| Some((name, name.parse().ok()?)))
    }

    /// Resolves a rule with no grid suffix: an embedded file, a notation, a main name, a file, then
    /// any other name.
    pub(crate) fn resolve(text: &str, embedded: Option<&str>, folder: RuleFolder) -> Result<Rule> {
        let text = text.trim();
        let definition = if let Some(source) =
            embedded.filter(|source| file::name(source) == Some(text))
        {
            Definition {
                embedded: Some(source.trim_end().to_owned()),
                ..file::parse(text, source, folder)?
            }
        } else {
            match (notation::parse(text), names::find(text)) {
                (Ok(definition), _) => definition,
                (_, Some(source)) => match file::name(source) {
                    Some(name) => file::parse(name, source, folder)?,
                    None => return Rule::resolve(source, None, folder),
                },
                (Err(fault), None) => match (file::load(text, folder)?, names::find_other(text)) {
                    (Some(definition), _) => definition,
                    (None, Some(notation)) => {
                        notation::parse(&notation).map_err(|fault| unknown(text, fault, folder))?
                    }
                    (None, None) => return Err(unknown(text, fault, folder)),
                },
            }
        };
        Ok(Rule(Arc::new(definition)))
    }

    pub(crate) fn check_state(&self, state: u32) -> Result<()> {
        if state >= self.states().into() {
            let message = message!(
                "state-too-high",
                state = state,
                rule = self.to_string(),
                last = self.states() - 1
            );
            return Err(Error::new(ErrorKind::Rule, message));
        }
        Ok(())
    }

    fn family(&self) -> &Family {
        &self.0.family
    }

    /// The family with the step from an even or an odd generation.
    fn family_at(&self, generation: Parity) -> &Family {
        self.0.odd.as_ref().filter(|_| generation == Parity::Odd).unwrap_or(self.family())
    }

    /// The rule of the same name with other states and other steps.
    fn derived(&self, states: u16, derive: impl Fn(&Family) -> Family) -> Rule {
        let even = Definition::new(self.to_string(), states, derive(self.family()));
        Rule(Arc::new(Definition { odd: self.0.odd.as_ref().map(derive), ..even }))
    }

    pub(crate) fn embedded(&self) -> Option<&str> {
        self.0.embedded.as_deref()
    }

    pub(crate) fn fingerprint(&self) -> u64 {
        self.0.fingerprint
    }

    pub(crate) fn highest_state(&self) -> State {
        (self.states() - 1) as State
    }
}

/// The state after a verdict, when a cell that dies fades through the states above 1, up to `last`.
#[inline(always)]
pub(crate) fn decay(state: State, lives: bool, last: State) -> State {
    let faded = if (state == 0) | (state == last) { 0 } else { state.wrapping_add(1) };
    if (state <= 1) & lives { 1 } else { faded }
}

/// Why nothing fits `text`: its fault as a notation if it looks like one, else the missing file.
fn unknown(text: &str, fault: Option<Message>, folder: RuleFolder) -> Error {
    let left_out = ["Hutton32", "modJvN-32"].iter().any(|name| text.eq_ignore_ascii_case(name));
    let cause = match fault {
        _ if left_out => message!("rule-left-out", file = file::file_name(text)),
        Some(fault) => fault,
        None if folder.open.is_none() => message!("rule-unknown"),
        None => message!("rule-no-file", file = file::file_name(text)),
    };
    match names::nearest(text).join(", ") {
        names if names.is_empty() => invalid(text, cause),
        names => invalid(text, message!("rule-near", cause = cause, names = names)),
    }
}

fn invalid(rule: &str, cause: Message) -> Error {
    Error::new(ErrorKind::Rule, message!("rule-invalid", rule = rule, cause = cause))
}

impl Default for Rule {
    fn default() -> Rule {
        Rule(Arc::new(Definition::new("B3/S23".to_owned(), 2, Family::Table(Table::life()))))
    }
}

impl FromStr for Rule {
    type Err = Error;

    /// Reads a notation, a well-known name, or the whole text of a `.rule` file. For a grid suffix
    /// or a folder of rule files, see [`Reader`](crate::Reader).
    fn from_str(text: &str) -> Result<Rule> {
        let folder = RuleFolder { open: None, memory: crate::base::DEFAULT_MEMORY };
        match file::name(text) {
            Some(name) => Rule::resolve(name, Some(text), folder),
            None => Rule::resolve(text, None, folder),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.name)
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}
