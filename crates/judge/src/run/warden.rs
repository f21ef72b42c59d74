//! Runs programs under a budget, from a small process of its own: the warden.
//!
//! A process in between solves three problems at once. The kernel starts a child's peak
//! memory at its parent's, and the warden's is tiny. Whatever the program spawns descends
//! from the warden, so it can all be found and ended. And however the judge dies, the
//! warden's stdin closes, so nothing outlives it.
//!
//! A warden gets a [`Setup`], and then serves one run after another. All messages are lines of JSON. For a
//! *resident* run, which answers many inputs, it also passes lines between the judge and the program.

mod drain;
#[cfg_attr(unix, path = "warden/unix.rs")]
#[cfg_attr(windows, path = "warden/windows.rs")]
mod platform;
#[cfg_attr(not(target_os = "linux"), path = "warden/processes_other.rs")]
mod processes;
mod watch;

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, ExitCode, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, thread};

use serde::{Deserialize, Serialize};

use crate::run::sandbox::{self, Confinement};
use crate::{Budget, Run};
#[cfg(unix)]
pub use platform::largest_stack_kib;

const FLAG: &str = "--serve-as-warden";

/// Whether this executable is known to answer to [`FLAG`].
static CAN_SERVE: AtomicBool = AtomicBool::new(false);

/// What holds for all runs of one warden.
#[derive(Debug, Serialize, Deserialize)]
pub struct Setup {
    /// Their working folder.
    pub folder: OsString,
    /// How much that folder may hold.
    pub most_file_bytes: Option<u64>,
    pub confinement: Option<Confinement>,
}

/// One run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub command: Vec<OsString>,
    /// The file that becomes its stdin. A resident run has none: its stdin gets the lines that
    /// follow this request, and its stdout goes to the judge.
    pub input: Option<OsString>,
    pub budget: Budget,
    pub stack_mb: u64,
}

/// What a run's processes use at one moment.
#[derive(Default)]
struct Usage {
    /// With that of the children that they have waited for.
    cpu_time: Duration,
    memory_kib: u64,
    /// The deepest of their main threads' stacks.
    stack_kib: u64,
    /// The size of the files that they hold open but have deleted, as `tmpfile` does.
    nameless_file_bytes: u64,
    /// Whether some thread is running, or waits only for a processor or the disk.
    is_runnable: bool,
}

/// A run, with the length of its output. Those bytes follow the line. For a program that could not
/// be started, it is the system's code of the error, if there is one, and its text.
type Reply = Result<(Run, usize), (Option<i32>, String)>;

/// If this process was started to watch runs, does that and returns its exit status.
pub fn serve_as_warden() -> Option<ExitCode> {
    platform::allow_waiting();
    if env::args_os().nth(1).is_none_or(|argument| argument != FLAG) {
        CAN_SERVE.store(true, Ordering::Relaxed);
        return None;
    }
    Some(match serve() {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    })
}

fn serve() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let setup: Setup = serde_json::from_str(&line)?;
    // If this fails, the warden ends: nothing ever runs with more rights than it should.
    setup.confinement.as_ref().map_or(Ok(()), sandbox::enter)?;
    let mut watcher = watch::Watcher::listening_to_stdin(setup);
    while let Some(request) = watcher.next_request() {
        let run = watcher.run(&request).map_err(|error| (error.raw_os_error(), error.to_string()));
        send(&run.as_ref().map(|run| (run, run.output.len())), io::stdout())?;
        io::stdout().write_all(&run.unwrap_or_default().output)?;
        io::stdout().flush()?;
    }
    Ok(())
}

fn send(message: &impl Serialize, mut pipe: impl Write) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    pipe.write_all(&line).and_then(|()| pipe.flush())
}

/// The judge's handle on a warden.
#[derive(Debug)]
pub struct Warden {
    process: Child,
    /// Taken for a resident run.
    replies: Option<BufReader<ChildStdout>>,
}

impl Warden {
    /// The warden and its programs get only the `variables`, or without them those of this process.
    pub fn start(setup: &Setup, variables: Option<Vec<(OsString, OsString)>>) -> io::Result<Self> {
        if !CAN_SERVE.load(Ordering::Relaxed) {
            // Without that call, the child would run `main` again and start another child.
            return Err(io::Error::other("`main` must begin with `judge::serve_as_warden`"));
        }
        let mut command = Command::new(env::current_exe()?);
        command.arg(FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
        if let Some(variables) = variables {
            command.env_clear().envs(variables);
        }
        // Its own process group does not get Ctrl-C, so the warden survives to clean up.
        platform::give_own_group(&mut command);
        let mut process = command.spawn()?;
        let replies = process.stdout.take().map(BufReader::new);
        let mut warden = Self { process, replies };
        warden.send(setup).map(|()| warden)
    }

    pub fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        send(message, self.process.stdin.as_ref().ok_or(io::ErrorKind::BrokenPipe)?)
    }

    /// Starts a resident run. Gives the program's lines, and at last the reply that it has ended.
    pub fn reside(&mut self, request: &Request) -> io::Result<Receiver<Vec<u8>>> {
        self.send(request)?;
        let replies = self.replies.take().ok_or(io::ErrorKind::BrokenPipe)?;
        // Bounded, so that a program that floods its stdout is held up.
        let (sender, lines) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            replies.split(b'\n').map_while(Result::ok).try_for_each(|line| sender.send(line).ok())
        })?;
        Ok(lines)
    }

    pub fn run(&mut self, request: &Request) -> io::Result<Run> {
        self.send(request)?;
        let mut line = Vec::new();
        let replies = self.replies.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        replies.read_until(b'\n', &mut line)?;
        let reply: Reply = serde_json::from_slice(&line)
            .map_err(|_| io::Error::other("the process that watched it has ended"))?;
        let (mut run, length) = reply.map_err(|(code, text)| {
            code.map_or(io::Error::other(text), io::Error::from_raw_os_error)
        })?;
        run.output.resize(length, 0);
        replies.read_exact(&mut run.output).map(|()| run)
    }
}

impl Drop for Warden {
    /// Waiting closes its stdin first, which tells it to end.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
