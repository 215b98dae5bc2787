//! Videos, by the `ffmpeg` on the path.
//!
//! It is given raw pixels through a pipe, and writes a temporary file, as it must go back to put the index
//! first. So it never sees a user's file name or text, which it would read as options, protocols or filters.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use planeur::picture::{Figure, Film};
use planeur::{Budget, Error, ErrorKind, Message, Progress, Result, message};

use super::kind::VideoKind;
use crate::temporary::{Process, Temporary};

const PROGRAM: &str = "ffmpeg";

/// The longest side that browsers decode.
const MAX_SIDE: u32 = 8_192;

/// About the memory that an encoder takes for each pixel of a frame, with the threads of `OUTPUT`.
const PIXEL_BYTES: u64 = 200;

/// The only pixels that every player takes, converted as they are tagged. Players guess at untagged colours.
const COLORS: &str = "scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd+full_chroma_inp,\
    format=yuv420p,setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";

const INPUT: &str = "-hide_banner -loglevel error -y -f rawvideo -pixel_format rgba";
const OUTPUT: &str = "-pix_fmt yuv420p -threads 4";

/// The time between two looks at whether it has finished.
const POLL: Duration = Duration::from_millis(5);

/// How many of its lines a failure quotes. The first give the cause, and the rest what follows from it.
const QUOTED_LINES: usize = 3;

impl VideoKind {
    fn encoder(self) -> &'static str {
        match self {
            VideoKind::Mp4 => "libx264",
            VideoKind::Webm => "libvpx-vp9",
        }
    }

    /// A quality at which no edge rings, and an index at the start, so that it plays while it loads.
    fn options(self) -> &'static str {
        match self {
            VideoKind::Mp4 => "-crf 14 -preset veryfast -tune animation -movflags +faststart",
            VideoKind::Webm => "-crf 16 -b:v 0 -cpu-used 5 -row-mt 1 -lag-in-frames 10",
        }
    }
}

/// An `ffmpeg` that is there, and can make one kind of video.
pub struct Ffmpeg(VideoKind);

impl Ffmpeg {
    /// Looks for it, before any long work is done.
    pub fn find(kind: VideoKind) -> Result<Ffmpeg> {
        let asked = Command::new(PROGRAM).args(["-hide_banner", "-encoders"]).output();
        let answer = asked.map_err(not_started)?;
        if !answer.status.success() {
            return Err(failed(answer.status, &answer.stderr));
        }
        let list = String::from_utf8_lossy(&answer.stdout);
        // One that gives no list is left to try.
        if list.contains("Encoders:") && !list.split(' ').any(|word| word == kind.encoder()) {
            let cause = message!("ffmpeg-encoder", encoder = kind.encoder(), kind = kind.name());
            return Err(refusal(io::ErrorKind::Unsupported, cause));
        }
        Ok(Ffmpeg(kind))
    }

    /// Encodes a film, which is drawn as fast as `ffmpeg` takes it.
    pub fn encode(&self, mut film: Film, budget: &mut dyn Budget) -> Result<Video> {
        let first = film.next_frame(budget)?.expect("a film has a frame");
        let (file, temporary) = self.temporary_file()?;
        let mut log = tempfile::tempfile()?;
        let mut command = self.command(&film, &first, temporary.path())?;
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(log.try_clone()?);
        let (process, pipe) = Process::start(&mut command).map_err(not_started)?;
        let frames = feed(pipe.expect("a pipe was asked for"), first, &mut film, budget)?;
        let status = wait(&process, frames.unwrap_or(0), budget)?;
        match frames {
            Some(frames) if status.success() && file.metadata()?.len() > 0 => {
                Ok(Video { file, frames, _temporary: temporary })
            }
            _ => {
                let mut said = Vec::new();
                log.rewind()?;
                log.take(1 << 12).read_to_end(&mut said)?;
                Err(failed(status, &said))
            }
        }
    }

    fn temporary_file(&self) -> Result<(File, Temporary)> {
        let suffix = format!(".{}", self.0.name());
        let mut builder = tempfile::Builder::new();
        builder.prefix("planeur-").suffix(&suffix);
        let made = Temporary::new(|| Ok(builder.tempfile()?.keep()?));
        made.map_err(|error| Error::from(error).about(&std::env::temp_dir().to_string_lossy()))
    }

