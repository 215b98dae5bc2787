//! The way in for every pattern: a file, a gallery entry or a soup.

mod recognise;
mod script;
mod template;

pub use self::template::Template;
use std::io::{self, Read};
use std::str::FromStr;
use std::sync::Arc;

use self::script::Origin;
use super::codecs::{apgcode, bitmap, lettering, rle};
use super::draft::Draft;
use super::draft::options::Options;
use super::draft::place::{Grid, Placement};
use super::web;
use crate::base::error::{Error, Result};
use crate::base::geometry::Rect;
use crate::base::message::Language;
use crate::base::text;
use crate::document::{Cells, Document};
use crate::gallery;
use crate::pattern::Pattern;
use crate::soup::Soup;

/// Makes [`Document`]s, with the rule and the grid that they give or with others.
///
/// ```
/// use planeur::{Grid, Reader};
///
/// let picture = ".....\n.OOO.\n.....\n.....";
/// let blinker = Reader::new().rule("HighLife").grid(Grid::Torus).read(picture.as_bytes())?;
/// assert_eq!(blinker.rule_and_grid(), "B36/S23:T5,4");
/// # Ok::<(), planeur::Error>(())
/// ```
#[derive(Default)]
pub struct Reader {
    pub(super) options: Options,
}

impl Reader {
    /// A reader that takes each pattern as it comes, and knows no rule files.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Uses this rule in place of the pattern's own. If it has a grid suffix, that grid too.
    #[must_use]
    pub fn rule(self, rule: impl Into<String>) -> Reader {
        Reader { options: Options { rule: Some(rule.into()), ..self.options } }
    }

    /// Uses this grid in place of any other. A pattern that it cannot hold is refused.
    #[must_use]
    pub fn grid(self, grid: impl Into<Grid>) -> Reader {
        Reader { options: Options { grid: Some(grid.into()), ..self.options } }
    }

    /// Takes this mark for the live cells of a typed grid, and all others for dead ones. For a PNG or
    /// a PBM picture it is `black` or `white`.
    #[must_use]
    pub fn alive(self, mark: impl Into<String>) -> Reader {
        Reader { options: Options { alive: Some(mark.into()), ..self.options } }
    }

    /// Takes squares of so many pixels for the cells of a picture. The middle pixel of each decides. Without
    /// this, a picture that seems to have three or more is refused.
    #[must_use]
    pub fn pixels(self, pixels: u32) -> Reader {
        Reader { options: Options { pixels: Some(pixels), ..self.options } }
    }

    /// Reads a file without the cells that its LifeViewer script would add. Otherwise such a file is refused.
    #[must_use]
    pub fn no_script(self) -> Reader {
        Reader { options: Options { no_script: true, ..self.options } }
    }

    /// Refuses a pattern that takes more bytes than this to read. The default is 4 GB.
    #[must_use]
    pub fn memory(self, bytes: u64) -> Reader {
        Reader { options: Options { memory: bytes, ..self.options } }
    }

    /// Asks `open` for the bytes of a `.rule` file, then of a `.table` or a `.tree`, when a rule is neither a notation nor a well-known
    /// name. It gets a bare file name, with no directory in it.
    #[must_use]
    pub fn rule_files(
        self,
        open: impl Fn(&str) -> io::Result<Vec<u8>> + Send + Sync + 'static,
    ) -> Reader {
        Reader { options: Options { rule_files: Some(Arc::new(open)), ..self.options } }
    }

    /// Reads a pattern in any format and any common encoding, compressed with gzip or not, or a link.
    ///
    /// # Errors
    /// If the input is not a pattern, is malformed, or passes a limit. The error gives the line.
    pub fn read(&self, input: impl Read) -> Result<Document> {
        let bytes = &text::slurp(input, self.options.memory, is_binary_format)?;
        #[cfg(feature = "workbooks")]
        if super::codecs::workbook::may_be_one(bytes) {
            let table = super::codecs::workbook::table(bytes, self.options.memory)?;
            let table = table.ok_or_else(|| super::malformed(crate::message!("workbook-empty")))?;
            let mut draft = Draft::new(&self.options, &table);
            draft.set_rule(None, None)?;
            draft.take_for(crate::document::FileKind::Workbook);
            super::codecs::typed::read(&mut draft, table.trim_end_matches('\n'))?;
            return draft.finish();
        }
        if bitmap::is_bitmap(bytes) {
            let mut draft = Draft::new(&self.options, "");
            bitmap::read(&mut draft, bytes)?;
            return draft.finish();
        }
        let text = text::decode(bytes)?;
        if web::is_link(&text) { self.link(&text) } else { self.parse_text(&text, Origin::File) }
    }

