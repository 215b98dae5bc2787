//! Run-length encoding.

use super::annotations;
use super::output::Output;
use super::plaintext::is_picture;
use super::rle_header::{Header, is_header, value};
use super::typed;
use crate::base::State;
use crate::base::count::Count;
use crate::base::error::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::text::UNREADABLE;
use crate::document::{Document, FileKind};
use crate::format::draft::Draft;
use crate::format::draft::brush::Brush;
use crate::format::draft::place::Placement;
use crate::format::{first_character, lines, rest_from, span, unindented};
use crate::message;
use crate::pattern::{Pattern, Run};
use crate::rule::Topology;

const LINE_WIDTH: usize = 70;

/// Whether a text is the data of a two-state pattern with no header.
pub fn is_bare_data(text: &str) -> bool {
    let (data, ended) = text.split_once('!').map_or((text, false), |(data, _)| (data, true));
    data.bytes()
        .all(|byte| matches!(byte, b'0'..=b'9' | b'b' | b'o' | b'$') || byte.is_ascii_whitespace())
        && (ended || has_counts(data))
}

/// Whether it is the data of a pattern of more states, up to its `!`.
pub fn is_lettered_data(text: &str) -> bool {
    let is_item = |byte: u8| byte.is_ascii_alphanumeric() || b".$ \n".contains(&byte);
    text.strip_suffix('!').is_some_and(|data| data.bytes().all(is_item))
}

/// Whether a text has a number that counts something. Rows of 0 and 1 have none.
fn has_counts(data: &str) -> bool {
    let first_digit = data.bytes().find(u8::is_ascii_digit);
    first_digit.is_some_and(|digit| digit != b'0')
        && data.contains(|c: char| c.is_ascii_alphabetic() || c == '$')
}

/// The rows of a picture that stands below a header in place of RLE: several, of equal length or as
/// many as the header says, with no `$`, no `!` and no count.
fn picture<'a>(data: &'a str, height: &Count) -> Option<&'a str> {
    if memchr::memchr2(b'$', b'!', data.as_bytes()).is_some() {
        return None;
    }
    let is_comment = |line: &str| line.starts_with('#') && line.contains(char::is_alphabetic);
    let first = lines(data).find(|line| !line.trim().is_empty() && !is_comment(line.trim()))?;
    let picture = rest_from(data, first).trim_end();
    let length = |row: &str| row.trim().chars().count();
    let rows = lines(picture).count();
    let is_even = lines(picture).all(|row| length(row) == length(first));
    (rows > 1 && (is_even || *height == Count::from(rows)) && !has_counts(picture))
        .then_some(picture)
}

