//! Videos, through a stand-in for ffmpeg, and once through the real one.

use std::fs;
use std::process::Command;

use crate::shell::{Done, Shell};

/// A blinker's two frames, of 15 × 15 pixels.
const BLINKER: &str = "blinker --window -1,-2,5x5 --cell 3";

/// Runs `render` with the stand-in, and with temporary files in the shell's own folder.
fn render(shell: &Shell, failure: &str, line: &str) -> Done {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stand-in");
    let mut command = shell.command(&format!("TMPDIR=. render {line}"));
    command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
    Done::of(command.env("STAND_IN", failure).spawn().unwrap())
}

/// The arguments that the stand-in was given, and the pixels.
fn record(shell: &Shell, line: &str, file: &str) -> (String, Vec<u8>) {
    let done = render(shell, "", &format!("{line} --output={file}"));
    assert_eq!((done.status, &*done.err), (0, ""));
    let video = fs::read(shell.0.path().join(file)).unwrap();
    let end = video.windows(2).position(|pair| pair == b"\n\n").unwrap();
    (String::from_utf8_lossy(&video[..end]).replace('\n', " "), video[end + 2..].to_vec())
}

#[test]
fn ffmpeg_is_given_each_frame_and_none_of_the_users_words() {
    let shell = Shell::new();
    let (arguments, pixels) = record(&shell, &format!("{BLINKER} --speed 2.5"), "-y:%d.mp4");
    for wanted in ["15x15", "-framerate 2.5", "pad=16:16", "libx264", "yuv420p", "+faststart"] {
        assert!(arguments.contains(wanted), "{wanted} in {arguments}");
    }
    assert!(!arguments.contains("%d"));
    assert_eq!(shell.files(), ["-y:%d.mp4"]);
    let is_dark = |at: &usize| pixels[4 * at] < 100;
    let cells = (0..pixels.len() / 4).filter(is_dark).filter(|at| at % 3 == 1 && at / 15 % 3 == 1);
    let cells = Vec::from_iter(cells.map(|at| [at / 225, at % 15 / 3, at % 225 / 45]));
    assert_eq!(cells, [[0, 1, 2], [0, 2, 2], [0, 3, 2], [1, 2, 1], [1, 2, 2], [1, 2, 3]]);

    let (arguments, _) = record(&shell, "blinker --window 0,0,1x1 --to webm", "a.mp4");
    for wanted in ["25x25", "-framerate 4", "pad=50:50", "libvpx-vp9", "-f webm"] {
        assert!(arguments.contains(wanted), "{wanted} in {arguments}");
    }
}

#[test]
fn a_failure_of_ffmpeg_is_explained_and_keeps_the_old_file() {
    let shell = Shell::new().with("a.mp4", "old");
    for (failure, options, words) in [
        ("bare", "", "lacks the encoder libx264"),
        ("early", "", "Width not supported"),
        ("late", "", "No space left"),
        ("idle", "", "without making the video"),
        ("", "--speed 61", "up to 60"),
        ("", "--size 8193x2", "at most 8,192"),
        ("", "--size 1000x1000 --memory 100M", "more memory"),
    ] {
        let done = render(&shell, failure, &format!("blinker -o a.mp4 {options}"));
        assert!(done.status == 1 && done.err.contains(words), "{words}: {done:?}");
    }
    // This pattern would be refused too, if it were looked for first.
    shell.fails("PATH=. render unheard-of -o a.mp4", 1, "ffmpeg, which is not on the path");
    assert_eq!((shell.files().len(), &*shell.file("a.mp4")), (1, "old"));
}

#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    let shell = Shell::new();
    assert_eq!(render(&shell, "stuck", &format!("{BLINKER} -o a.mp4")).status, 130);
    assert_eq!(shell.files(), ["pid"]);
    let probe = format!("kill -0 {}", shell.file("pid"));
    assert!(!Command::new("sh").args(["-c", &probe]).output().unwrap().status.success());
}

#[test]
fn the_real_ffmpeg_keeps_the_cells_and_their_colours() {
    if Command::new("ffmpeg").arg("-version").output().is_err() {
        // Tests capture `eprintln!`, and not this.
        let notice = b"skipped: no ffmpeg is on the path\n";
        return std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
    }
    let shell = Shell::new();
    let line = "blinker --window -1,-2,5x5 --cell 4 --why";
    let (_, drawn) = record(&shell, line, "drawn.mp4");
    for file in ["a.mp4", "a.webm"] {
        shell.out(&format!("render {line} -o {file}"));
        let decode = format!("-i {file} -sws_flags neighbor -pix_fmt rgba -f rawvideo -");
        let played = Command::new("ffmpeg").args(decode.split(' ')).current_dir(&shell.0).output();
        let played = played.unwrap().stdout;
        assert_eq!(played.len(), drawn.len());
        // The cells are in the top 32 rows, of 444 pixels.
        let errors = drawn.iter().zip(&played).map(|(a, b)| a.abs_diff(*b)).take(32 * 444 * 4);
        assert!(errors.clone().max() < Some(24), "{file}: {:?}", errors.max());
    }
}
