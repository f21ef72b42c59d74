//! Runs a function that may panic or never end.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{fmt, thread};

use cpu_time::ProcessTime;

use crate::Format;

/// Judges allow deep recursion. Stack that is never touched costs no memory, only address space.
pub(crate) const DEEP_STACK: usize = 256 << 20;
/// A traced solver takes grids of any size, so it cannot rely on recursion. It gets what any Rust
/// thread has, which leaves the address space to its grid.
pub(crate) const USUAL_STACK: usize = 2 << 20;

/// Each watched function holds a clone until it ends or panics, so this counts those that run.
static RUNNING: LazyLock<Arc<()>> = LazyLock::new(Arc::default);

/// Why a function gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakdown {
    /// Its panic message has been printed.
    Panicked,
    /// It was still running after this much CPU time.
    Endless(Duration),
    /// The system refused a thread for it, so it never ran.
    NotStarted,
}

impl fmt::Display for Breakdown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Panicked => f.write_str("panicked"),
            Self::Endless(time) => write!(f, "did not end within {} s", time.as_secs()),
            Self::NotStarted => f.write_str("could not start: the system refused a new thread"),
        }
    }
}

/// Waits for `work` on an input of `input_bytes`: for 5 s of CPU time, and 1 s more for each 50 KB.
///
/// A thread cannot be stopped, so an endless one runs on until the process ends.
pub fn patiently<T: Send + 'static>(
    input_bytes: usize,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Breakdown> {
    within(DEEP_STACK, limit_for(input_bytes), work)
}

pub(crate) fn limit_for(input_bytes: usize) -> Duration {
    Duration::from_secs(5 + input_bytes as u64 / 50_000)
}

impl Format {
    /// The CPU time to give a solver. Each further test case adds 1 s, because even a short one can
    /// be much work.
    pub fn limit_for(&self, input: &[u8]) -> Duration {
        let parsed = self.allows_several_cases().then(|| self.read_loosely(input).ok()).flatten();
        let more_test_cases = parsed.map_or(0, |parsed| parsed.test_cases().saturating_sub(1));
        limit_for(input.len()) + Duration::from_secs(more_test_cases as u64)
    }
}

pub(crate) fn within<T: Send + 'static>(
    stack_bytes: usize,
    limit: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Breakdown> {
    // Nothing is sent. The channel closes when the work ends, even in a panic.
    let (sender, receiver) = mpsc::channel();
    let worker = thread::Builder::new().name("solver".to_owned()).stack_size(stack_bytes);
    let counted_work = move || {
        let _until_the_end = (sender, Arc::clone(&RUNNING));
        work()
    };
    let worker = worker.spawn(counted_work).map_err(|_| Breakdown::NotStarted)?;
    wait(&receiver, limit)?;
    worker.join().map_err(|_| Breakdown::Panicked)
}

/// One thread cannot read another's CPU time on every platform. So the process's time is shared
/// out evenly among the functions that are running.
fn wait(receiver: &Receiver<()>, limit: Duration) -> Result<(), Breakdown> {
    /// How often the CPU time is checked.
    const PAUSE: Duration = Duration::from_millis(100);
    /// The process uses less than this in a pause only if all its threads are blocked.
    const IDLE: Duration = Duration::from_millis(1);
    let mut used = Duration::ZERO;
    let mut blocked = Duration::ZERO;
    while used.max(blocked) < limit {
        let started = ProcessTime::now();
        if receiver.recv_timeout(PAUSE) != Err(RecvTimeoutError::Timeout) {
            return Ok(());
        }
        let by_all = started.elapsed();
        let running = u32::try_from(Arc::strong_count(&RUNNING) - 1).unwrap_or(u32::MAX);
        used += (by_all / running.max(1)).min(PAUSE);
        blocked = if by_all < IDLE { blocked + PAUSE } else { Duration::ZERO };
    }
    Err(Breakdown::Endless(limit))
}

#[cfg(test)]
mod tests {
    use cpu_time::ThreadTime;

    use super::*;

    /// A solver on a busy machine looks like this one: it gets a little CPU time now and then.
    #[test]
    fn time_without_the_processor_does_not_count() {
        let starved = || {
            for _ in 0..12 {
                let started = ThreadTime::now();
                while started.elapsed() < Duration::from_millis(3) {}
                thread::sleep(Duration::from_millis(50));
            }
        };
        assert_eq!(within(DEEP_STACK, Duration::from_millis(400), starved), Ok(()));
    }

    #[test]
    fn a_refused_thread_is_not_called_a_panic() {
        let outcome = within(usize::MAX / 2, Duration::from_secs(1), || ());
        assert_eq!(outcome, Err(Breakdown::NotStarted));
    }
}