pub fn read(draft: &mut Draft, body: &str) -> Result<()> {
    let embedded = memchr::memmem::find(body.as_bytes(), b"\n@RULE ");
    let (body, embedded) = embedded.map_or((body, None), |at| (&body[..at], Some(&body[at + 1..])));
    let header = lines(body).find(|line| is_header(line));
    let start = header.or_else(|| {
        lines(body).find(|line| !line.trim_start().starts_with('#') && !line.trim().is_empty())
    });
    let mut data = start.map_or("", |start| rest_from(body, start));
    let mut rule_text = None;
    let mut position = None;
    let mut opening = true;
    let above = &body[..body.len() - data.len()];
    for line in lines(above).map(unindented) {
        opening &= line.starts_with("#CXRLE");
        match line.strip_prefix('#') {
            Some(line) if opening => position = extension(draft, line)?.or(position),
            Some(line) if line.starts_with("r ") => rule_text = Some(line[1..].trim()),
            Some(line) => draft.note(line),
            None => {}
        }
    }
    let mut prose =
        lines(above).map(unindented).filter(|line| !line.is_empty() && !line.starts_with('#'));
    if let Some(first) = prose.next() {
        draft.skip(span(above, first, prose.last().unwrap_or(first)), message!("skipped-prose"));
    }
    let mut size_given = Rect::new(0, 0, 0, 0);
    if let Some(header) = header.and_then(|_| Header::parse(data)) {
        size_given = Rect::new(0, 0, header.width, header.height);
        rule_text = header.rule.or(rule_text);
        data = header.data;
    }
    draft.set_rule(rule_text, embedded)?;
    let picture = header.and_then(|_| picture(data, &size_given.height));
    // With more than two states, a picture's letters are those of RLE.
    let is_lettered =
        |picture: &str| draft.document.rule.states() > 2 && picture.contains(char::is_uppercase);
    if let Some(picture) = picture.filter(|picture| !is_lettered(picture)) {
        typed::read(draft, picture)?;
        if let Some(position) = position {
            draft.move_to(&position);
        }
        return Ok(());
    }
    draft.take_for(FileKind::Rle);
    draft.placement =
        if position.is_some() { Placement::Fixed } else { Placement::Centred(size_given) };
    let mut items = Items::new(draft, Dialect::of(draft, data));
    let trailer = match picture {
        Some(picture) => items.read_rows(draft, picture).map(|()| "")?,
        None => items.read(draft, data)?,
    };
    let brush = items.finish(draft)?;
    let is_followed = holds_pattern(trailer);
    for line in lines(trailer).map(str::trim).filter(|line| !line.is_empty()) {
        match line.strip_prefix('#').filter(|_| !is_followed) {
            Some(line) => draft.note(line),
            None => draft.comment(line),
        }
    }
    if let Some(start) = start.filter(|_| is_followed || header.is_some() && holds_pattern(above)) {
        draft.warn_of_others(start);
    }
    let corner = position.unwrap_or_default();
    draft.keep(brush, &corner)?;
    draft.corner = Some(corner);
    Ok(())
}

/// Whether the text before a header, or after a `!`, has another pattern in it.
fn holds_pattern(text: &str) -> bool {
    lines(text).map(str::trim).any(|line| {
        is_header(line)
            || ["[M2]", "#Life", "#MCell", "!Name:"].iter().any(|start| line.starts_with(start))
            || is_bare_data(line) && line.contains('o') && line.contains(['$', '!'])
            || line.contains(['O', '*']) && line.contains('.') && line.chars().all(is_picture)
    })
}

/// Reads a `#CXRLE` line, and returns its position if it has one.
fn extension(draft: &mut Draft, line: &str) -> Result<Option<Point>> {
    let field = |key| line.find(key).and_then(|at| value(&line[at..], key));
    if let Some(text) = field("Gen") {
        draft.set_generation(text.split_whitespace().next().unwrap_or(text))?;
    }
    let position = |text: &str| {
        let (x, rest) = text.split_once(',')?;
        Some(Point { x: x.parse().ok()?, y: rest.split_whitespace().next()?.parse().ok()? })
    };
    field("Pos")
        .map(|text| {
            position(text)
                .ok_or_else(|| draft.fault(text, message!("position-malformed", text = text)))
        })
        .transpose()
}

/// The ways in which letters stand for states.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Usual,
    /// `B` and `O` for `b` and `o`.
    Capitals,
    /// Prefixes from `a` on, and states that are too high become 1. The list swaps some states.
    MCell(&'static [(State, State)]),
}

impl Dialect {
    fn of(draft: &Draft, data: &str) -> Dialect {
        let cells = || {
            lines(data)
                .filter(|line| !line.trim_start().starts_with('#'))
                .flat_map(str::bytes)
                .take_while(|&byte| byte != b'!')
        };
        let capitals = draft.document.rule.states() == 2
            && cells().all(|byte| !byte.is_ascii_alphabetic() || matches!(byte, b'B' | b'O'))
            && cells().any(|byte| byte == b'O');
        if capitals { Dialect::Capitals } else { Dialect::Usual }
    }
}

