//! `cargo xtask samples`: runs the real binaries on every sample that it finds.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;

use crate::table::Align::{Left, Right};
use crate::table::aligned;
use crate::{Outcome, Workspace, print};

/// A solver that hangs must not hang the table.
const PATIENCE: Duration = Duration::from_secs(10);

pub fn run(workspace: &Workspace, wanted: &[&str]) -> Result<Outcome> {
    let problems = workspace.problems(wanted)?;
    let mut rows = Vec::new();
    for (problem, binary) in problems.iter().zip(workspace.build(&problems)?) {
        rows.extend(run_folder(
            problem,
            &binary,
            &workspace.crate_folder(problem).join("samples"),
        )?);
    }
    let failed = rows.iter().filter(|row| row.failure.is_some()).count();
    print(&format!("{}\n\n{} passed, {failed} failed", table(&rows), rows.len() - failed))?;
    Ok(if failed == 0 && !rows.is_empty() { Outcome::Passed } else { Outcome::Failed })
}

#[derive(Default)]
struct Row {
    problem: String,
    sample: String,
    expected: Option<String>,
    got: Option<String>,
    time: Option<Duration>,
    failure: Option<String>,
}

fn run_folder(problem: &str, binary: &Path, folder: &Path) -> Result<Vec<Row>> {
    let files = fs::read_dir(folder).into_iter().flatten().map_ok(|entry| entry.path());
    let names: Vec<OsString> = files
        .filter_ok(|path| path.extension().is_some_and(|ending| ending == "in" || ending == "out"))
        .filter_map_ok(|path| path.file_stem().map(OsString::from))
        .try_collect()?;
    if names.is_empty() {
        let failure = Some("no samples".to_owned());
        return Ok(vec![Row {
            problem: problem.to_owned(),
            sample: "-".into(),
            failure,
            ..Row::default()
        }]);
    }
    let examples_first =
        |name: &OsString| (!name.to_string_lossy().starts_with("example"), name.clone());
    let rows = names.into_iter().sorted_by_key(examples_first).dedup().map(|name| {
        let file = |ending: &str| {
            folder.join([name.as_os_str(), ending.as_ref()].into_iter().collect::<OsString>())
        };
        let row = run_sample(binary, &file(".in"), &file(".out"))?;
        Ok(Row { problem: problem.to_owned(), sample: name.to_string_lossy().into_owned(), ..row })
    });
    rows.collect()
}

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
        (_, Some(expected)) => (*expected != got).then(|| "wrong answer".to_owned()),
    };
    Ok(Row { expected, got: Some(got), time, failure, ..Row::default() })
}

fn run_patiently(command: &mut Command) -> io::Result<Option<ExitStatus>> {
    let (started, mut child) = (Instant::now(), command.spawn()?);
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
    file.take(4096).read_to_end(&mut bytes).map(|_| bytes)
}

/// An editor's byte-order mark and line ends make no difference.
fn tokens(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').split_whitespace().join(" ")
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
        let rows = run_folder("demo", Path::new("sh"), folder.path()).unwrap();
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
