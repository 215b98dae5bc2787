//! The same soups under many rules. This file says which rules; `run` gives a `SweepRow` for each.

mod row;
mod run;
mod table;

use rustc_hash::FxHashSet;

pub use self::row::{SoupFate, Specimen, SweepRow};
pub use self::table::SweepTable;
use crate::base::error::{Error, ErrorKind, Result};
use crate::message;
use crate::rule::Rule;
use crate::rule::space::RuleRange;
use crate::soup::split_mix;

/// The most rules that are taken from a range: all the totalistic ones without B0.
const MAX_SAMPLE: u128 = 1 << 17;

/// Some rules to compare by what their soups become.
///
/// ```
/// use planeur::{Progress, Search, Settings, SoupFate, Sweep};
///
/// let sweep = Sweep::new(["Seeds".parse()?, "Life".parse()?]);
/// let table = sweep.run(&Search::new(1), 0..20, &Settings::new(), &mut |_: &Progress| true)?;
/// let [life, seeds] = table.rows() else { unreachable!() };
/// assert_eq!(life.ships()[0].species.apgcode(), "xq4_153");
/// assert_eq!((seeds.share(SoupFate::Explodes), seeds.is_given_up()), (Some(1.0), true));
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sweep {
    rules: Vec<Rule>,
    /// How many rules those were drawn from.
    drawn_from: u128,
}

impl Sweep {
    /// The usual size of a sample.
    pub const SAMPLE: u64 = 100;

    /// These rules, each once.
    pub fn new(rules: impl IntoIterator<Item = Rule>) -> Sweep {
        let mut seen = FxHashSet::default();
        let is_new = |rule: &Rule| seen.insert((rule.to_string(), rule.fingerprint()));
        let rules = Vec::from_iter(rules.into_iter().filter(is_new));
        Sweep { drawn_from: rules.len() as u128, rules }
    }

    /// The rules that are one transition away from one of these, where B0 never changes. A totalistic step
    /// adds or removes a whole count.
    ///
    /// # Errors
    /// If a rule is not in B/S notation.
    pub fn neighbours(rules: &[Rule], is_totalistic: bool) -> Result<Sweep> {
        let near = rules.iter().map(|rule| rule.one_step_away(is_totalistic));
        Ok(Sweep::new(near.collect::<Result<Vec<_>>>()?.concat()))
    }

    /// So many of the rules that have all the transitions of `min` and only those of `max`, or all of them if they
    /// are no more. Each is as likely as any other, and a larger sample of a seed holds the smaller ones.
    ///
    /// # Errors
    /// If a rule is not in B/S notation, if no rule lies between the two, or if over 2^17 would be taken.
    pub fn between(
        [min, max]: &[Rule; 2],
        is_totalistic: bool,
        sample: u64,
        mut seed: u64,
    ) -> Result<Sweep> {
        let range = RuleRange::new(min, max, is_totalistic)?;
        let count = range.count().min(sample.into());
        if count > MAX_SAMPLE {
            return Err(Error::new(ErrorKind::Limit, message!("sweep-sample", limit = MAX_SAMPLE)));
        }
        let mut random = || u128::from(split_mix(&mut seed));
        let draws = std::iter::repeat_with(|| (random() << 64 | random()) % range.count());
        let mut seen = FxHashSet::default();
        let mut numbers =
            Vec::from_iter(draws.filter(|&number| seen.insert(number)).take(count as usize));
        numbers.sort_unstable();
        let rules = numbers.into_iter().map(|number| range.rule(number)).collect();
        Ok(Sweep { rules, drawn_from: range.count() })
    }

    /// The rules, in the order in which they are searched.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }
}
