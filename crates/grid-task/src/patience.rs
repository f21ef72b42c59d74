//! Runs a function that may panic or never end.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fmt, thread};

/// Why a function gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breakdown {
    /// Its panic message has been printed.
    Panicked,
    /// It was still running after this long.
    Endless(Duration),
}

impl fmt::Display for Breakdown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Panicked => f.write_str("panicked"),
            Self::Endless(time) => write!(f, "did not end within {} s", time.as_secs()),
        }
    }
}

/// Waits for `work` on an input of `input_bytes`: 5 s, and 1 s more for each 50 KB.
///
/// A thread cannot be stopped, so an endless one runs on until the process ends.
///
/// # Errors
/// If it panics or takes longer.
pub fn patiently<T: Send + 'static>(
    input_bytes: usize,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Breakdown> {
    // Judges allow deep recursion. Stack that is never touched costs no memory.
    const STACK: usize = 256 << 20;
    let patience = Duration::from_secs(5 + input_bytes as u64 / 50_000);
    let (sender, receiver) = mpsc::channel();
    let worker = thread::Builder::new().name("solver".to_owned()).stack_size(STACK);
    worker.spawn(move || sender.send(work()).is_ok()).map_err(|_| Breakdown::Panicked)?;
    receiver.recv_timeout(patience).map_err(|error| match error {
        RecvTimeoutError::Timeout => Breakdown::Endless(patience),
        RecvTimeoutError::Disconnected => Breakdown::Panicked,
    })
}
