//! Finds where a compiler or a runtime really is.
//!
//! The command on the `PATH` may be a version manager's shim or a snap, and neither works in the
//! sandbox. So the tool is asked once, with the user's own rights and variables.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, io};

use itertools::Itertools;

use super::launcher::{BUILD_BUDGET, cannot_run};
use crate::run::program::{BuildFolder, cache_folder};
use crate::run::warden::{Request, Setup, Warden};
use crate::{Run, clipped};

impl BuildFolder {
    /// Asks `command` where it is, with these `arguments`. The answer is the last line of its stdout,
    /// or with a `label`, what follows that on its stderr. It is empty if there is none.
    pub fn ask(
        &self,
        command: &str,
        arguments: &[&str],
        label: Option<&str>,
    ) -> io::Result<PathBuf> {
        static ANSWERS: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());
        let mut answers = ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(answer) = answers.get(command) {
            return Ok(answer.clone());
        }
        let words = command.split(' ').chain(arguments.iter().copied());
        let run = run_unconfined(words.map(Into::into).collect(), self.path())?;
        if !run.ended_well() {
            return Err(io::Error::other(format!(
                "{}\nA version that is chosen by folder, as with `pyenv local`, is not followed. If you \
                 use a version manager, choose the version for the shell, as with `pyenv shell`.",
                breakdown(command, &run)
            )));
        }
        let output = String::from_utf8_lossy(&run.output);
        let answer = match label {
            None => output.lines().last(),
            Some(label) => run.messages.lines().find_map(|line| line.trim().strip_prefix(label)),
        };
        Ok(answers.entry(command.to_owned()).or_insert(answer.unwrap_or_default().into()).clone())
    }
}

fn run_unconfined(command: Vec<OsString>, scratch: &Path) -> io::Result<Run> {
    /// These would change the answer, or start other programs.
    const OPTIONS: [&str; 5] =
        ["NODE_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JAVA_OPTS"];
    // A file such as `rust-toolchain.toml` can name any program, in the working folder or above it.
    // So that folder is empty, and if possible not below `/tmp`, where anyone may write.
    let folder = tempfile::tempdir_in(cache_folder("empty").as_deref().unwrap_or(scratch))?;
    let variables = env::vars_os().filter(|(name, _)| !OPTIONS.iter().any(|option| name == option));
    let own = [("PWD", folder.path().as_os_str()), ("GOTOOLCHAIN", "local".as_ref())];
    let variables = variables.chain(own.map(|(name, value)| (name.into(), value.into())));
    let setup = Setup { folder: folder.path().into(), most_file_bytes: None, confinement: None };
    let nothing = tempfile::NamedTempFile::new_in(scratch)?.into_temp_path();
    let request = Request {
        command,
        input: Some(nothing.as_os_str().into()),
        budget: BUILD_BUDGET,
        stack_mb: 8,
    };
    let run = Warden::start(&setup, Some(variables.collect()))?.run(&request);
    run.map_err(|error| cannot_run(&request.command, &error))
}

/// Says that `tool` is at fault, with the start of what it printed.
pub fn breakdown(tool: &str, run: &Run) -> String {
    let output = run.output.to_string();
    let lines = run.messages.lines().chain(output.lines()).map(str::trim);
    let said = clipped(lines.filter(|line| !line.is_empty()).join(" "), 300);
    let ending =
        run.crash.clone().or(run.exceeded.map(|verdict| verdict.to_string())).unwrap_or_default();
    format!("`{tool}` does not work on this machine ({ending}): {said}")
}
