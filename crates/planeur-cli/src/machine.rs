//! What the machine and the environment give: memory, instructions, rule files and chance.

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
        cgroup_limit(Path::new("/")),
        #[cfg(target_os = "linux")]
        rustix::process::getrlimit(rustix::process::Resource::As).current,
    ];
    limits.into_iter().flatten().filter(|&bytes| bytes > 0).min().unwrap_or(4_000_000_000) / 3
}

/// The least memory limit among the control groups that the process is in, and all their parents. A job
/// scheduler and systemd nest their groups, and sysinfo reads only the outermost.
fn cgroup_limit(root: &Path) -> Option<u64> {
    let memberships = fs::read_to_string(root.join("proc/self/cgroup")).ok()?;
    let mut limits = Vec::new();
    for line in memberships.lines() {
        let [_, controllers, group] = Vec::from_iter(line.splitn(3, ':'))[..] else { continue };
        let (folder, file) = match controllers {
            "" => ("sys/fs/cgroup", "memory.max"),
            "memory" => ("sys/fs/cgroup/memory", "memory.limit_in_bytes"),
            _ => continue,
        };
        for group in Path::new(group.trim_start_matches('/')).ancestors() {
            let limit = fs::read_to_string(root.join(folder).join(group).join(file));
            limits.extend(limit.ok().and_then(|limit| limit.trim().parse::<u64>().ok()));
        }
    }
    limits.into_iter().min()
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

/// A seed short enough to type again. It comes from the system each time, so forked processes differ.
pub fn random_seed() -> u64 {
    getrandom::u64().expect("the system gives random numbers") % 1_000_000_000
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit(files: &[(&str, &str)]) -> Option<u64> {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in files {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        cgroup_limit(root.path())
    }

    #[test]
    fn the_limit_of_a_nested_control_group_counts() {
        let second_version = [
            ("proc/self/cgroup", "0::/jobs/42/step\n"),
            ("sys/fs/cgroup/memory.max", "9000\n"),
            ("sys/fs/cgroup/jobs/42/memory.max", "300\n"),
            ("sys/fs/cgroup/jobs/42/step/memory.max", "max\n"),
        ];
        assert_eq!(limit(&second_version), Some(300));
        let first_version = [
            ("proc/self/cgroup", "5:cpu:/other\n4:memory:/docker/abc\n"),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "700\n"),
        ];
        assert_eq!(limit(&first_version), Some(700));
        assert_eq!(limit(&[]), None);
    }
}
