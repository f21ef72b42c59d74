//! `cargo xtask samples`: runs the real binaries on every sample that it finds.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::table::Align::{Left, Right};
use crate::table::aligned;
use crate::workspace::Problem;
use crate::{Arguments, Outcome, Workspace, print};

/// A solver that hangs must not hang the table.
const PATIENCE: Duration = Duration::from_secs(10);

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<Outcome> {
    let only = arguments.option("--sample")?;
    let problems = workspace.problems(&arguments.names()?)?;
    let binaries =
        workspace.build(&problems.iter().map(|problem| &problem.name[..]).collect_vec())?;
    let mut rows = Vec::new();
    for problem in &problems {
        match binaries.get(&problem.name) {
            Some(binary) => rows.extend(run_problem(problem, binary, only)?),
            None => {
                rows.push(Row::for_crate(&problem.name, "does not compile", Some("cargo build")));
            }
        }
    }
    ensure!(!rows.is_empty(), "there is no sample {:?}", only.unwrap_or_default());
    print(&report(&rows))?;
    Ok(if rows.iter().all(Row::has_passed) { Outcome::Passed } else { Outcome::Failed })
}

#[derive(Default)]
pub struct Row {
    problem: String,
    sample: String,
    expected: Option<String>,
    got: Option<String>,
    time: Option<Duration>,
    failure: Option<String>,
    /// What to run to see the failure.
    command: Option<String>,
}

impl Row {
    fn for_crate(problem: &str, failure: &str, cargo: Option<&str>) -> Self {
        Self {
            problem: problem.to_owned(),
            sample: "-".to_owned(),
            failure: Some(failure.to_owned()),
            command: cargo.map(|cargo| format!("{cargo} -p {problem}")),
            ..Self::default()
        }
    }

    pub fn has_passed(&self) -> bool {
        self.failure.is_none()
    }
}

/// Runs `binary` on the problem's samples, or on the `only` one.
pub fn run_problem(problem: &Problem, binary: &Path, only: Option<&str>) -> Result<Vec<Row>> {
    run_folder(&problem.name, binary, &problem.folder.join("samples"), only)
}

fn run_folder(problem: &str, binary: &Path, folder: &Path, only: Option<&str>) -> Result<Vec<Row>> {
    let files = fs::read_dir(folder).into_iter().flatten().map_ok(|entry| entry.path());
    let mut names: Vec<String> = files
        .filter_ok(|path| {
            ["in", "out", "ans"].iter().any(|ending| path.extension() == Some(ending.as_ref()))
        })
        .filter_map_ok(|path| Some(path.file_stem()?.to_string_lossy().into_owned()))
        .try_collect()?;
    if names.is_empty() {
        return Ok(vec![Row::for_crate(problem, "no samples", None)]);
    }
    names.retain(|name| only.is_none_or(|only| only == name));
    let examples_first = |name: &String| (!name.starts_with("example"), name.clone());
    let rows = names.into_iter().sorted_by_key(examples_first).dedup().map(|sample| {
        let [input, out, ans] =
            ["in", "out", "ans"].map(|ending| folder.join(format!("{sample}.{ending}")));
        let row = run_sample(binary, &input, if out.exists() { &out } else { &ans })?;
        let command = match (row.failure.as_deref(), &row.got) {
            (Some(WRONG), _) => Some(format!(
                "cargo run -p gridlab -- explain {problem} --sample {}",
                quoted(&sample)
            )),
            (Some(_), Some(_)) => Some(format!(
                "cargo run -p {problem} -- {}",
                quoted(&format!("crates/{problem}/samples/{sample}.in"))
            )),
            _ => None,
        };
        Ok(Row { problem: problem.to_owned(), sample, command, ..row })
    });
    rows.collect()
}

fn quoted(word: &str) -> String {
    shlex::try_quote(&word.replace(char::is_control, "?")).unwrap_or_default().into_owned()
}

const WRONG: &str = "wrong answer";

