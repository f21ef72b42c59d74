//! Warm runs: one JVM or interpreter answers many small inputs, so that it starts only once.
//!
//! A *plain* run starts a fresh process, and only a plain run can fail a program. A warm run has
//! less time and memory. If anything about it is unusual, the input gets a plain run instead.
//!
//! The *harness* is the program that stays running. It is started with the paths of an input and an
//! output file, and prints `ready`. For each line on its stdin, it runs the program and prints
//! `no`, or `ok` and the microseconds of CPU time that the run took.

use std::ffi::OsString;
use std::sync::mpsc::Receiver;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io};

use grid_task::Seen;
use tempfile::TempDir;

use super::BuildFolder;
use super::launcher::Station;
use crate::run::warden::Request;
use crate::{Budget, Run};

/// How to start a language's harness for one program.
#[derive(Debug)]
pub(crate) struct Harness {
    pub command: Vec<OsString>,
    /// Whether the output may depend on a hash seed that its runs share, and plain runs do not.
    pub needs_new_seeds: bool,
}

impl Harness {
    /// What a warm run may hold. It is measured less exactly than a plain run, so half of the limit
    /// leaves a margin.
    pub fn memory_mb(budget: Budget) -> u64 {
        budget.memory_mb / 2
    }
}

/// The first few warm runs are repeated as plain runs, to check that the outputs match.
const TRIAL_RUNS: usize = 2;
/// How long a harness may take to start. A JVM on a busy machine can need seconds.
const START_UP: Duration = Duration::from_secs(10);
/// A small input should be quick. After this long it gets a plain run instead.
const LONGEST_RUN: Duration = Duration::from_secs(1);
/// A harness is restarted after this many runs, because a program can leave threads behind.
const RUNS_A_HARNESS: usize = 1000;

#[derive(Debug, Default)]
pub struct Warm(Mutex<State>);

#[derive(Debug, Default)]
struct State {
    /// The harnesses that are idle just now.
    residents: Vec<Resident>,
    screened: Seen,
    agreements: usize,
    disagreements: usize,
}

/// A harness that is running.
#[derive(Debug)]
struct Resident {
    /// Dropped first, so that unread output cannot block the warden from ending.
    lines: Receiver<Vec<u8>>,
    /// Declared before `files`, so that it ends before they are removed.
    station: Station,
    files: TempDir,
    runs: usize,
    /// False once it has failed to answer properly, and cannot be used again.
    is_ready: bool,
}

impl Warm {
    /// A warm run of `input` if its output `is_expected`, and otherwise the `plain` run.
    pub fn screen(
        &self,
        folder: &BuildFolder,
        input: &[u8],
        budget: Budget,
        is_expected: &dyn Fn(&[u8]) -> bool,
        plain: impl FnOnce() -> io::Result<Run>,
    ) -> io::Result<Run> {
        let Some(harness) = folder.harness.as_ref().filter(|_| self.state().admit(input)) else {
            return plain();
        };
        let warm = self.run(folder, harness, input, budget);
        let is_trusted = self.state().agreements >= TRIAL_RUNS;
        let output = match warm {
            Some(run) if is_trusted && is_expected(&run.output) => {
                self.state().agreements += 1;
                return Ok(run);
            }
            other => other.map(|run| run.output),
        };
        let plain = plain()?;
        let mut state = self.state();
        match output {
            Some(output) if plain.says(&output) => state.agreements += 1,
            // The results differ, so warm runs could hide a failure. Stop using them.
            Some(_) => state.disagreements = usize::MAX,
            None if plain.ended_well() => {
                state.disagreements = state.disagreements.saturating_add(1);
            }
            None => {}
        }
        Ok(plain)
    }

    fn run(
        &self,
        folder: &BuildFolder,
        harness: &Harness,
        input: &[u8],
        budget: Budget,
    ) -> Option<Run> {
        let resting = self.state().residents.pop();
        let mut resident = resting.or_else(|| Resident::start(folder, harness, budget))?;
        let run = resident.run(input, budget);
        let mut state = self.state();
        // A restart gives a new hash seed. 40 inputs meet 30 seeds, and 1500 about 100.
        let runs_a_seed = 1 + state.agreements / 20;
        let lifetime = if harness.needs_new_seeds { runs_a_seed } else { RUNS_A_HARNESS };
        if resident.is_ready && resident.runs < lifetime {
            state.residents.push(resident);
        }
        run
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Whether an input gets a warm run. Each gets only one, so a caller that repeats an input to
    /// confirm a result gets a plain run.
    fn admit(&mut self, input: &[u8]) -> bool {
        // Give up after 3 warm failures that a plain run passes, plus 1 for each 20 agreements.
        if self.disagreements >= 3 + self.agreements / 20 {
            self.residents.clear();
            return false;
        }
        self.screened.insert(input)
    }
}

impl Resident {
    fn start(folder: &BuildFolder, harness: &Harness, budget: Budget) -> Option<Self> {
        let files = tempfile::tempdir_in(folder.path()).ok()?;
        let mut command = harness.command.clone();
        command.extend(["input", "output"].map(|name| files.path().join(name).into()));
        let mut station = folder.launcher.station(Some(files.path())).ok()?;
        let request = Request {
            command,
            input: None,
            // The warden need not watch the time, because `run` does that for each input.
            budget: Budget::new(Duration::from_secs(24 * 3600), Harness::memory_mb(budget)),
            stack_mb: super::stack_mb(budget),
        };
        let lines = station.warden.reside(&request).ok()?;
        let resident = Self { lines, station, files, runs: 0, is_ready: true };
        (resident.lines.recv_timeout(START_UP).ok()? == b"ready").then_some(resident)
    }

    /// `None` if the program or the harness failed.
    fn run(&mut self, input: &[u8], budget: Budget) -> Option<Run> {
        self.is_ready = false;
        let output = self.files.path().join("output");
        fs::write(self.files.path().join("input"), input).ok()?;
        self.runs += 1;
        self.station.warden.send(&0).ok()?;
        let reply = self.lines.recv_timeout(LONGEST_RUN.min(budget.time / 4)).ok()?;
        // If the program left a file, the next run would see it. So give up this harness.
        if !self.station.is_clean() {
            return None;
        }
        // A `no` gives no run either, but it is a proper answer.
        self.is_ready = reply == b"no";
        let cpu_time =
            Duration::from_micros(str::from_utf8(&reply).ok()?.strip_prefix("ok ")?.parse().ok()?);
        let bytes = fs::read(&output).ok().filter(|bytes| bytes.len() <= budget.output_bytes)?;
        fs::remove_file(output).ok()?;
        self.is_ready = true;
        Some(Run { cpu_time, is_warm: true, ..Run::printing(bytes) })
    }
}
