//! `cargo xtask samples`: runs each solver of the real binaries on every sample that it finds.

mod brief;
mod report;
mod ruling;
mod run;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::difference::Difference;
use crate::stored_files::{InputFile, StoredFiles};
use crate::workspace::Problem;
use crate::{Arguments, Status, Workspace, print};
pub use brief::{brief, briefs};
pub use report::report;
pub use ruling::{SampleVerdict, ruling};
use run::SolverRun;

/// The solver that a binary uses unless it is told another.
pub const MAIN_SOLVER: &str = "solver";

/// A reference is slow by design, so it is spared a sample of more bytes than this.
const LONGEST_FOR_A_REFERENCE: u64 = 20_000;

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<Status> {
    let only = arguments.option("--sample")?;
    let problems = workspace.problems(&arguments.names()?)?;
    let binaries =
        workspace.build(&problems.iter().map(|problem| &problem.name[..]).collect_vec())?;
    let mut rows = Vec::new();
    for problem in &problems {
        match binaries.get(&problem.name) {
            Some(binary) => {
                let solvers = solvers_of(binary)?;
                rows.extend(unregistered(problem, &solvers));
                rows.extend(run_problem(problem, binary, Some(binary), &solvers, only)?);
            }
            None => rows.push(Row::of_fault(&problem.name, "-", "does not compile")),
        }
    }
    ensure!(!rows.is_empty(), "there is no sample {:?}", only.unwrap_or_default());
    print(&report(&rows))?;
    Ok(if rows.iter().all(Row::has_passed) { Status::Passed } else { Status::Failed })
}

/// One sample, and what each solver made of it.
#[derive(Default)]
pub struct Row {
    problem: String,
    sample: String,
    expected: String,
    /// The main solver's comes first.
    runs: Vec<SolverRun>,
    /// The solvers that were not run, because they had timed out on an earlier sample.
    skipped: Vec<String>,
    /// What kept it from being run.
    fault: Option<&'static str>,
    /// The solver whose file is that fault.
    unregistered: Option<&'static str>,
}

impl Row {
    fn of_fault(problem: &str, sample: &str, fault: &'static str) -> Self {
        Self {
            problem: problem.to_owned(),
            sample: sample.to_owned(),
            fault: Some(fault),
            ..Self::default()
        }
    }

    pub fn has_passed(&self) -> bool {
        !self.has_failed() && self.skipped.is_empty()
    }

    fn has_failed(&self) -> bool {
        self.fault.is_some() || self.failures().next().is_some()
    }

    /// Whether there are several solvers, and all of them give the same wrong answer.
    fn is_wrong_for_all(&self) -> bool {
        let is_like_the_first =
            |run: &SolverRun| run.crash.is_none() && is_same(&run.output, &self.runs[0].output);
        self.runs.len() > 1 && self.has_failed() && self.runs.iter().all(is_like_the_first)
    }

    fn failures(&self) -> impl Iterator<Item = &SolverRun> {
        self.runs.iter().filter(|run| !matches!(run.ruling, Some(SampleVerdict::Right)))
    }

    fn time(&self) -> Option<Duration> {
        self.runs.iter().find(|run| run.solver == MAIN_SOLVER).map(|run| run.time)
    }
}

/// Spaces and blank lines make no difference.
pub fn is_same(one: &str, other: &str) -> bool {
    Difference::first(one.as_bytes(), other.as_bytes()).is_none()
}

/// The answer that a sample comes with.
pub fn expected_answer(sample: &InputFile) -> Option<String> {
    Some(encoding_rs::UTF_8.decode(&fs::read(sample.answer.as_ref()?).ok()?).0.into_owned())
}

/// Asks a binary for its `--solvers`.
fn solvers_of(binary: &Path) -> Result<Vec<String>> {
    let list = Command::new(binary).arg("--solvers").output()?.stdout;
    Ok(String::from_utf8_lossy(&list).split_whitespace().map(String::from).collect())
}