    /// The document that [`Document::link`] put into a link. It takes the whole link too.
    ///
    /// ```
    /// let reader = planeur::Reader::new();
    /// let link = format!("https://example.org/life.html#{}", reader.named("acorn")?.link()?);
    /// assert_eq!(reader.link(&link)?.name(), Some("Acorn"));
    /// # Ok::<(), planeur::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the link is damaged, of a later version, or unpacks out of all proportion, and those of [`read`](Reader::read).
    pub fn link(&self, link: &str) -> Result<Document> {
        let bytes = web::unpack(link, self.options.memory)?;
        self.parse_text(&text::decode(&bytes)?, Origin::Link)
    }

    fn parse_text(&self, text: &str, origin: Origin) -> Result<Document> {
        let mut draft = Draft::new(&self.options, text);
        draft.check_comment_lines()?;
        recognise::read(&mut draft)?;
        script::take_annotations(&mut draft);
        script::check(&mut draft, &self.options, origin)?;
        draft.finish()
    }

    /// A pattern of the [`gallery`], in its frame, the object that an apgcode names, or the pattern of a link.
    ///
    /// # Errors
    /// If there is no such pattern; the message then suggests a near one. If this reader's rule is
    /// malformed.
    pub fn named(&self, name: &str) -> Result<Document> {
        if apgcode::is_code(name) || web::is_link(name) {
            return self.read(name.as_bytes());
        }
        let entry = gallery::find(name).ok_or_else(|| gallery::unknown(name))?;
        let text = entry.text();
        let mut draft = Draft::new(&self.options, &text);
        rle::read(&mut draft, &text)?;
        script::take_annotations(&mut draft);
        draft.document.name = Some(entry.name(Language::English).to_owned());
        draft.document.author = entry.author().map(str::to_owned);
        draft.document.frame = Some(entry.frame());
        draft.document.read_as = None;
        draft.placement = Placement::Middle(entry.frame());
        draft.finish()
    }

    /// A document under this reader's rule and on its grid, where it has been given those. Cells that
    /// fall off the document's own grid are left out with a warning. States change as in [`Document::with_rule`].
    ///
    /// # Errors
    /// If this reader's rule is malformed, or does not go with the grid, or if this reader's grid is too small.
    pub fn adopt(&self, document: &Document) -> Result<Document> {
        let mut draft = Draft::new(&self.options, "");
        draft.adopt(document)?;
        draft.finish()
    }

    /// A pattern in a frame, as if it were read from a picture.
    ///
    /// # Errors
    /// If this reader's rule is malformed, or lacks one of the states.
    #[doc(hidden)]
    pub fn framed(&self, pattern: Pattern, frame: Rect) -> Result<Document> {
        let mut draft = Draft::new(&self.options, "");
        draft.set_rule(None, None)?;
        draft.document.rule.check_state(pattern.highest_state().into())?;
        draft.document.cells = Cells::Pattern(pattern);
        draft.document.frame = Some(frame.clone());
        draft.placement = Placement::Middle(frame);
        draft.finish()
    }

    /// Words in a font of 5 × 7 cells, with French accents. They are the document's name too.
    ///
    /// ```
    /// assert_eq!(planeur::Reader::new().text("L")?.pattern().population(), 11);
    /// # Ok::<(), planeur::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the font lacks a character, if there are none or over 10,000, or if this reader's rule is malformed.
    pub fn text(&self, words: &str) -> Result<Document> {
        let name = Vec::from_iter(words.split_whitespace()).join(" ");
        self.adopt(&Document::new(lettering::cells(words)?).with_name(name))
    }

    /// A soup, which is its own frame.
    ///
    /// # Errors
    /// If this reader's rule is malformed.
    pub fn soup(&self, soup: Soup) -> Result<Document> {
        let mut draft = Draft::new(&self.options, "");
        draft.set_rule(None, None)?;
        draft.document.cells = Cells::Soup(soup);
        draft.document.frame = Some(soup.frame());
        draft.placement = Placement::Fixed;
        draft.finish()
    }
}

fn is_binary_format(bytes: &[u8]) -> bool {
    #[cfg(feature = "workbooks")]
    if super::codecs::workbook::may_be_one(bytes) {
        return true;
    }
    bitmap::is_bitmap(bytes)
}

impl std::fmt::Debug for Reader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Options { rule, grid, memory, .. } = &self.options;
        write!(f, "Reader {{ rule: {rule:?}, grid: {grid:?}, memory: {memory}, .. }}")
    }
}

impl FromStr for Document {
    type Err = Error;

    /// Reads the text of a pattern file, or an apgcode.
    fn from_str(text: &str) -> Result<Document> {
        Reader::new().read(text.as_bytes())
    }
}
