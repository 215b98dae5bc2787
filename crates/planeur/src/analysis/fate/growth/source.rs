//! What makes a pattern grow, by name.

use crate::analysis::census::{self, Census, Species, speed};
use crate::base::message::Message;
use crate::message;
use crate::object::cells::Offset;
use crate::object::periodic::Placed;

/// The kinds of [`GrowthSource`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum GrowthKind {
    /// It stays in place, and emits ships.
    Gun,
    /// It moves, and leaves objects of which some stay in place.
    Puffer,
    /// It moves, and emits only ships.
    Rake,
    /// It lengthens a band that does not fall into separate objects.
    Stretcher,
}

impl GrowthKind {
    pub(crate) const ALL: [GrowthKind; 4] =
        [GrowthKind::Gun, GrowthKind::Puffer, GrowthKind::Rake, GrowthKind::Stretcher];
}

impl std::fmt::Display for GrowthKind {
    /// Writes the name that JSON uses, such as `gun`.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(["gun", "puffer", "rake", "stretcher"][*self as usize])
    }
}

/// A gun, a puffer, a rake or a stretcher.
///
/// ```
/// use planeur::{GrowthKind, Reader};
///
/// let fate = Reader::new().named("space-rake")?.identify()?;
/// let rake = &fate.sources()[0];
/// assert_eq!((rake.kind(), rake.period()), (GrowthKind::Rake, 20));
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GrowthSource {
    pub(crate) kind: GrowthKind,
    pub(crate) period: u64,
    pub(crate) displacement: (i64, i64),
    pub(crate) output: Option<Census>,
}

/// A source as a proof finds it. A stretcher has no output.
pub struct Emitter {
    pub period: i64,
    pub displacement: Offset,
    pub output: Vec<Placed>,
}

impl GrowthSource {
    pub(crate) fn new(emitter: &Emitter, output: Option<Census>) -> GrowthSource {
        let kind = match emitter.displacement {
            _ if emitter.output.is_empty() => GrowthKind::Stretcher,
            (0, 0) => GrowthKind::Gun,
            _ if emitter.output.iter().all(|placed| placed.object.is_ship()) => GrowthKind::Rake,
            _ => GrowthKind::Puffer,
        };
        let (dx, dy) = emitter.displacement;
        GrowthSource {
            kind,
            period: emitter.period as u64,
            displacement: (dx.into(), dy.into()),
            output: output.filter(|_| kind != GrowthKind::Stretcher),
        }
    }

    /// Which kind of source it is.
    pub fn kind(&self) -> GrowthKind {
        self.kind
    }

    /// Its own period, whatever the periods of what it leaves.
    pub fn period(&self) -> u64 {
        self.period
    }

    /// How far it moves in that period, along x and y. For a stretcher, that is its faster end.
    pub fn displacement(&self) -> (i64, i64) {
        self.displacement
    }

    /// What it leaves in each period, unless it is a stretcher or the rule has no census.
    pub fn output(&self) -> Option<&[(Species, u64)]> {
        self.output.as_deref()
    }

    /// In words: "a gun of period 30, which emits 1 glider a period".
    pub fn describe(&self) -> Message {
        let source = match self.kind {
            GrowthKind::Gun => message!("source-gun"),
            GrowthKind::Puffer => message!("source-puffer"),
            GrowthKind::Rake => message!("source-rake"),
            GrowthKind::Stretcher => message!("source-stretcher"),
        };
        let source =
            source.with("period", self.period).with("speed", speed(self.displacement, self.period));
        let Some(output) = self.output() else { return source };
        let phrase = match self.kind {
            GrowthKind::Puffer => message!("source-leaves"),
            _ => message!("source-emits"),
        };
        phrase.with("source", source).with("output", census::describe(output))
    }
}
