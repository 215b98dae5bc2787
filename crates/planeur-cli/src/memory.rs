//! The memory limit.

use planeur::message;

use crate::args::Wrong;

/// Half of what the machine, the container or `ulimit -v` allows.
pub fn fair_share() -> u64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    let limits = [
        Some(system.total_memory()),
        system.cgroup_limits().map(|limits| limits.total_memory),
        #[cfg(target_os = "linux")]
        rustix::process::getrlimit(rustix::process::Resource::As).current,
    ];
    limits.into_iter().flatten().filter(|&bytes| bytes > 0).min().unwrap_or(4_000_000_000) / 2
}

/// Reads `500M`, `2G`, `1.5GB`, `512MiB` or `500Mo`. A bare number is bytes.
pub fn parse(text: &str) -> Result<u64, Wrong> {
    let lower = text.trim().to_ascii_lowercase().replace(',', ".");
    let (number, unit) =
        lower.split_at(lower.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(lower.len()));
    let unit = unit.strip_suffix(['b', 'o']).unwrap_or(unit);
    let (prefix, base) = unit.strip_suffix('i').map_or((unit, 1000_f64), |prefix| (prefix, 1024.0));
    let power = ["", "k", "m", "g", "t"].iter().position(|known| *known == prefix);
    let bytes = number
        .trim()
        .parse::<f64>()
        .ok()
        .zip(power)
        .map(|(number, power)| number * base.powi(power as i32));
    bytes
        .filter(|&bytes| bytes >= 1.0)
        .map(|bytes| bytes as u64)
        .ok_or_else(|| Wrong(message!("usage-memory", text = text)))
}
