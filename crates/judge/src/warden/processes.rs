//! What `/proc` tells of this process's descendants while they run. Without it, there are none.
//!
//! They are found by their parents' ids, because not every kernel lists a process's children.

use std::collections::{HashMap, HashSet};
use std::time::Duration;
use std::{fs, process};

use itertools::Itertools;

#[derive(Default)]
pub struct Descendants {
    /// Other people's processes, which need not be read again.
    strangers: HashSet<u32>,
}

pub struct Process {
    pub pid: u32,
    parent: u32,
    /// With that of the children that it has waited for.
    pub cpu_time: Duration,
}

impl Descendants {
    pub fn list(&mut self) -> Vec<Process> {
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let all: HashSet<u32> =
            entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
        self.strangers.retain(|pid| all.contains(pid));
        let unknown = all.difference(&self.strangers).filter_map(|&pid| Process::read(pid));
        let mut children: HashMap<u32, Vec<Process>> =
            unknown.into_group_map_by(|child| child.parent);

        let mut found = children.remove(&process::id()).unwrap_or_default();
        let mut visited = 0;
        while let Some(parent) = found.get(visited) {
            found.extend(children.remove(&parent.pid).unwrap_or_default());
            visited += 1;
        }
        // One whose parent ended just now may yet become ours, so it is not written off.
        for other in children.into_values().flatten().sorted_by_key(|other| other.pid) {
            if other.parent == 0 || self.strangers.contains(&other.parent) {
                self.strangers.insert(other.pid);
            }
        }
        found
    }
}

/// The fields of a `stat` file after the name, which may itself have spaces and brackets.
fn stat_fields(stat: &str) -> Vec<&str> {
    stat.rsplit(") ").next().unwrap_or_default().split(' ').collect()
}

impl Process {
    fn read(pid: u32) -> Option<Self> {
        const TICK: Duration = Duration::from_millis(10);
        let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let fields = stat_fields(&stat);
        // utime, stime, cutime and cstime
        let ticks: u32 = fields.get(11..15)?.iter().flat_map(|field| field.parse::<u32>()).sum();
        Some(Self { pid, parent: fields[1].parse().ok()?, cpu_time: TICK * ticks })
    }

    /// Whether some thread is running, or waits only for a processor or the disk.
    pub fn is_runnable(&self) -> bool {
        let threads =
            fs::read_dir(format!("/proc/{}/task", self.pid)).into_iter().flatten().flatten();
        let mut stats = threads.flat_map(|thread| fs::read(thread.path().join("stat")));
        stats.any(|stat| matches!(stat_fields(&String::from_utf8_lossy(&stat))[0], "R" | "D"))
    }

    pub fn stack_kib(&self) -> u64 {
        self.kib("status", "VmStk:").unwrap_or(0)
    }

    fn kib(&self, file: &str, label: &str) -> Option<u64> {
        let text = fs::read(format!("/proc/{}/{file}", self.pid)).ok()?;
        let text = String::from_utf8_lossy(&text);
        text.lines()
            .find_map(|line| line.strip_prefix(label)?.split_whitespace().next()?.parse().ok())
    }
}

/// The memory that these processes hold together.
pub fn resident_kib(processes: &[Process]) -> u64 {
    let resident = |process: &Process| process.kib("status", "VmRSS:");
    match processes {
        [only] => resident(only).unwrap_or(0),
        // The proportional set size counts a shared page once, but it takes longer to work out.
        _ => processes
            .iter()
            .filter_map(|process| process.kib("smaps_rollup", "Pss:").or_else(|| resident(process)))
            .sum(),
    }
}
