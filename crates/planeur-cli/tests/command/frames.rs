//! Numbered frames, and the options of titles.

use std::fs;

use crate::shell::{GLIDER, Shell};

#[test]
fn each_numbered_frame_is_the_still_of_its_generation() {
    let shell = Shell::new();
    let render = "render glider --window 0,0,6x6 --cell 4 --title é --counter";
    for kind in ["png", "svg"] {
        let report = shell.json(&format!("{render} --skip 1 -g 7 --step 3 -o f%03d.{kind}"));
        assert_eq!(report["frames"], 4);
        for (frame, generation) in [1, 4, 7, 8].into_iter().enumerate() {
            shell.out(&format!("{render} -g {generation} -o still.{kind}"));
            let read = |name: String| fs::read(shell.0.path().join(name)).unwrap();
            assert_eq!(read(format!("f00{frame}.{kind}")), read(format!("still.{kind}")));
        }
    }
    assert_eq!(shell.files().len(), 10);
}

#[test]
fn only_a_number_in_the_name_makes_frames() {
    for (name, files) in [
        ("%d.png", &["0.png", "1.png"][..]),
        ("f%04d.SVG", &["f0000.SVG", "f0001.SVG"]),
        ("f%2d.png", &["f00.png", "f01.png"]),
        ("5%%d-%d-%.png", &["5%d-0-%.png", "5%d-1-%.png"]),
        ("%d --to svg", &["0", "1"]),
        ("100%%.png", &["100%%.png"]),
        ("my%20design.png", &["my%20design.png"]),
        ("100%done.png", &["100%done.png"]),
        ("%10d.png", &["0000000000.png", "0000000001.png"]),
    ] {
        let shell = Shell::new();
        shell.out(&format!("render blinker --cell 2 -o {name}"));
        assert_eq!(shell.files(), files);
    }
}

#[test]
fn the_frames_of_a_longer_film_are_neither_kept_in_silence_nor_removed() {
    let shell = Shell::new().with("f7.svg", "of another series");
    shell.out("render glider -g 3 -o f%02d.svg");
    let before = shell.file("f00.svg");
    shell.fails("render glider -g 1 -o f%02d.svg", 1, "2 files, from f02.svg to f03.svg");
    // Only its last frame tells that this film has three.
    shell.fails("render pulsar -o f%02d.svg", 1, "f03.svg is already there");
    assert_eq!((shell.files().len(), shell.file("f00.svg")), (5, before.clone()));
    shell.out("render glider -g 3 --cell 5 -o f%02d.svg");
    assert_ne!(shell.file("f00.svg"), before);
}

#[test]
fn a_film_that_is_refused_writes_no_frame() {
    let shell = Shell::new().with("f2.png", GLIDER);
    fs::create_dir(shell.0.path().join("d2.png")).unwrap();
    for (line, status, words) in [
        ("f2.png -o ./f%d.png", 1, "also an input"),
        ("glider -o d%d.png", 1, "d2.png: this is a folder"),
        ("glider -o none/%d.png", 1, "no such file or folder"),
        ("glider -o %d-%d.png", 2, "one number"),
        ("glider -o %d.gif", 2, "PNG or SVG"),
        ("glider -o %d.png --strip", 2, "one picture"),
        ("glider -o %d.png -g 100000 --step 1", 1, "100,000 frames"),
        ("glider -o a.png --plot --counter", 2, "cannot be used together"),
        ("glider -o a.html --title a", 2, "a page takes no option"),
    ] {
        shell.fails(&format!("render {line}"), status, words);
    }
    assert_eq!(shell.files(), ["d2.png", "f2.png"]);
    assert_eq!(shell.file("f2.png"), GLIDER);
}

#[test]
fn a_letter_that_the_font_lacks_is_named() {
    let shell = Shell::new();
    assert!(shell.run("render glider --title π -o a.png").err.contains("lacks “π”"));
    shell.out("render glider --title π -o a.svg");
    shell.out("render glider --title «Œuvre»—l’été -o a.gif");
}
