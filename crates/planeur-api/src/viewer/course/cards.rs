//! What the page shows of the course, of a homework and of a challenge.

use planeur::course::{self, Cell, Challenge, Homework, Piece, Region, RegionKind, Task};
use planeur::{Language, Result, Topology, gallery};
use serde::Serialize;

use super::subject::Subject;
use crate::refusal::Outcome;
use crate::viewer::call::Call;

/// A challenge in a list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Entry {
    id: String,
    /// Its homework's title and its own key, by which a hand-in knows it. Neither changes with the link.
    homework: String,
    key: String,
    title: String,
    /// The page to read after it.
    page: Option<String>,
}

fn entries(homework: &str, challenges: &[Challenge], language: Language) -> Vec<Entry> {
    let entry = |challenge: &Challenge| Entry {
        id: challenge.id().to_owned(),
        homework: homework.to_owned(),
        key: challenge.key(),
        title: challenge.title(language),
        page: challenge.page().map(String::from),
    };
    challenges.iter().map(entry).collect()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChapterCard {
    title: String,
    about: String,
    entries: Vec<Entry>,
}

pub fn contents(Call { viewer, .. }: &mut Call, (): ()) -> Outcome<Vec<ChapterCard>> {
    let card = |chapter: &course::Chapter| ChapterCard {
        title: viewer.say(&chapter.title()),
        about: viewer.say(&chapter.about()),
        entries: entries("", chapter.challenges(), viewer.speaker.language()),
    };
    Ok(course::chapters().iter().map(card).collect())
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomeworkCard {
    link: String,
    title: String,
    entries: Vec<Entry>,
}

impl HomeworkCard {
    pub fn new(homework: &Homework, language: Language) -> HomeworkCard {
        HomeworkCard {
            link: homework.link(),
            title: homework.title().to_owned(),
            entries: entries(homework.title(), homework.challenges(), language),
        }
    }
}

/// The homework of a link or a page.
pub fn homework(Call { viewer, .. }: &mut Call, text: String) -> Outcome<HomeworkCard> {
    Ok(HomeworkCard::new(&Homework::read(&text)?, viewer.speaker.language()))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ChallengeCard {
    title: String,
    text: String,
    hints: Vec<String>,
    lesson: String,
    #[cfg_attr(
        test,
        ts(type = r#""predict" | "correct" | "build" | "parents" | "choose" | "formula""#)
    )]
    task: &'static str,
    choices: Vec<String>,
    watch: Option<Sight>,
    /// A question with no picture has a board of no cells.
    size: [i64; 2],
    /// What the board is, unless it is a window on the plane.
    grid: Option<String>,
    /// There are none if the pupil may play anywhere.
    zones: Vec<[i64; 4]>,
    regions: Vec<GoalRegion>,
    labels: Vec<(Cell, String)>,
    arrows: Vec<(Cell, Cell)>,
    start: Vec<Cell>,
    target: Option<Vec<Cell>>,
    drawings: usize,
    max_cells: Option<u32>,
    stock: Vec<Stock>,
    switches: Vec<String>,
}

/// A pattern of the gallery to look at.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Sight {
    id: String,
    name: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GoalRegion {
    #[cfg_attr(test, ts(type = r#""clear" | "reach" | "keep" | "lamp""#))]
    kind: &'static str,
    area: [i64; 4],
}

impl GoalRegion {
    fn new((kind, region): (RegionKind, Region)) -> GoalRegion {
        let kind = match kind {
            RegionKind::Clear => "clear",
            RegionKind::Reach => "reach",
            RegionKind::Keep => "keep",
            RegionKind::Lamp => "lamp",
        };
        GoalRegion { kind, area: sides(&region) }
    }
}

/// The pieces of one kind that the pupil may place.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Stock {
    name: String,
    /// A piece that is not in the gallery has none.
    title: Option<String>,
    count: u32,
    cells: Vec<Cell>,
    /// It is 0 for a still life.
    last_phase: u32,
}

impl Stock {
    fn new(name: &str, count: u32, language: Language) -> Result<Stock> {
        let at_phase = |phase| Piece { name: name.to_owned(), phase, ..Piece::default() }.cells();
        let cells = at_phase(0)?;
        Ok(Stock {
            name: name.to_owned(),
            title: gallery_name(name, language),
            count,
            last_phase: if at_phase(1)? == cells { 0 } else { Piece::MAX_PHASE },
            cells: Vec::from_iter(cells),
        })
    }
}

fn gallery_name(id: &str, language: Language) -> Option<String> {
    let entry = gallery::entries().iter().find(|entry| entry.id() == id)?;
    Some(entry.name(language).to_owned())
}

fn sides(&Region { x, y, width, height }: &Region) -> [i64; 4] {
    [x, y, width, height]
}

fn owned(texts: Vec<&str>) -> Vec<String> {
    texts.into_iter().map(String::from).collect()
}

pub fn challenge(Call { viewer, .. }: &mut Call, subject: Subject) -> Outcome<ChallengeCard> {
    let challenge = subject.challenge()?;
    let language = viewer.speaker.language();
    let whole = challenge.board().region();
    let topology = challenge.board().topology();
    let is_drawn = !matches!(challenge.task(), Task::Choose | Task::Formula);
    let sight = |id: &str| Sight {
        id: id.to_owned(),
        name: gallery_name(id, language).unwrap_or_else(|| id.to_owned()),
    };
    let stock = challenge.pieces().iter().map(|(name, count)| Stock::new(name, *count, language));
    let labels = challenge.labels(language).into_iter().map(|(at, text)| (at, text.to_owned()));
    let zones = if challenge.zones().contains(&whole) { &[] } else { challenge.zones() };
    Ok(ChallengeCard {
        title: challenge.title(language),
        text: challenge.text(language),
        hints: owned(challenge.hints(language)),
        lesson: challenge.lesson(language),
        task: challenge.task().id(),
        choices: owned(challenge.choices(language)),
        watch: challenge.watch().map(sight),
        size: [whole.width, whole.height],
        grid: (topology != Topology::PLANE).then(|| viewer.say(&topology.describe())),
        zones: zones.iter().map(sides).collect(),
        regions: challenge.regions().into_iter().map(GoalRegion::new).collect(),
        labels: labels.collect(),
        arrows: challenge.arrows().to_vec(),
        start: challenge.start().iter().copied().collect(),
        target: challenge.target().cloned().map(Vec::from_iter),
        drawings: challenge.drawings().len(),
        max_cells: if is_drawn { challenge.max_cells() } else { Some(0) },
        stock: stock.collect::<Result<_>>()?,
        switches: owned(challenge.switches()),
    })
}
