//! The warden's work: start the program, watch its time, memory and output, and end all of it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::platform;
use crate::{Budget, Run, Verdict};

const KEPT_MESSAGES: usize = 16 << 10;

pub fn watch(command: &mut Command, input: &Path, budget: Budget) -> io::Result<Run> {
    platform::prepare(budget);
    platform::give_own_group(command);
    // A file, unlike a pipe, does not mind if nobody reads it.
    command.stdin(File::open(input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let judge = thread::spawn(|| io::copy(&mut io::stdin(), &mut io::sink()));

    let started = Instant::now();
    let mut child = command.spawn()?;
    let output = Drain::new(child.stdout.take(), budget.output_bytes + 1);
    let messages = Drain::new(child.stderr.take(), KEPT_MESSAGES);
    let mut run = Run::default();
    let broken_limit = |run: &Run| match () {
        () if output.len() > budget.output_bytes => Some(Verdict::OutputLimit),
        () if run.memory_kib > budget.memory_mb.saturating_mul(1024) => Some(Verdict::MemoryLimit),
        () if run.time > budget.time => Some(Verdict::TimeLimit),
        () => None,
    };
    // The run ends when the program does, even if a child of it still holds the pipes.
    let status = loop {
        let status = child.try_wait();
        run.time = started.elapsed();
        if !matches!(status, Ok(None)) || broken_limit(&run).is_some() || judge.is_finished() {
            break status;
        }
        run.memory_kib = run.memory_kib.max(platform::resident_kib(&child));
        thread::sleep((run.time / 20).clamp(Duration::from_micros(200), Duration::from_millis(3)));
    };
    platform::end_all(&mut child);

    run.memory_kib = run.memory_kib.max(platform::peak_kib());
    run.crash = status?.filter(|status| !status.success()).map(|status| status.to_string());
    (run.output, run.messages) = (output.text(), messages.text());
    run.exceeded = broken_limit(&run);
    if run.exceeded == Some(Verdict::OutputLimit) {
        run.output.clear();
    }
    Ok(run)
}

/// Empties a pipe, so that the program never blocks on it, and keeps only the last bytes.
struct Drain {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Drain {
    fn new(mut pipe: Option<impl Read + Send + 'static>, kept: usize) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            while let Some(Ok(length @ 1..)) = pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
                let mut bytes = shared.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend_from_slice(&buffer[..length]);
                let excess = bytes.len().saturating_sub(kept);
                bytes.drain(..excess);
            }
        });
        Self { bytes, reader }
    }

    fn len(&self) -> usize {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner).len()
    }

    /// Waits for the pipe's end, but not for long: off Linux, a stray process may hold it open.
    fn text(&self) -> String {
        let deadline = Instant::now() + Duration::from_secs(1);
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(50));
        }
        String::from_utf8_lossy(&self.bytes.lock().unwrap_or_else(PoisonError::into_inner))
            .into_owned()
    }
}
