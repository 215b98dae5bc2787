//! The graphics card, for which Mesa's software adapter will do.

use crate::shell::Shell;

const SOUP: &str = "--soup 1031x257 --seed 9 --grid torus";

#[test]
fn the_card_prints_what_the_processor_does() {
    let shell = Shell::new();
    let probe = shell.run(&format!("run {SOUP} --engine gpu -v"));
    if probe.err.contains("no graphics card was found") && std::env::var_os("CI").is_none() {
        // The tests of `planeur-gpu` give the note.
        return;
    }
    assert!(probe.err.starts_with("graphics card: "), "{probe:?}");
    for line in [
        format!("run {SOUP} -g 203 -o -"),
        "run --soup 1031x257 --seed 9 --grid bounded --rule B2-a/S12 -g 203 -o -".to_owned(),
        "measure --soup 30x20 --seed 1 --grid torus --runs 9 -g 12 --flip 0,0 --csv".to_owned(),
    ] {
        assert_eq!(
            shell.out(&format!("{line} --engine gpu")),
            shell.out(&format!("{line} --engine dense"))
        );
    }
}

#[test]
fn a_card_that_is_forbidden_is_refused_and_auto_does_without() {
    let shell = Shell::new();
    shell.fails(&format!("PLANEUR_GPU=off run {SOUP} --engine gpu"), 1, "PLANEUR_GPU=off");
    shell.fails(&format!("PLANEUR_GPU=0 run {SOUP} --engine gpu"), 1, "from 1; the engine auto");
    assert!(shell.out(&format!("PLANEUR_GPU=off run {SOUP} -g 9")).contains("Generation 9"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_machine_with_no_driver_says_so() {
    let line =
        format!("VK_ICD_FILENAMES=/none VK_DRIVER_FILES=/none run {SOUP} --engine gpu --lang fr");
    Shell::new().fails(&line, 1, "aucune carte graphique");
}

#[cfg(target_os = "linux")]
#[test]
fn no_driver_is_loaded_into_a_small_address_space() {
    let line = format!("ulimit -v 400000; exec \"$0\" run {SOUP} --engine gpu --lang en");
    let mut shell = std::process::Command::new("sh");
    let done = shell.args(["-c", &line, env!("CARGO_BIN_EXE_planeur")]).output().unwrap();
    assert_eq!(done.status.code(), Some(1));
    assert!(String::from_utf8(done.stderr).unwrap().contains("ulimit -v"));
}
