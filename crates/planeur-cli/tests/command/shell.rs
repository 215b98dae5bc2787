use std::fs;
use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const GLIDER: &str = "#N Mine\n#O Someone\n#C A note\nx = 3, y = 3\nbo$2bo$3o!\n";

/// An empty folder to run the command in.
pub struct Shell(pub TempDir);

#[derive(Debug)]
pub struct Done {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Done {
    pub fn of(child: Child) -> Done {
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Done { status: output.status.code().unwrap(), out, err }
    }
}

impl Shell {
    pub fn new() -> Shell {
        Shell(TempDir::new().unwrap())
    }

    pub fn with(self, name: &str, text: &str) -> Shell {
        fs::write(self.0.path().join(name), text).unwrap();
        self
    }

    /// The names in the folder, in order.
    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    pub fn file(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// The words are split at spaces; those like `NAME=value` that come first set the environment.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_planeur"));
        let mut words = line.split_whitespace().peekable();
        command.current_dir(&self.0).env("LC_ALL", "C").env("NO_COLOR", "1");
        for name in ["COLUMNS", "PLANEUR_GPU", "PLANEUR_RULES", "PLANEUR_SIMD", "TMPDIR"] {
            command.env_remove(name);
        }
        while let Some(setting) = words.next_if(|word| word.contains('=')) {
            command.envs(setting.split_once('='));
        }
        command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn feed(&self, line: &str, input: &str) -> Done {
        let mut child = self.command(line).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        Done::of(child)
    }

    pub fn run(&self, line: &str) -> Done {
        self.feed(line, "")
    }

    /// The output of a call that succeeds with no warning.
    pub fn out(&self, line: &str) -> String {
        let done = self.run(line);
        assert_eq!((done.status, done.err.as_str()), (0, ""), "{line}");
        done.out
    }

    pub fn json(&self, line: &str) -> Value {
        self.out(&format!("{line} --json")).parse().unwrap()
    }

    pub fn fails(&self, line: &str, status: i32, words: &str) {
        let done = self.run(line);
        assert!(
            done.status == status && done.out.is_empty() && done.err.contains(words),
            "{line}: {done:?}"
        );
    }
}
