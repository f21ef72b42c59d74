//! All that differs between systems. Linux gives every guarantee; `docs/check.md` says
//! which of them hold elsewhere.

pub use system::{end_all, give_own_group, peak_kib, prepare, resident_kib};

#[cfg(unix)]
mod system {
    use std::fs;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::thread;
    use std::time::{Duration, Instant};

    use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
    use nix::sys::signal::{Signal, kill, killpg};
    use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
    use nix::unistd::Pid;

    use crate::Budget;

    /// Sets up this process, and through it the program. Each step is best effort.
    pub fn prepare(budget: Budget) {
        // Orphans become our children rather than init's, so none can hide.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
        // Judges allow deep recursion. At half the memory, an endless one is still a crash.
        if let Ok((_, most)) = getrlimit(Resource::RLIMIT_STACK) {
            let stack = (budget.memory_mb / 2).clamp(8, 256) << 20;
            let _ = setrlimit(Resource::RLIMIT_STACK, stack.min(most), most);
        }
    }

    pub fn give_own_group(command: &mut Command) {
        command.process_group(0);
    }

    /// The memory that the program and its descendants hold now. 0 without `/proc`.
    pub fn resident_kib(child: &Child) -> u64 {
        let resident = |pid: Pid| -> Option<u64> {
            let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
            let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
            line.split_whitespace().next()?.parse().ok()
        };
        let others = descendants().into_iter().filter(|&other| other != pid(child));
        others.chain([pid(child)]).filter_map(resident).sum()
    }

    /// The kernel's exact peak for the largest process that has ended, however briefly it lived.
    pub fn peak_kib() -> u64 {
        let peak = getrusage(UsageWho::RUSAGE_CHILDREN).map_or(0, |usage| usage.max_rss());
        let per_kib = if cfg!(target_vendor = "apple") { 1024 } else { 1 };
        u64::try_from(peak).unwrap_or(0) / per_kib
    }

    /// With SIGKILL, which cannot be ignored.
    pub fn end_all(child: &mut Child) {
        let _ = killpg(pid(child), Signal::SIGKILL);
        let _ = child.kill().and_then(|()| child.wait());
        // Those that left the group may still be forking, so go on until none is left.
        let deadline = Instant::now() + Duration::from_secs(5);
        while let (Ok(status), true) =
            (waitpid(None, Some(WaitPidFlag::WNOHANG)), Instant::now() < deadline)
        {
            if status == WaitStatus::StillAlive {
                for pid in descendants() {
                    let _ = kill(pid, Signal::SIGKILL);
                }
                thread::sleep(Duration::from_micros(200));
            }
        }
    }

    fn pid(child: &Child) -> Pid {
        Pid::from_raw(child.id().cast_signed())
    }

    fn descendants() -> Vec<Pid> {
        let (mut found, mut visited) = (vec![Pid::this()], 0);
        while let Some(parent) = found.get(visited) {
            for task in fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten()
            {
                let children = fs::read_to_string(task.path().join("children")).unwrap_or_default();
                found.extend(children.split_whitespace().flat_map(str::parse).map(Pid::from_raw));
            }
            visited += 1;
        }
        found.split_off(1)
    }
}

#[cfg(not(unix))]
mod system {
    use std::process::{Child, Command};

    use crate::Budget;

    pub fn prepare(_: Budget) {}

    pub fn give_own_group(_: &mut Command) {}

    pub fn resident_kib(_: &Child) -> u64 {
        0
    }

    pub fn peak_kib() -> u64 {
        0
    }

    pub fn end_all(child: &mut Child) {
        let _ = child.kill().and_then(|()| child.wait());
    }
}
