//! Counting objects, by their apgcodes and their names.

mod figures;
mod split;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use self::figures::{Figures, speed};
use self::split::split;
use crate::base::error::Result;
use crate::base::isometry::Isometry;
use crate::base::message::{Argument, Language, Message};
use crate::engine::Work;
use crate::format::apgcode;
use crate::message;
use crate::object::Watch;
use crate::object::isolated::CELL_WORK;
use crate::object::periodic::{Object, Placed};
use crate::rule::Rule;
use crate::rule::table::{Neighbourhood, Table};

/// Life's commonest objects. A line has an apgcode, then the singular and the plural in each language.
const NAMES: &str = include_str!("names.tsv");

/// The most kinds of object that a sentence lists.
const MAX_LISTED: usize = 8;

/// One kind of object.
#[derive(Clone, Debug, Eq)]
pub struct Species {
    apgcode: Arc<str>,
    names: Option<[&'static str; 4]>,
    rule: Rule,
}

/// The rule only serves to run it, so the censuses of two rules can be compared.
impl PartialEq for Species {
    fn eq(&self, other: &Species) -> bool {
        self.apgcode == other.apgcode && self.names == other.names
    }
}

impl Species {
    pub(super) fn new(apgcode: Arc<str>, rule: &Rule) -> Species {
        let names = if rule.is_life() { NAMES } else { "" };
        let line = names.lines().find_map(|line| line.strip_prefix(&*apgcode)?.strip_prefix('\t'));
        Species {
            names: line.and_then(|line| Vec::from_iter(line.split('\t')).try_into().ok()),
            apgcode,
            rule: rule.clone(),
        }
    }

    /// Catagolue's code for it, the same in every phase and orientation: `xq4_153` for the glider.
    pub fn apgcode(&self) -> &str {
        &self.apgcode
    }

    /// Its name, if it is one of Life's common objects.
    pub fn name(&self, language: Language) -> Option<&'static str> {
        self.names.map(|names| names[2 * language as usize])
    }

    /// Whether it moves.
    pub fn is_ship(&self) -> bool {
        self.apgcode.starts_with("xq")
    }

    /// Its name or else its code, in the singular or the plural.
    pub(super) fn called(&self, plural: bool) -> Argument {
        let names = self
            .names
            .map(|names| Argument::translated([0, 2].map(|at| names[at + usize::from(plural)])));
        names.unwrap_or_else(|| self.apgcode().into())
    }
}

/// How many objects there are of each kind, the commonest first.
pub type Census = Vec<(Species, u64)>;

pub fn sorted(counts: impl IntoIterator<Item = (Arc<str>, u64)>, rule: &Rule) -> Census {
    let mut counts = Vec::from_iter(counts);
    counts.sort_unstable_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
    counts.into_iter().map(|(apgcode, count)| (Species::new(apgcode, rule), count)).collect()
}

/// A census in words: "8 blocks, 6 gliders and 1 boat".
pub fn describe(census: &[(Species, u64)]) -> Message {
    let (listed, rest) =
        census.split_at(if census.len() > MAX_LISTED { MAX_LISTED - 1 } else { census.len() });
    let others = (!rest.is_empty()).then(|| {
        message!("census-others", count = rest.iter().map(|(_, count)| count).sum::<u64>())
    });
    let items = listed.iter().map(|(species, count)| {
        message!("census-item", count = *count, name = species.called(*count > 1))
    });
    let mut items = Vec::from_iter(items.chain(others));
    let last = items.pop().unwrap_or_else(|| message!("census-nothing"));
    match items
        .into_iter()
        .reduce(|first, second| message!("list-comma", first = first, second = second))
    {
        Some(first) => message!("list-and", first = first, second = last),
        None => last,
    }
}

/// Gives objects their apgcodes, under a rule for which those have a meaning.
pub struct ApgcodeCache {
    table: Table,
    /// The symmetries that the rule has.
    symmetries: Vec<Isometry>,
    /// The cells that touch a cell, as bits of the table's index.
    neighbourhood: Neighbourhood,
}

impl ApgcodeCache {
    pub fn new(rule: &Rule) -> Option<ApgcodeCache> {
        let table = rule.truth_table()?;
        let neighbourhood =
            if table.is_hexagonal() { Neighbourhood::Hexagonal } else { Neighbourhood::Moore };
        Some(ApgcodeCache { table, symmetries: rule.symmetries(), neighbourhood })
    }

    pub fn is_hexagonal(&self) -> bool {
        self.neighbourhood == Neighbourhood::Hexagonal
    }

    /// The shortest code, then the first in ASCII order, over every phase and orientation.
    pub fn apgcode(&self, object: &Object, watch: Watch) -> Result<Arc<str>> {
        let mut code = String::new();
        for phase in &object.phases {
            for symmetry in &self.symmetries {
                let view = apgcode::strips(phase.iter().map(|cell| symmetry.apply(cell.x, cell.y)));
                if code.is_empty() || (view.len(), &view) < (code.len(), &code) {
                    code = view;
                }
                watch(CELL_WORK * phase.len() as Work)?;
            }
        }
        let code = match object.period() {
            period if object.is_ship() => format!("xq{period}_{code}"),
            1 => format!("xs{}_{code}", object.phases[0].len()),
            period => format!("xp{period}_{code}"),
        };
        Ok(code.into())
    }

    pub fn split(&self, object: &Object, watch: Watch) -> Result<Vec<Object>> {
        split(object, &self.table, self.neighbourhood, watch)
    }

    /// The apgcodes of the parts that an object splits into.
    pub fn parts<'a>(&self, object: &'a Object, watch: Watch) -> Result<&'a [Arc<str>]> {
        if let Some(parts) = object.parts.get() {
            return Ok(parts);
        }
        let parts = self.split(object, watch)?;
        let codes = parts.iter().map(|part| self.apgcode(part, watch)).collect::<Result<_>>()?;
        Ok(object.parts.get_or_init(|| codes))
    }

    pub fn census(&self, objects: &[Placed], rule: &Rule, watch: Watch) -> Result<Census> {
        let mut counts = FxHashMap::default();
        for placed in objects {
            for apgcode in self.parts(&placed.object, watch)? {
                *counts.entry(apgcode.clone()).or_default() += 1;
            }
        }
        Ok(sorted(counts, rule))
    }
}
