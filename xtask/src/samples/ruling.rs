//! Whether an output is a right answer to a sample.

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use xshell::Shell;

use super::{MAIN_SOLVER, SolverRun, is_same};

pub enum SampleVerdict {
    Right,
    /// The crate has no checker, and the words are not those of the `.out` file.
    Differs,
    /// What the crate's checker has against it, or how the checker failed.
    Rejected(String),
}

/// Asks the checker in a crate's `binary`. Without either, the words are compared.
pub fn ruling(
    binary: Option<&Path>,
    input: &Path,
    output: &str,
    expected: &str,
) -> Result<SampleVerdict> {
    /// The exit status for an option that a binary cannot serve.
    const REFUSED: i32 = 2;
    let by_words =
        if is_same(output, expected) { SampleVerdict::Right } else { SampleVerdict::Differs };
    let Some(binary) = binary else { return Ok(by_words) };
    let shell = Shell::new()?;
    let folder = shell.create_temp_dir()?;
    let mut command = Command::new(binary);
    command.arg("--check");
    for (name, text) in [("output", output), ("answer", expected)] {
        shell.write_file(folder.path().join(name), text)?;
        command.arg(folder.path().join(name));
    }
    let checker = SolverRun::of(command, MAIN_SOLVER, input)?;
    if checker.status.is_some_and(|status| status.code() == Some(REFUSED)) {
        return Ok(by_words);
    }
    if let Some(crash) = checker.crash {
        return Ok(SampleVerdict::Rejected(format!("the checker failed: {crash}")));
    }
    Ok(match checker.output.strip_prefix("wrong: ") {
        Some(reason) => SampleVerdict::Rejected(format!("the checker says: {}", reason.trim_end())),
        None if checker.output.trim() == "right" => SampleVerdict::Right,
        None => SampleVerdict::Rejected("the checker gave no ruling".to_owned()),
    })
}