    fn command(&self, film: &Film, first: &Figure, file: &Path) -> Result<Command> {
        // Each square of four pixels has one hue, so the pixels are doubled unless their size is the user's.
        let zoom = if film.has_set_size() { 1 } else { 2 };
        let [width, height] = first.size();
        let [across, down] = [width, height].map(|side| (side * zoom).next_multiple_of(2));
        if across.max(down) > MAX_SIDE {
            let cause = message!("video-size", width = across, height = down, side = MAX_SIDE);
            return Err(Error::new(ErrorKind::Limit, cause));
        }
        film.afford(PIXEL_BYTES * u64::from(across) * u64::from(down))?;
        let [red, green, blue] = first.paper();
        let filters = format!(
            "scale=iw*{zoom}:ih*{zoom}:flags=neighbor,\
             pad={across}:{down}:color=0x{red:02x}{green:02x}{blue:02x},{COLORS}"
        );
        let mut command = Command::new(PROGRAM);
        command.args(INPUT.split(' '));
        command.args(["-video_size", &format!("{width}x{height}")]);
        command.args(["-framerate", &film.speed().to_string(), "-i", "-"]);
        command.args(["-vf", &filters, "-c:v", self.0.encoder()]);
        command.args(self.0.options().split(' ')).args(OUTPUT.split(' '));
        command.args(["-f", self.0.name()]).arg(std::path::absolute(file)?);
        Ok(command)
    }
}

/// A finished video, in its temporary file.
pub struct Video {
    file: File,
    frames: u64,
    _temporary: Temporary,
}

impl Video {
    /// The number of its frames.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// Writes the file out.
    pub fn write(mut self, sink: &mut dyn Write) -> Result<()> {
        io::copy(&mut self.file, sink)?;
        Ok(sink.flush()?)
    }
}

/// Writes the frames and closes the pipe. Returns their number, unless its reader has gone first.
fn feed(
    mut pipe: ChildStdin,
    first: Figure,
    film: &mut Film,
    budget: &mut dyn Budget,
) -> Result<Option<u64>> {
    let mut count = 0;
    let mut next = Some(first);
    while let Some(frame) = next {
        let pixels = frame.image().into_rgba();
        let times = film.hold().map_or(1, |seconds| (seconds * film.speed()).ceil() as u64);
        for _ in 0..times {
            if pipe.write_all(&pixels).is_err() {
                return Ok(None);
            }
            count += 1;
            if times > 1 {
                check_ending(count, budget)?;
            }
        }
        next = film.next_frame(budget)?;
    }
    Ok(Some(count))
}

fn wait(process: &Process, frames: u64, budget: &mut dyn Budget) -> Result<ExitStatus> {
    loop {
        check_ending(frames, budget)?;
        if let Some(status) = process.status()? {
            return Ok(status);
        }
        thread::sleep(POLL);
    }
}

/// Asks the budget, once the film has no more frames to draw and so no longer does.
fn check_ending(frames: u64, budget: &mut dyn Budget) -> Result<()> {
    if budget.proceed(&Progress::new(0, frames, 1.0)) {
        return Ok(());
    }
    Err(Error::new(ErrorKind::Stopped, message!("stopped-early")))
}

fn not_started(error: io::Error) -> Error {
    match error.kind() {
        kind @ io::ErrorKind::NotFound => refusal(kind, message!("ffmpeg-missing")),
        _ => Error::from(error).about(PROGRAM),
    }
}

fn failed(status: ExitStatus, said: &[u8]) -> Error {
    let said = String::from_utf8_lossy(said);
    let lines = said.lines().map(str::trim).filter(|line| !line.is_empty());
    let lines = Vec::from_iter(lines.take(QUOTED_LINES));
    let cause = match lines[..] {
        [] => message!("ffmpeg-silent", status = status.to_string()),
        _ => message!("ffmpeg-failed", cause = lines.join(" / ")),
    };
    refusal(io::ErrorKind::Other, cause)
}

fn refusal(kind: io::ErrorKind, cause: Message) -> Error {
    Error::new(ErrorKind::Io(kind), cause)
}