fn run_sample(binary: &Path, input: &Path, answer: &Path) -> Result<Row> {
    let expected = fs::read(answer).ok().map(|bytes| tokens(&bytes));
    let Ok(input) = File::open(input) else {
        return Ok(Row { expected, failure: Some("no .in file".into()), ..Row::default() });
    };
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let mut command = Command::new(binary);
    command.stdin(input).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let started = Instant::now();
    let status = run_patiently(&mut command)?;
    let time = Some(started.elapsed());

    let got = tokens(&start_of(stdout)?);
    let failure = match (status, &expected) {
        (None, _) => Some("timed out".to_owned()),
        (Some(status), _) if !status.success() => {
            let messages = String::from_utf8_lossy(&start_of(stderr)?).into_owned();
            Some(format!("{status}: {}", messages.trim().lines().take(2).join(" ")))
        }
        (_, None) => Some("no .out file".to_owned()),
        (_, Some(expected)) => (*expected != got).then(|| WRONG.to_owned()),
    };
    Ok(Row { expected, got: Some(got), time, failure, ..Row::default() })
}

fn run_patiently(command: &mut Command) -> io::Result<Option<ExitStatus>> {
    let started = Instant::now();
    let mut child = command.spawn()?;
    while started.elapsed() < PATIENCE {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        thread::sleep(Duration::from_micros(100));
    }
    child.kill()?;
    child.wait().map(|_| None)
}

fn start_of(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(64 << 20).read_to_end(&mut bytes).map(|_| bytes)
}

/// An editor's byte-order mark and line ends make no difference.
fn tokens(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').split_whitespace().join(" ")
}

/// The table, the commands that show its failures, and the counts.
pub fn report(rows: &[Row]) -> String {
    let failed = rows.iter().filter(|row| !row.has_passed()).count();
    let mut parts = vec![table(rows)];
    let commands = rows.iter().filter_map(|row| row.command.as_ref()).join("\n  ");
    if !commands.is_empty() {
        parts.push(format!("To see why:\n  {commands}"));
    }
    parts.push(format!("{} passed, {failed} failed", rows.len() - failed));
    parts.join("\n\n")
}

fn table(rows: &[Row]) -> String {
    let answer = |text: &Option<String>| match text.as_deref() {
        None | Some("") => "-".to_owned(),
        Some(text) => text.chars().take(24).collect(),
    };
    let cells = rows.iter().map(|row| {
        let time =
            row.time.map_or("-".to_owned(), |time| format!("{:.1} ms", time.as_secs_f64() * 1e3));
        let verdict = row.failure.as_ref().map_or("ok".to_owned(), |why| format!("FAILED: {why}"));
        [
            row.problem.clone(),
            row.sample.clone(),
            answer(&row.expected),
            answer(&row.got),
            time,
            verdict,
        ]
        .map(|cell| cell.replace(char::is_control, "\u{fffd}"))
    });
    let columns = [
        ("problem", Left),
        ("sample", Left),
        ("expected", Right),
        ("got", Right),
        ("time", Right),
        ("verdict", Left),
    ];
    aligned(columns, &cells.collect_vec())
        .iter()
        .map(|row| row.join("  ").trim_end().to_owned())
        .join("\n")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// `sh` stands in for a solver: it runs the sample as a script.
    fn verdicts(files: &[(&str, &str)]) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let rows = run_folder("demo", Path::new("sh"), folder.path(), None).unwrap();
        rows.into_iter().map(|row| row.failure.unwrap_or("ok".into())).collect()
    }

    #[test]
    fn only_the_right_answer_from_a_clean_exit_passes() {
        assert_eq!(verdicts(&[("a.b.in", "echo 3"), ("a.b.out", "\u{feff}3\r\n")]), ["ok"]);
        assert_eq!(verdicts(&[("a.in", "echo 3 3"), ("a.out", "3")]), ["wrong answer"]);
        let crash = [("a.in", "echo 3; echo oops >&2; exit 101"), ("a.out", "3")];
        assert_eq!(verdicts(&crash), ["exit status: 101: oops"]);
    }

    #[test]
    fn half_a_pair_or_no_sample_fails() {
        assert_eq!(
            verdicts(&[("a.in", "echo 3"), ("b.out", "3")]),
            ["no .out file", "no .in file"]
        );
        assert_eq!(verdicts(&[("notes.txt", "")]), ["no samples"]);
    }
}
