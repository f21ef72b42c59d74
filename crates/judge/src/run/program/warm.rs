//! Warm runs: one JVM or interpreter answers many small inputs, so that it starts only once.
//!
//! A *plain* run starts a fresh process, and only a plain run can fail a program. A warm run has
//! less time and memory. If anything about it is unusual, the input gets a plain run instead.
//!
//! The *harness* is the program that stays running. It is started with the paths of an input and an
//! output file, and prints `ready`. For each line on its stdin, it runs the program and prints
//! `no`, or `ok` and the microseconds of CPU time that the run took.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::Receiver;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use grid_task::same_answer;
use tempfile::TempDir;

use super::BuildFolder;
use super::launcher::Station;
use crate::run::warden::Request;
use crate::{Budget, Run};

/// How to start a language's harness for one program.
#[derive(Debug)]
pub(crate) struct Harness {
    /// Compiles it, when it is first needed.
    pub build: Option<Vec<OsString>>,
    pub command: Vec<OsString>,
    /// Whether all its runs share one hash seed, unlike plain runs. In Python that seed decides the
    /// order of a set of strings.
    pub shares_a_seed: bool,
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
pub struct Warm {
    is_built: OnceLock<bool>,
    hasher: RandomState,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    /// The harnesses that are idle just now.
    residents: Vec<Resident>,
    screened: HashSet<u64>,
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
}

/// What came of trying an input warm.
pub enum Screening {
    NotTried,
    Failed,
    Ended(Run),
}

impl Warm {
    /// Tries an input in a warm run, but only once. A caller that repeats an input to confirm a
    /// result therefore gets a plain run.
    pub fn screen(&self, folder: &BuildFolder, input: &[u8], budget: Budget) -> Screening {
        let Some(harness) = &folder.harness else { return Screening::NotTried };
        let resting = {
            let mut state = self.state();
            // Give up after 3 warm failures that a plain run passes, plus 1 for each 20 agreements.
            let keeps_disagreeing = state.disagreements >= 3 + state.agreements / 20;
            if keeps_disagreeing {
                state.residents.clear();
            }
            if keeps_disagreeing || !state.screened.insert(self.hasher.hash_one(input)) {
                return Screening::NotTried;
            }
            state.residents.pop()
        };
        let build = || harness.build.clone().is_none_or(|command| folder.require(command).is_ok());
        if !*self.is_built.get_or_init(build) {
            return Screening::NotTried;
        }
        let resident = resting.or_else(|| Resident::start(folder, harness, budget));
        let Some(mut resident) = resident else { return Screening::Failed };
        let Some(screening) = resident.run(input, budget) else { return Screening::Failed };
        let mut state = self.state();
        // Restart the harness to get a new hash seed: often at first, and less often later.
        let lifetime =
            if harness.shares_a_seed { 2 + state.screened.len() / 3 } else { RUNS_A_HARNESS };
        if resident.runs < lifetime {
            state.residents.push(resident);
        }
        screening
    }

    /// Whether enough warm runs have matched plain ones for a warm run to be used alone.
    pub fn is_trusted(&self) -> bool {
        self.state().agreements >= TRIAL_RUNS
    }

    /// Counts a warm run that gave the expected output. The more there are, the more failed warm
    /// runs are tolerated.
    pub fn count_agreement(&self) {
        self.state().agreements += 1;
    }

    /// Records whether a warm run agreed with the plain run of the same input.
    pub fn compare(&self, screening: &Screening, plain: &Run) {
        let mut state = self.state();
        match screening {
            Screening::Ended(warm)
                if plain.ended_well() && same_answer(&warm.output, &plain.output) =>
            {
                state.agreements += 1;
            }
            // The results differ, so warm runs could hide a failure. Stop using them.
            Screening::Ended(_) => state.disagreements = usize::MAX,
            Screening::Failed if plain.ended_well() => {
                state.disagreements = state.disagreements.saturating_add(1);
            }
            Screening::Failed | Screening::NotTried => {}
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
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
        let resident = Self { lines, station, files, runs: 0 };
        (resident.lines.recv_timeout(START_UP).ok()? == b"ready").then_some(resident)
    }

    /// `None` if the harness cannot be used again.
    fn run(&mut self, input: &[u8], budget: Budget) -> Option<Screening> {
        let output = self.files.path().join("output");
        fs::write(self.files.path().join("input"), input).ok()?;
        self.runs += 1;
        let started = Instant::now();
        self.station.warden.send(&0).ok()?;
        let reply = self.lines.recv_timeout(LONGEST_RUN.min(budget.time / 4)).ok()?;
        let time = started.elapsed();
        // If the program left a file, the next run would see it. So give up this harness.
        if !self.station.is_clean() {
            return None;
        }
        if reply == b"no" {
            return Some(Screening::Failed);
        }
        let cpu_time =
            Duration::from_micros(str::from_utf8(&reply).ok()?.strip_prefix("ok ")?.parse().ok()?);
        let bytes = fs::read(&output).ok().filter(|bytes| bytes.len() <= budget.output_bytes)?;
        fs::remove_file(output).ok()?;
        let run = Run { time, cpu_time, is_warm: true, ..Run::printing(bytes) };
        Some(Screening::Ended(run))
    }
}
