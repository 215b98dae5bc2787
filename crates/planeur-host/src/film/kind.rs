//! The film that the name of a file asks for.

use std::path::{Path, PathBuf};

use planeur::{Message, message};

/// How a film is saved.
#[derive(Debug, PartialEq, Eq)]
pub enum FilmKind {
    /// In one file.
    Video(VideoKind),
    /// In a file for each frame.
    Frames(Numbering),
}

/// The kind of a video's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VideoKind {
    /// H.264, in MPEG-4.
    Mp4,
    /// VP9, in WebM.
    Webm,
}

/// The names of numbered frames, such as `f%03d.png`.
#[derive(Debug, PartialEq, Eq)]
pub struct Numbering {
    pub(super) folder: PathBuf,
    pub(super) before: String,
    digits: usize,
    pub(super) after: String,
    pub(super) is_svg: bool,
}

impl FilmKind {
    /// The film of the format that is `asked` for, or else of the path's extension. Any other picture has none.
    pub fn of(path: Option<&Path>, asked: Option<&str>) -> Result<Option<FilmKind>, Message> {
        let format = asked.or_else(|| path?.extension()?.to_str()).unwrap_or_default();
        Ok(match (&*format.to_ascii_lowercase(), path) {
            ("mp4", _) => Some(FilmKind::Video(VideoKind::Mp4)),
            ("webm", _) => Some(FilmKind::Video(VideoKind::Webm)),
            ("png", Some(path)) => Numbering::of(path, false)?.map(FilmKind::Frames),
            ("svg", Some(path)) => Numbering::of(path, true)?.map(FilmKind::Frames),
            ("gif", Some(path)) if Numbering::of(path, false)?.is_some() => {
                return Err(message!("frames-gif"));
            }
            _ => None,
        })
    }

    /// The format of its files.
    pub fn name(&self) -> &'static str {
        match self {
            FilmKind::Video(video) => video.name(),
            FilmKind::Frames(Numbering { is_svg: true, .. }) => "svg",
            FilmKind::Frames(_) => "png",
        }
    }
}

impl VideoKind {
    pub(super) fn name(self) -> &'static str {
        match self {
            VideoKind::Mp4 => "mp4",
            VideoKind::Webm => "webm",
        }
    }
}

impl Numbering {
    /// The numbering in the last part of a path, if it has one. There, `%%` stands for `%`.
    fn of(path: &Path, is_svg: bool) -> Result<Option<Numbering>, Message> {
        let Some(name) = path.file_name() else { return Ok(None) };
        let text = name.to_string_lossy();
        let (before, Some((digits, rest))) = up_to_number(&text) else { return Ok(None) };
        let (after, second) = up_to_number(rest);
        if second.is_some() || name.to_str().is_none() {
            return Err(message!("frames-name", name = &*text));
        }
        let folder = path.parent().map(Path::to_owned).unwrap_or_default();
        Ok(Some(Numbering { folder, before, digits, after, is_svg }))
    }

    /// The file of a frame.
    pub fn path(&self, frame: u64) -> PathBuf {
        let Numbering { folder, before, digits, after, .. } = self;
        folder.join(format!("{before}{frame:0digits$}{after}"))
    }
}

/// What a text says before its first number; then the digits of that number, and what follows it.
fn up_to_number(mut text: &str) -> (String, Option<(usize, &str)>) {
    let mut said = String::new();
    while let Some((plain, rest)) = text.split_once('%') {
        said += plain;
        if let Some(number) = number(rest) {
            return (said, Some(number));
        }
        said.push('%');
        text = rest.strip_prefix('%').unwrap_or(rest);
    }
    (said + text, None)
}

/// Reads `d`, `3d` or `03d`. Without the zero it is not the start of a word, as in `my%20design.png`.
fn number(text: &str) -> Option<(usize, &str)> {
    let (width, rest) = text.split_once('d')?;
    let is_width = width.len() <= 3 && width.bytes().all(|byte| byte.is_ascii_digit());
    let is_word = !width.starts_with('0') && rest.starts_with(char::is_alphabetic);
    (is_width && !is_word).then(|| (width.parse().unwrap_or(0), rest))
}
