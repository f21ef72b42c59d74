//! One solver on one input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::{MAIN_SOLVER, SampleVerdict};

/// A solver that hangs must not hang the table.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct SolverRun {
    pub solver: String,
    pub output: String,
    pub time: Duration,
    /// How it ended, unless well.
    pub crash: Option<String>,
    /// `None` if it timed out.
    pub status: Option<ExitStatus>,
    /// `None` until its output has been judged. That of a crash never is.
    pub ruling: Option<SampleVerdict>,
}

impl SolverRun {
    pub fn of(mut command: Command, solver: &str, input: &Path) -> io::Result<Self> {
        if solver != MAIN_SOLVER {
            command.args(["--solver", solver]);
        }
        command.stdin(File::open(input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
        let started = Instant::now();
        let mut child = command.spawn()?;
        let output = read_meanwhile(child.stdout.take());
        let messages = read_meanwhile(child.stderr.take());
        let status = wait_patiently(&mut child)?;
        let time = started.elapsed();

        let messages = messages.join().unwrap_or_default();
        let crash = match status {
            None => Some(format!("no answer within {} s", PATIENCE.as_secs())),
            Some(status) if status.success() => None,
            Some(status) => {
                Some(format!("{status}: {}", messages.trim().lines().take(2).join(" ")))
            }
        };
        let output = output.join().unwrap_or_default();
        Ok(Self { solver: solver.to_owned(), output, time, crash, status, ruling: None })
    }
}

fn read_meanwhile(pipe: Option<impl Read + Send + 'static>) -> JoinHandle<String> {
    /// A solver that prints without end must not fill the memory.
    const MOST_BYTES: u64 = 64 << 20;
    thread::spawn(move || {
        let mut bytes = Vec::new();
        // What came before a failure to read is still worth showing.
        let _ = pipe.map(|pipe| pipe.take(MOST_BYTES).read_to_end(&mut bytes));
        String::from_utf8_lossy(&bytes).into_owned()
    })
}

fn wait_patiently(child: &mut Child) -> io::Result<Option<ExitStatus>> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        thread::sleep(Duration::from_micros(100));
    }
    child.kill()?;
    child.wait().map(|_| None)
}