/// A row for each solver's file that the crate's descriptor does not know, so that nothing runs it.
fn unregistered(problem: &Problem, solvers: &[String]) -> Vec<Row> {
    let is_missing =
        |name: &&str| problem.source(name).is_some() && !solvers.iter().any(|known| known == name);
    let rows = ["textbook", "reference"].into_iter().filter(is_missing).map(|name| Row {
        unregistered: Some(name),
        ..Row::of_fault(&problem.name, "-", "a solver is not registered")
    });
    rows.collect()
}

/// Runs the `solvers` of `binary` on the problem's samples, or on the `only` one.
/// The `checker` is a crate's binary, which rules on each output.
pub fn run_problem(
    problem: &Problem,
    binary: &Path,
    checker: Option<&Path>,
    solvers: &[String],
    only: Option<&str>,
) -> Result<Vec<Row>> {
    let StoredFiles { mut inputs, mut others } = problem.samples()?;
    // Notes may lie there too, but `1.in.txt` or a lone `1.out` was meant as a sample.
    others.retain(|name| {
        name.split('.').skip(1).any(|ending| ["in", "out", "ans"].contains(&ending))
    });
    if inputs.is_empty() && others.is_empty() {
        return Ok(vec![Row::of_fault(&problem.name, "-", "no samples")]);
    }
    inputs.retain(|file| only.is_none_or(|only| only == file.name));
    let strays = others.iter().filter(|_| only.is_none());
    let strays = strays.map(|name| Ok(Row::of_fault(&problem.name, name, "no .in file")));
    let mut timed_out: Vec<String> = Vec::new();
    let rows = inputs.into_iter().map(|sample| {
        let input = &sample.input;
        let file = input.metadata()?;
        let is_spared =
            |solver: &str| solver == "reference" && file.len() > LONGEST_FOR_A_REFERENCE;
        let skipped = timed_out.clone();
        let solvers =
            solvers.iter().filter(|solver| !is_spared(solver) && !skipped.contains(solver));
        let mut runs: Vec<SolverRun> = solvers
            .map(|solver| SolverRun::of(Command::new(binary), solver, input))
            .try_collect()?;
        timed_out
            .extend(runs.iter().filter(|run| run.status.is_none()).map(|run| run.solver.clone()));
        let expected = expected_answer(&sample);
        let fault = expected.is_none().then_some("no .out file");
        let expected = expected.unwrap_or_default();
        for run in runs.iter_mut().filter(|run| run.crash.is_none()) {
            run.ruling = Some(ruling(checker, input, &run.output, &expected)?);
        }
        Ok(Row {
            problem: problem.name.clone(),
            sample: sample.name,
            expected,
            runs,
            skipped,
            fault,
            unregistered: None,
        })
    });
    rows.chain(strays).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// `sh` stands in for a solver: it runs the sample as a script.
    fn verdicts(files: &[(&str, &str)]) -> Vec<String> {
        let shell = xshell::Shell::new().unwrap();
        let folder = shell.create_temp_dir().unwrap();
        for (name, text) in files {
            shell.write_file(folder.path().join("samples").join(name), text).unwrap();
        }
        let problem = Problem { name: "demo".into(), folder: folder.path().into(), number: None };
        let rows =
            run_problem(&problem, Path::new("sh"), None, &[MAIN_SOLVER.into()], None).unwrap();
        rows.iter().map(report::verdict).collect()
    }

    #[test]
    fn only_the_right_answer_from_a_clean_exit_passes() {
        assert_eq!(verdicts(&[("a.b.in", "echo 3"), ("a.b.out", "\u{feff}3\r\n")]), ["ok"]);
        assert_eq!(verdicts(&[("a.in", "echo 3 3"), ("a.out", "3")]), ["FAILED: solver"]);
        assert_eq!(verdicts(&[("a.in", "echo 3 3"), ("a.out", "3\n3")]), ["FAILED: solver"]);
        let crash = [("a.in", "echo 3; echo oops >&2; exit 101"), ("a.out", "3")];
        assert_eq!(verdicts(&crash), ["FAILED: solver"]);
    }

    #[test]
    fn half_a_pair_or_no_sample_fails() {
        assert_eq!(
            verdicts(&[("a.in", "echo 3"), ("b.out", "3")]),
            ["FAILED: no .out file", "FAILED: no .in file"]
        );
        assert_eq!(verdicts(&[("notes.txt", "")]), ["FAILED: no samples"]);
    }
}
