//! What the machine and the environment give: memory, instructions, rule files and chance.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::{fs, io};

use planeur::{Reader, Result, Settings};

/// The most of a rule file that is read.
const MAX_RULE_FILE: u64 = 256 << 20;

/// A third of what the machine, the container or `ulimit -v` allows. The rest is for the copy of the cells
/// that saving makes, which can be larger than the engine.
pub fn fair_share() -> u64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    let limits = [
        Some(system.total_memory()),
        system.cgroup_limits().map(|limits| limits.total_memory),
        #[cfg(target_os = "linux")]
        rustix::process::getrlimit(rustix::process::Resource::As).current,
    ];
    limits.into_iter().flatten().filter(|&bytes| bytes > 0).min().unwrap_or(4_000_000_000) / 3
}

/// Settings with a memory limit, and the instructions that `PLANEUR_SIMD` forces.
pub fn settings(memory: u64) -> Result<Settings> {
    let settings = Settings::new().memory(memory);
    Ok(match std::env::var("PLANEUR_SIMD").ok().filter(|name| !name.is_empty()) {
        Some(name) => settings.simd(name.parse()?),
        None => settings,
    })
}

/// A reader that knows the folder `PLANEUR_RULES`.
pub fn reader() -> Reader {
    let mut reader = Reader::new();
    if let Some(folder) = std::env::var_os("PLANEUR_RULES").filter(|folder| !folder.is_empty()) {
        reader = reader.rule_files(move |name| {
            let path = Path::new(&folder).join(name);
            if path.metadata()?.len() > MAX_RULE_FILE {
                Err(io::ErrorKind::FileTooLarge.into())
            } else {
                fs::read(path)
            }
        });
    }
    reader
}

/// A seed short enough to type again.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
