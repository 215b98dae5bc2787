//! How much memory a job may take.

use std::fs;
use std::path::Path;

use bytesize::ByteSize;

/// What a machine that does not tell is taken to have.
const USUAL_MEMORY: u64 = 4_000_000_000;

/// Reads `500M`, `2G`, `1.5GB`, `512MiB`, or in French `500Mo` and `1,5G`. A bare number is bytes.
pub fn parse_size(text: &str) -> Option<u64> {
    let english = text.to_ascii_lowercase().replace(',', ".").replace('o', "b");
    let size: ByteSize = english.trim().trim_start_matches('+').parse().ok()?;
    Some(size.as_u64()).filter(|&bytes| bytes > 0)
}

/// A third of what the machine, the container or `ulimit -v` allows. The rest is for the copy of the cells
/// that saving makes, which can be larger than the engine.
pub fn fair_share() -> u64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    let limits = [Some(system.total_memory()), cgroup_limit(Path::new("/")), address_space()];
    let least = limits.into_iter().flatten().filter(|&bytes| bytes > 0).min();
    least.unwrap_or(USUAL_MEMORY) / 3
}

/// What `ulimit -v` allows.
pub(crate) fn address_space() -> Option<u64> {
    #[cfg(target_os = "linux")]
    return rustix::process::getrlimit(rustix::process::Resource::As).current;
    #[cfg(not(target_os = "linux"))]
    None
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
    fn sizes_are_read_in_both_languages() {
        let sizes = [
            ("1200", 1_200),
            ("200k", 200_000),
            ("500Mo", 500_000_000),
            ("1,5G", 1_500_000_000),
            (" 1.5 GB ", 1_500_000_000),
            ("512MiB", 512 << 20),
            ("2Gio", 2 << 30),
        ];
        for (text, bytes) in sizes {
            assert_eq!(parse_size(text), Some(bytes), "{text}");
        }
        for text in ["", "0", "0.5", "-1G", "lots", "1Q"] {
            assert_eq!(parse_size(text), None, "{text}");
        }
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