/// Reads counts and tags. A count may go on from one piece of data to the next.
pub struct Items<'a> {
    brush: Brush,
    dialect: Dialect,
    count: u64,
    /// The data read last, for the error if it ends on a count.
    last: &'a str,
}

impl<'a> Items<'a> {
    pub fn new(draft: &Draft, dialect: Dialect) -> Items<'a> {
        Items { brush: draft.brush(), dialect, count: 0, last: "" }
    }

    /// Paints up to the `!` or the end of the data, and returns what follows.
    pub fn read(&mut self, draft: &mut Draft, data: &'a str) -> Result<&'a str> {
        self.last = data;
        let bytes = data.as_bytes();
        let has_short_runs = self.dialect == Dialect::Usual && draft.document.rule.states() == 2;
        let mut at = 0;
        loop {
            if has_short_runs && self.count == 0 {
                let taken = self.brush.short_runs(&bytes[at..]);
                at += taken.map_err(|error| error.at(draft.text, first_character(&data[at..])))?;
            }
            let Some(&byte) = bytes.get(at) else { return Ok("") };
            let item = &data[at..];
            at += 1;
            let painted = match byte {
                b'0'..=b'9' => {
                    self.count = self.count.saturating_mul(10).saturating_add((byte - b'0').into());
                    continue;
                }
                b' ' | b'\t' | b'\n' => continue,
                _ if item.starts_with(UNREADABLE) => {
                    at += UNREADABLE.len_utf8() - 1;
                    continue;
                }
                b'#' => {
                    let line = lines(&item[1..]).next().unwrap_or_default();
                    draft.note(line);
                    at += line.len();
                    continue;
                }
                b'!' => {
                    self.count = 0;
                    return Ok(&item[1..]);
                }
                b'$' => {
                    self.brush.go_to(0, self.brush.y().saturating_add_unsigned(self.count.max(1)))
                }
                _ => self.tag(draft, item).and_then(|(state, length)| {
                    at += length - 1;
                    self.brush.run(self.count.max(1), state)
                }),
            };
            self.count = 0;
            painted.map_err(|error| {
                let start = data[..data.len() - item.len()]
                    .trim_end_matches(|c: char| c.is_ascii_digit())
                    .len();
                error.at(
                    draft.text,
                    &data[start..data.len() - item.len() + first_character(item).len()],
                )
            })?;
        }
    }

    /// Paints data in which the end of a line stands for `$`.
    fn read_rows(&mut self, draft: &mut Draft, rows: &'a str) -> Result<()> {
        for (y, row) in (0..).zip(lines(rows)) {
            self.brush.go_to(0, y)?;
            self.read(draft, row)?;
        }
        Ok(())
    }

    /// The state that the tag at the start of `item` stands for, and the tag's length.
    fn tag(&self, draft: &Draft, item: &str) -> Result<(State, usize)> {
        let first_prefix = if matches!(self.dialect, Dialect::MCell(_)) { b'a' } else { b'p' };
        let letter = |byte: u8| u32::from(byte - b'A') + 1;
        let (state, length) = match item.as_bytes()[0] {
            tag @ (b'B' | b'O') if self.dialect == Dialect::Capitals => (u32::from(tag == b'O'), 1),
            tag @ b'A'..=b'X' => (letter(tag), 1),
            prefix if (first_prefix..first_prefix + 10).contains(&prefix) => {
                let rest = item[1..].trim_start();
                match rest.bytes().next() {
                    Some(tag @ b'A'..=b'X') => (
                        24 * u32::from(prefix - first_prefix + 1) + letter(tag),
                        item.len() - rest.len() + 1,
                    ),
                    _ => (1, 1),
                }
            }
            b'b' | b'.' => (0, 1),
            b'o' | b'z' => (1, 1),
            _ => {
                return Err(crate::format::malformed(message!(
                    "character-unexpected",
                    character = first_character(item)
                )));
            }
        };
        let rule = &draft.document.rule;
        let state = match self.dialect {
            Dialect::MCell(swaps) => {
                let state = swaps
                    .iter()
                    .find(|swap| u32::from(swap.0) == state)
                    .map_or(state, |swap| swap.1.into());
                if state < rule.states().into() { state } else { 1 }
            }
            _ => rule.check_state(state).map(|()| state)?,
        };
        Ok((state as State, length))
    }

    pub fn finish(self, draft: &Draft) -> Result<Brush> {
        if self.count == 0 {
            return Ok(self.brush);
        }
        let end = self.last.trim_end();
        let digits = &end[end.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
        Err(draft.fault(digits, message!("rle-truncated", count = self.count.to_string())))
    }
}

pub fn write(document: &Document, pattern: &Pattern, out: &mut Output) -> Result<()> {
    let Rect { x, y, width, height } = match pattern.bounds() {
        // LifeViewer ignores the position and the generation, and takes the first cell for an even one.
        Some(bounds) if document.rule.has_even_grids() && document.topology == Topology::PLANE => {
            document.aligned_window(&bounds, &document.even_cell())
        }
        bounds => bounds.unwrap_or(Rect::new(0, 0, 0, 0)),
    };
    let generation = if document.generation > 0 {
        format!(" Gen={}", document.generation)
    } else {
        String::new()
    };
    out.line(&format!("#CXRLE Pos={x},{y}{generation}"))?;
    out.title(document, ["#N ", "#O "])?;
    annotations::write(document, &Rect::new(&x, &y, &width, &height), "#C ", out)?;
    out.line(&format!("x = {width}, y = {height}, rule = {}", document.rule_and_grid()))?;
    let mut lines = Lines { out, used: 0, two_states: document.rule.states() == 2 };
    let mut cursor = (0, 0);
    pattern.runs(&Point { x, y }, |Run { x, y, length, state }| {
        if y > cursor.1 {
            lines.item(y - cursor.1, *b"$")?;
            cursor.0 = 0;
        }
        if x > cursor.0 {
            lines.cells(x - cursor.0, 0)?;
        }
        cursor = (x + length, y);
        lines.cells(length, state)
    })?;
    lines.item(1, *b"!")?;
    out.line("")?;
    document.rule.embedded().map_or(Ok(()), |source| out.line(source))
}

/// Writes items, and breaks lines between them.
struct Lines<'a, 'b> {
    out: &'a mut Output<'b>,
    used: usize,
    two_states: bool,
}

impl Lines<'_, '_> {
    #[inline(always)]
    fn cells(&mut self, count: i64, state: State) -> Result<()> {
        match state {
            _ if self.two_states => self.item(count, [b"bo"[usize::from(state)]]),
            0 => self.item(count, *b"."),
            1..=24 => self.item(count, [b'A' + state - 1]),
            _ => self.item(count, [b'o' + (state - 1) / 24, b'A' + (state - 1) % 24]),
        }
    }

    /// A soup's runs are short and unpredictable, so below 100 this does not branch on the count.
    #[inline(always)]
    fn item<const TAG: usize>(&mut self, count: i64, tag: [u8; TAG]) -> Result<()> {
        let short = usize::from(count > 1) + usize::from(count > 9);
        let digits = if count < 100 { short } else { count.ilog10() as usize + 1 };
        // As in Golly, a tag of a rule with more states needs room for two letters.
        if self.used + digits + if self.two_states { 1 } else { 2 } > LINE_WIDTH {
            self.out.line("")?;
            self.used = 0;
        }
        self.used += digits + TAG;
        if count < 100 {
            let tens = b'0' + count as u8 / 10;
            let units = b'0' + count as u8 % 10;
            self.out.push([std::hint::select_unpredictable(count > 9, tens, units), units], digits);
        } else {
            self.out.word(itoa::Buffer::new().format(count));
        }
        self.out.push(tag, TAG);
        Ok(())
    }
}
