//! Warm runs: one JVM or interpreter answers many small inputs, so that it starts only once.
//!
//! A warm run is an imitation, and gives no verdict. It has less time and memory than a plain one,
//! and whenever anything about it is unusual, it gives no output and the input is run plainly.
//!
//! A harness is started with the paths of an input and an output file. It says `ready`, and then
//! for each line on its stdin it runs the program and says `no`, or `ok` and the
//! microseconds of CPU time that the run took.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::sync::mpsc::Receiver;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use grid_task::{answer_text, same_answer};
use tempfile::TempDir;

use super::BuildFolder;
use crate::run::warden::{Request, Warden};
use crate::{Budget, Run};

/// How to start a language's harness for one program.
#[derive(Debug)]
pub(crate) struct Harness {
    /// Compiles it, when it is first needed.
    pub build: Option<Vec<OsString>>,
    pub command: Vec<OsString>,
    /// Whether all its runs share a random seed that plain runs do not. Python's decides the order
    /// of a set of strings.
    pub shares_a_seed: bool,
}

impl Harness {
    /// What a warm run may hold. It is measured less exactly than a plain run, so half of the limit
    /// leaves a margin.
    pub fn memory_mb(budget: Budget) -> u64 {
        budget.memory_mb / 2
    }
}

/// The first few warm runs are all held to plain ones.
const TRIAL_RUNS: usize = 2;
const START_UP: Duration = Duration::from_secs(10);
const LONGEST_RUN: Duration = Duration::from_secs(1);
/// A program can leave things behind in its harness, such as a parked thread.
const RUNS_A_HARNESS: usize = 1000;

#[derive(Debug, Default)]
pub struct Warm {
    is_built: OnceLock<bool>,
    hasher: RandomState,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    /// Those that are not running an input just now.
    residents: Vec<Resident>,
    screened: HashSet<u64>,
    agreements: usize,
    disagreements: usize,
}

/// A harness that is running.
#[derive(Debug)]
struct Resident {
    /// Dropped first, so that what nobody reads cannot keep the warden from ending.
    lines: Receiver<Vec<u8>>,
    /// It ends before the folders are removed.
    warden: Warden,
    working_folder: TempDir,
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
    /// An input is tried only once. So whoever asks again, to be sure, gets a plain run.
    pub fn screen(&self, folder: &BuildFolder, input: &[u8], budget: Budget) -> Screening {
        let Some(harness) = &folder.harness else { return Screening::NotTried };
        let resting = {
            let mut state = self.state();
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
        // The first inputs get a new seed every few runs, and later ones ever more seldom.
        let lifetime =
            if harness.shares_a_seed { 2 + state.screened.len() / 8 } else { RUNS_A_HARNESS };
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

    /// Notes whether a screening foretold the plain run of the same input.
    pub fn compare(&self, screening: &Screening, plain: &Run) {
        let mut state = self.state();
        match screening {
            Screening::Ended(warm)
                if plain.ended_well() && same_answer(&warm.output, &plain.output) =>
            {
                state.agreements += 1;
            }
            // It might as well have passed what a plain run fails, so it is not used again.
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
        let working_folder = tempfile::tempdir_in(folder.path()).ok()?;
        let files = tempfile::tempdir_in(folder.path()).ok()?;
        let mut command = harness.command.clone();
        command.extend(["input", "output"].map(|name| files.path().join(name).into()));
        let mut warden = Warden::start().ok()?;
        let request = Request {
            command,
            folder: working_folder.path().into(),
            input: OsString::new(),
            environment: folder.launcher.environment.clone(),
            // The warden need not watch the time, because `run` does that for each input.
            budget: Budget::new(Duration::from_secs(24 * 3600), Harness::memory_mb(budget)),
            stack_mb: super::stack_mb(budget),
            is_resident: true,
        };
        let lines = warden.reside(&request).ok()?;
        let resident = Self { lines, warden, working_folder, files, runs: 0 };
        (resident.lines.recv_timeout(START_UP).ok()? == b"ready").then_some(resident)
    }

    /// `None` if the harness cannot be used again.
    fn run(&mut self, input: &[u8], budget: Budget) -> Option<Screening> {
        let output = self.files.path().join("output");
        fs::write(self.files.path().join("input"), input).ok()?;
        self.runs += 1;
        let started = Instant::now();
        self.warden.send(&0).ok()?;
        let reply = self.lines.recv_timeout(LONGEST_RUN.min(budget.time / 4)).ok()?;
        let time = started.elapsed();
        // A file that it has left would be there for the next run.
        if fs::read_dir(&self.working_folder).ok()?.next().is_some() {
            return None;
        }
        if reply == b"no" {
            return Some(Screening::Failed);
        }
        let cpu_time =
            Duration::from_micros(str::from_utf8(&reply).ok()?.strip_prefix("ok ")?.parse().ok()?);
        let bytes = fs::read(&output).ok().filter(|bytes| bytes.len() <= budget.output_bytes)?;
        fs::remove_file(output).ok()?;
        let run = Run { time, cpu_time, is_warm: true, ..Run::printing(answer_text(&bytes)) };
        Some(Screening::Ended(run))
    }
}
