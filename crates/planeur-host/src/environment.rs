//! What the environment chooses: the language, the instructions and the folder of rules. And chance.

use std::path::Path;
use std::{env, fs, io};

use planeur::{Language, Reader, Result, Settings};

use crate::variable;

/// The most of a rule file that is read.
const MAX_RULE_FILE: u64 = 256 << 20;

/// Seeds are below this, so that they are short enough to type again.
const SEEDS: u64 = 1_000_000_000;

/// The language of the locale, or else English.
pub fn language() -> Language {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default();
    Language::from_tag(&locale).unwrap_or_default()
}

/// Settings with a memory limit, the graphics card, and the instructions that `PLANEUR_SIMD` forces.
pub fn settings(memory: u64) -> Result<Settings> {
    let settings = Settings::new().memory(memory).gpu(crate::gpu::card());
    Ok(match variable("PLANEUR_SIMD") {
        Some(name) => settings.simd(name.parse()?),
        None => settings,
    })
}

/// A reader that knows the folder `PLANEUR_RULES`.
pub fn reader() -> Reader {
    let folder = env::var_os("PLANEUR_RULES").filter(|folder| !folder.is_empty());
    Reader::new().rule_files(move |name| match &folder {
        Some(folder) => read_rule_file(&Path::new(folder).join(name)),
        None => Err(io::ErrorKind::NotFound.into()),
    })
}

/// A seed. It comes from the system each time, so forked processes differ.
pub fn random_seed() -> u64 {
    getrandom::u64().expect("the system gives random numbers") % SEEDS
}

fn read_rule_file(path: &Path) -> io::Result<Vec<u8>> {
    if path.metadata()?.len() > MAX_RULE_FILE {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    fs::read(path)
}
