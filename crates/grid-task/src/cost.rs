//! Adds up the CPU time that a task's solution, validator and generator take.
//!
//! The clock would not do: it also counts whatever else the machine is busy with.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use cpu_time::ThreadTime;

/// A total of CPU time. Its clones share that total, so other threads can add to it.
#[derive(Clone, Debug, Default)]
pub struct CpuMeter(Arc<Mutex<Duration>>);

impl CpuMeter {
    /// Counts time that was used elsewhere, such as in another process.
    pub fn add(&self, cpu_time: Duration) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) += cpu_time;
    }

    /// All that has been counted.
    pub fn total(&self) -> Duration {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes `work` count its own time, on whichever thread it runs.
    pub(crate) fn counting<T, F: FnOnce() -> T>(&self, work: F) -> impl FnOnce() -> T + use<T, F> {
        let meter = self.clone();
        move || {
            let started = ThreadTime::now();
            let result = work();
            meter.add(started.elapsed());
            result
        }
    }
}
