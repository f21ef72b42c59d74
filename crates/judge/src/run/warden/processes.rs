//! What Linux's `/proc` tells of this process's descendants while they run.
//!
//! They are found by their parents' ids, because not every kernel lists a process's children.

use std::collections::HashSet;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use itertools::Itertools;
use procfs::process::{Process, Stat, StatFlags, Status};

use super::Usage;
use super::platform::Running;

/// How often they are measured.
pub const TICK: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct Descendants {
    /// Processes that are known not to be our descendants, and need not be read again.
    strangers: HashSet<i32>,
}

struct Descendant {
    process: Process,
    stat: Stat,
}

impl Descendants {
    pub fn ids(&mut self) -> Vec<i32> {
        self.list().iter().map(|descendant| descendant.stat.pid).collect()
    }

    /// `wants_runnable` asks for [`Usage::is_runnable`], which takes a look at every thread.
    pub fn usage(&mut self, _: &Running, wants_runnable: bool) -> Usage {
        let all = self.list();
        let ticks = all.iter().map(|Descendant { stat, .. }| {
            stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs()
        });
        let statuses = all.iter().map(Descendant::status).collect_vec();
        Usage {
            cpu_time: Duration::from_millis(ticks.sum::<u64>() * 1000 / procfs::ticks_per_second()),
            memory_kib: resident_kib(&all, &statuses),
            stack_kib: statuses
                .iter()
                .flatten()
                .filter_map(|status| status.vmstk)
                .fold(0, u64::max),
            nameless_file_bytes: all.iter().map(Descendant::nameless_file_bytes).sum(),
            is_runnable: wants_runnable
                && (all.iter().any(|one| runnable_threads(&one.process) > 0) || is_warden_behind()),
        }
    }

    fn list(&mut self) -> Vec<Descendant> {
        let mut strangers = HashSet::new();
        let mut unknown = Vec::new();
        // Go by the names in `/proc`, because opening a stranger's folder costs more than all else here.
        let names = fs::read_dir("/proc").into_iter().flatten().flatten();
        for id in names.filter_map(|entry| entry.file_name().to_str()?.parse().ok()) {
            if self.strangers.contains(&id) {
                strangers.insert(id);
            } else if let Ok(process) = Process::new(id)
                && let Ok(stat) = process.stat()
            {
                unknown.push(Descendant { process, stat });
            }
        }
        let mut children = unknown.into_iter().into_group_map_by(|child| child.stat.ppid);

        let mut found = children.remove(&std::process::id().cast_signed()).unwrap_or_default();
        let mut visited = 0;
        while let Some(parent) = found.get(visited) {
            found.extend(children.remove(&parent.stat.pid).unwrap_or_default());
            visited += 1;
        }
        // Remember a process as a stranger only if its parent is one. A process whose parent has
        // just ended may still become our child.
        for other in children.into_values().flatten().sorted_by_key(|other| other.stat.pid) {
            if other.stat.ppid == 0 || strangers.contains(&other.stat.ppid) {
                strangers.insert(other.stat.pid);
            }
        }
        self.strangers = strangers;
        found
    }
}

impl Descendant {
    /// The status with memory figures. Once the main thread exits, only other threads have them.
    fn status(&self) -> Option<Status> {
        let has_memory = |status: &Status| status.vmrss.is_some();
        self.process.status().ok().filter(has_memory).or_else(|| {
            self.process.tasks().ok()?.flatten().flat_map(|task| task.status()).find(has_memory)
        })
    }

    fn nameless_file_bytes(&self) -> u64 {
        let links = fs::read_dir(format!("/proc/{}/fd", self.stat.pid)).into_iter().flatten();
        let files = links.flatten().flat_map(|link| fs::metadata(link.path()));
        files.filter(|file| file.nlink() == 0).map(|file| file.len()).sum()
    }

    /// The proportional set size: each page divided by the number of processes that share it.
    fn proportional_kib(&self) -> Option<u64> {
        let rollup = self.process.smaps_rollup().ok()?.memory_map_rollup;
        Some(rollup.iter().next()?.extension.map.get("Pss")? / 1024)
    }
}

/// How many threads are running, or wait only for a processor or the disk.
fn runnable_threads(process: &Process) -> usize {
    let stats = process.tasks().into_iter().flatten().flatten().flat_map(|task| task.stat());
    stats.filter(|stat| matches!(stat.state, 'R' | 'D')).count()
}

/// Whether another thread of the warden waits for a processor. If it is the one that empties a
/// pipe, the program may be blocked through no fault of its own.
fn is_warden_behind() -> bool {
    Process::myself().is_ok_and(|warden| runnable_threads(&warden) > 1)
}

/// The memory that these processes hold together.
fn resident_kib(all: &[Descendant], statuses: &[Option<Status>]) -> u64 {
    // Until it starts its own program, a child of `system` or `popen` runs in its parent's memory.
    // A forked child has a copy instead, in which few pages of files are mapped yet.
    let is_fork = |one: &Descendant| one.stat.flags & StatFlags::PF_FORKNOEXEC.bits() != 0;
    let borrows_memory = |child: &Descendant, status: &Status| {
        let parent = statuses.iter().flatten().find(|parent| parent.tgid == child.stat.ppid);
        is_fork(child) && parent.is_some_and(|parent| parent.rssfile == status.rssfile)
    };
    let each = all.iter().zip(statuses).filter_map(|(one, status)| {
        let status = status.as_ref().filter(|status| !borrows_memory(one, status))?;
        // A page that forks share must count once. That takes milliseconds to work out.
        let proportional =
            if all.len() > 1 && all.iter().any(is_fork) { one.proportional_kib() } else { None };
        // A fork that cannot tell its share has just ended.
        proportional.or(status.vmrss.filter(|_| all.len() == 1 || !is_fork(one)))
    });
    each.sum()
}
