//! The warden's work: start a program, watch its time, memory and output, and end all of it.

use std::fs::File;
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use wait4::ResUse;
use walkdir::WalkDir;

use super::drain::Drain;
use super::platform::{self, Running};
use super::processes::{Descendants, TICK};
use super::{Request, Setup};
use crate::run::program::BUILD_BUDGET;
use crate::run::{messages, sandbox};
use crate::{Budget, Run, Verdict};

/// A program that is blocked, and uses no CPU, is stopped at `1 + IDLE_LIMITS` times its limit.
const IDLE_LIMITS: u32 = 2;
/// A program that wrote this much in one tick may be waiting for us to empty its pipe.
const PIPE_PAGE: usize = 4096;

enum Event {
    Request(Box<Request>),
    /// Anything else from the judge, for a resident program.
    Line(String),
    /// The judge is gone, or a signal asks the warden to end.
    Dismissed,
    Exited(io::Result<ResUse>, Instant),
}

pub struct Watcher {
    setup: Setup,
    events: Receiver<Event>,
    sender: Sender<Event>,
    descendants: Descendants,
    is_dismissed: bool,
}

impl Watcher {
    pub fn listening_to_stdin(setup: Setup) -> Self {
        let (sender, events) = mpsc::channel();
        let on_signal = sender.clone();
        // Without a handler, runs are still watched.
        let _ = crate::on_termination(move || drop(on_signal.send(Event::Dismissed)));
        let from_judge = sender.clone();
        thread::spawn(move || {
            for line in io::stdin().lines().map_while(Result::ok) {
                let _ = from_judge
                    .send(serde_json::from_str(&line).map_or(Event::Line(line), Event::Request));
            }
            let _ = from_judge.send(Event::Dismissed);
        });
        Self { setup, events, sender, descendants: Descendants::default(), is_dismissed: false }
    }

    pub fn next_request(&mut self) -> Option<Request> {
        if self.is_dismissed {
            return None;
        }
        match self.events.recv() {
            Ok(Event::Request(request)) => Some(*request),
            _ => None,
        }
    }

    pub fn run(&mut self, request: &Request) -> io::Result<Run> {
        let budget = request.budget;
        let mut command = command(&self.setup, request)?;
        let started = Instant::now();
        let mut child = match self.setup.confinement {
            Some(_) => sandbox::spawn(&mut command)?,
            None => command.spawn()?,
        };
        let mut stdin = child.stdin.take();
        let output = Drain::new(child.stdout.take(), budget.output_bytes + 1, 0);
        let stderr = Drain::new(child.stderr.take(), messages::KEPT_START, messages::KEPT_END);
        let sender = self.sender.clone();
        let running = Running::new(child, move |usage| {
            let _ = sender.send(Event::Exited(usage, Instant::now()));
        });

        let mut run = Run::default();
        let mut was_killed = false;
        let mut idle = Duration::ZERO;
        // No verdict rests on what is measured of a resident program, and a compiler may take gigabytes.
        let is_watched_closely =
            request.input.is_some() && budget.memory_mb < BUILD_BUDGET.memory_mb;
        let tick = if is_watched_closely { TICK } else { 10 * TICK };
        let mut next_tick = started + tick;
        // The run ends when the program does, even if a child of it still holds the pipes.
        let (usage, ended) = loop {
            match self.events.recv_timeout(next_tick.saturating_duration_since(Instant::now())) {
                Ok(Event::Exited(usage, ended)) => break (usage?, ended),
                Ok(Event::Line(line)) => {
                    let _ = stdin.as_mut().map(|stdin| stdin.write_all((line + "\n").as_bytes()));
                }
                Ok(_) => self.is_dismissed = true,
                Err(_) => {
                    let waited = self.measure(&running, &mut run, started.elapsed(), budget);
                    next_tick = Instant::now() + tick;
                    // Waiting for us to empty a pipe does not count as idle time.
                    if output.take_count() + stderr.take_count() < PIPE_PAGE {
                        idle += waited;
                    }
                }
            }
            run.was_idle |= idle > budget.time.saturating_mul(IDLE_LIMITS).min(budget.most_idle);
            if self.is_dismissed || broken_limit(&run, output.len(), budget).is_some() {
                running.kill();
                was_killed = true;
            }
        };
        run.time = ended - started;
        run.cpu_time = run.cpu_time.max(running.finish(&usage));
        if self.is_dismissed {
            return Err(io::Error::other("the process that watched it was told to end"));
        }
        run.was_idle &= run.cpu_time <= budget.time;
        run.memory_kib = run.memory_kib.max(usage.rusage.maxrss / 1024);
        run.output = output.bytes().into();
        run.messages = messages::condensed(&String::from_utf8_lossy(&stderr.bytes()));
        run.has_filled_files |= platform::hit_file_limit(usage.status) || self.is_folder_full(0);
        run.exceeded = broken_limit(&run, output.len(), budget);
        run.exit_code = usage.status.code();
        if !usage.status.success() && !was_killed {
            run.crash = Some(platform::describe(usage.status));
        }
        if run.exceeded == Some(Verdict::OutputLimit) {
            run.output.clear();
        }
        Ok(run)
    }

