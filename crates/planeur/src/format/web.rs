//! Documents for the web: in a link, in a tag and in a page.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;

use super::codecs::rle_header::is_header;
use super::{Format, lines, malformed};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::{Catalogue, Language, Message, escaped};
use crate::base::text;
use crate::document::Document;
use crate::message;

/// What a link starts with: the version of its format. The rest is the text, gzipped, in base64url.
const VERSION: &str = "v1.";

/// A pattern of more runs than this is written as a quadtree, if that is shorter.
const MAX_RUNS: u64 = 1_000_000;

impl Document {
    /// The text that keeps everything: RLE, or macrocell if the cells are too many to list.
    ///
    /// # Errors
    /// Those of [`write`](Document::write).
    pub fn text(&self) -> Result<String> {
        self.write_lossless(|format| self.text_in(format))
    }

    pub(super) fn text_in(&self, format: Format) -> Result<String> {
        let mut text = Vec::new();
        self.write(format, &mut text)?;
        Ok(String::from_utf8(text).expect("the writers add only texts and ASCII"))
    }

    /// The document as what follows the `#` of a link, which [`Reader::link`](crate::Reader::link) reads.
    ///
    /// # Errors
    /// Those of [`write`](Document::write).
    pub fn link(&self) -> Result<String> {
        let mut bytes = Vec::new();
        self.write_lossless(|format| {
            bytes.clear();
            self.write_gzip(format, &mut bytes)
        })?;
        Ok(format!("{VERSION}{}", BASE64.encode(bytes)))
    }

    /// The HTML that shows the document in any page, beside planeur's script.
    ///
    /// # Errors
    /// Those of [`write`](Document::write).
    #[doc(hidden)]
    pub fn tag(&self) -> Result<String> {
        let text = String::from_iter(self.text()?.lines().map(|line| escaped(line) + "\n"));
        Ok(format!(
            "<script src=\"planeur.js\"></script>\n<planeur-life controls>\n{text}</planeur-life>\n"
        ))
    }

    /// The app as one HTML file that opens on the document. `script` is planeur's script.
    ///
    /// # Errors
    /// Those of [`write`](Document::write).
    #[doc(hidden)]
    pub fn page(&self, script: &str) -> Result<String> {
        let title = self.name().map_or_else(String::new, |name| escaped(name) + " · ");
        Ok(page(&title, &format!(" start=\"{}\"", self.link()?), script))
    }

    /// The app as one HTML file, for someone who has asked for no pattern.
    #[doc(hidden)]
    pub fn welcome_page(script: &str) -> String {
        page("", "", script)
    }

    fn write_lossless<T>(&self, mut write: impl FnMut(Format) -> Result<T>) -> Result<T> {
        let pattern = self.pattern();
        let repetitive = pattern.count_runs() > MAX_RUNS.max(pattern.bytes() * 8)
            && self.rule.embedded().is_none();
        match (!repetitive).then(|| write(Format::Rle)) {
            Some(Err(error)) if error.kind() != ErrorKind::Limit => Err(error),
            Some(Ok(written)) => Ok(written),
            _ => write(Format::Macrocell),
        }
    }
}

/// The app as one HTML file. The title and the attributes are HTML.
pub fn page(title: &str, attributes: &str, script: &str) -> String {
    let inert = [(Language::French, "fr"), (Language::English, "en")].map(|(language, tag)| {
        format!("<p lang=\"{tag}\">{}</p>", Catalogue::new(language).say(&message!("page-inert")))
    });
    let inert = inert.concat();
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <link rel=\"icon\" href=\"data:,\">\n<title>{title}planeur</title>\n\
         <noscript>{inert}</noscript>\n<planeur-app{attributes}></planeur-app>\n<script>{script}</script>\n</html>\n"
    )
}

/// What the fragment of every link of this version starts with: the first bytes of gzip.
const START: &str = "v1.H4s";

/// Whether a text is a link of the app, its fragment, or any other lone address.
#[doc(hidden)]
pub fn is_link(text: &str) -> bool {
    let mut words = text.trim_start().trim_start_matches('<').split_whitespace();
    let first = words.next().unwrap_or("");
    let is_address =
        ["https://", "http://", "file://"].iter().any(|start| first.starts_with(start));
    let fragment = first.rsplit('#').next().unwrap_or(first);
    // Mail may have broken it into lines, and prose above an RLE may start with an address.
    let is_whole = || !lines(text).any(is_header);
    is_address && words.next().is_none() || fragment.starts_with(START) && is_whole()
}

/// The bytes of the text that a link holds.
pub fn unpack(link: &str, memory: u64) -> Result<Vec<u8>> {
    let fragment = link.rsplit('#').next().unwrap_or(link).trim().trim_start_matches('<');
    let code = fragment.strip_prefix(VERSION).ok_or_else(|| malformed(message!("link-version")))?;
    // Mail and chat may break a long link into lines, or end it on a full stop.
    let code = code.replace(char::is_whitespace, "");
    let bytes = BASE64.decode(code.trim_end_matches(['.', ',', ')', '>', '='])).ok();
    let packed = bytes.filter(|bytes| bytes.starts_with(&[0x1f, 0x8b]));
    let packed = packed.ok_or_else(|| malformed(message!("link-damaged")))?;
    // A pattern that packs better than this is written as a quadtree.
    let most = text::most_unpacked(packed.len() as u64);
    match text::slurp(&packed[..], most.min(memory), |_| false) {
        Err(error) if error.kind() == ErrorKind::Memory && most < memory => Err(Error::new(
            ErrorKind::Limit,
            message!("link-too-large", limit = Message::bytes(most)),
        )),
        Err(error) if error.kind() == ErrorKind::Format => Err(malformed(message!("link-damaged"))),
        unpacked => unpacked,
    }
}
