//! Runs one program under a budget, from a small process of its own: the warden.
//!
//! A process in between solves three problems at once. The kernel starts a child's peak
//! memory at its parent's, and the warden's is tiny. Whatever the program spawns descends
//! from the warden, so it can all be found and ended. And however the judge dies, the
//! warden's stdin closes, so nothing outlives it.

mod platform;
mod watch;

use std::env;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use crate::{Budget, Run};

/// The warden's command line is this, the budget, the input file and the program's command.
const FLAG: &str = "--serve-as-warden";

/// Why a program could not be started: the system's error code, if any, and its text.
type Refusal = (Option<i32>, String);

/// If this process was started to watch a run, does that and returns its exit status.
pub fn serve_as_warden() -> Option<ExitCode> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let [flag, budget, input, program, arguments @ ..] = &arguments[..] else { return None };
    if flag != FLAG {
        return None;
    }
    let budget: Budget = serde_json::from_slice(budget.as_encoded_bytes()).ok()?;
    let outcome: Result<Run, Refusal> =
        watch::watch(Command::new(program).args(arguments), input.as_ref(), budget)
            .map_err(|error| (error.raw_os_error(), error.to_string()));
    let sent = serde_json::to_writer(io::BufWriter::new(io::stdout()), &outcome);
    Some(if sent.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Runs `command` in `folder`, with the file `input` as its stdin.
pub fn run(command: &[OsString], folder: &Path, input: &Path, budget: Budget) -> io::Result<Run> {
    let mut warden = Command::new(env::current_exe()?);
    warden.arg(FLAG).arg(serde_json::to_string(&budget)?).arg(input).args(command);
    warden.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
    // Out of Ctrl-C's reach, so that it lives to clean up.
    platform::give_own_group(&mut warden);
    let mut warden = warden.spawn()?;
    let _lifeline = warden.stdin.take();
    let output = warden.wait_with_output()?;
    let outcome: Result<Run, Refusal> = serde_json::from_slice(&output.stdout).map_err(|_| {
        io::Error::other(format!("the process that watched it ended ({})", output.status))
    })?;
    outcome.map_err(|(code, text)| {
        code.map_or_else(|| io::Error::other(text), io::Error::from_raw_os_error)
    })
}
