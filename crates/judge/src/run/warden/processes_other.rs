//! What macOS and Windows tell of a run's processes while they run.

use std::time::Duration;

use itertools::Itertools;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Usage;
use super::platform::Running;

/// How often they are measured. A look takes longer than on Linux.
pub const TICK: Duration = Duration::from_millis(25);

#[derive(Default)]
pub struct Descendants(System);

impl Descendants {
    /// Neither system tells whether a process waits for a processor, nor how deep its stack is.
    pub fn usage(&mut self, running: &Running, _wants_runnable: bool) -> Usage {
        let ids = running.ids().into_iter().map(Pid::from_u32).collect_vec();
        let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu();
        self.0.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), true, wanted);
        let processes = || ids.iter().filter_map(|&id| self.0.process(id));
        let cpu_time = Duration::from_millis(processes().map(Process::accumulated_cpu_time).sum());
        #[cfg(windows)]
        let cpu_time = running.cpu_time().unwrap_or(cpu_time);
        Usage {
            cpu_time,
            memory_kib: processes().map(Process::memory).sum::<u64>() / 1024,
            ..Usage::default()
        }
    }
}