    /// Updates the time and memory in `run`. Returns how long the program was idle since the last
    /// call. Only idle time after the time limit counts.
    fn measure(
        &mut self,
        running: &Running,
        run: &mut Run,
        now: Duration,
        budget: Budget,
    ) -> Duration {
        let since = now.saturating_sub(run.time.max(budget.time));
        let usage = self.descendants.usage(running, !since.is_zero());
        run.time = now;
        run.cpu_time = run.cpu_time.max(usage.cpu_time);
        run.memory_kib = run.memory_kib.max(usage.memory_kib);
        run.stack_kib = run.stack_kib.max(usage.stack_kib);
        run.has_filled_files |= self.is_folder_full(usage.nameless_file_bytes);
        // A program that a busy machine keeps from running is runnable, and so not idle.
        if usage.is_runnable { Duration::ZERO } else { since }
    }

    /// Whether the files in the working folder, and `more_bytes`, are over their limit.
    fn is_folder_full(&self, more_bytes: u64) -> bool {
        /// Even an empty file or folder takes this much of a disk.
        const BLOCK: u64 = 4096;
        self.setup.most_file_bytes.is_some_and(|most| {
            let entries = WalkDir::new(&self.setup.folder).min_depth(1).into_iter().flatten();
            let sizes =
                entries.flat_map(|entry| entry.metadata()).map(|file| file.len().max(BLOCK));
            sizes.fold(more_bytes, u64::saturating_add) >= most
        })
    }
}

fn command(setup: &Setup, request: &Request) -> io::Result<Command> {
    let (program, arguments) = request.command.split_first().ok_or(io::ErrorKind::NotFound)?;
    let mut command = Command::new(platform::locate(program, &setup.folder)?);
    command.args(arguments).current_dir(&setup.folder).stderr(Stdio::piped());
    match &request.input {
        // Stdin is a file, because writing to a pipe would block if the program never reads it.
        Some(input) => command.stdin(File::open(input)?).stdout(Stdio::piped()),
        None => command.stdin(Stdio::piped()).stdout(Stdio::inherit()),
    };
    platform::prepare(request.stack_mb, setup.most_file_bytes);
    platform::give_own_group(&mut command);
    Ok(command)
}

/// The limit that the run broke, if any. A TLE needs both the clock and the CPU time over the
/// limit: a busy machine adds clock time, and a runtime's helper threads add CPU time.
fn broken_limit(run: &Run, output_bytes: usize, budget: Budget) -> Option<Verdict> {
    if output_bytes > budget.output_bytes || run.has_filled_files {
        Some(Verdict::OutputLimit)
    } else if run.memory_kib > budget.memory_mb.saturating_mul(1024) {
        Some(Verdict::MemoryLimit)
    } else if run.was_idle || run.time.min(run.cpu_time) > budget.time {
        Some(Verdict::TimeLimit)
    } else {
        None
    }
}
