//! Checks a problem's binary from the outside.

use std::fs::{self, File};
use std::io;
use std::process::{Command, Stdio};

use grid_core::TextProblem;

use crate::traces;

/// The binary's exact output and exit status, for good and bad input and usage.
pub fn check_program(problem: &TextProblem, binary: &str) -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("grid.txt");
    let run_into = |stdout: Stdio, arguments: &[&str], input: &[u8]| {
        fs::write(&file, input)?;
        let mut command = Command::new(binary);
        command.args(arguments).current_dir(&folder).stdin(File::open(&file)?).stdout(stdout);
        let output = command.output()?;
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        io::Result::Ok((output.status.code(), text(&output.stdout), text(&output.stderr)))
    };
    let run = |arguments: &[&str], input: &[u8]| run_into(Stdio::piped(), arguments, input);

    let cells = traces::cells_in(problem, problem.samples.first().expect("a sample").input);
    // A solver that never ends must fail here, rather than leave its process behind.
    traces::matches_the_reference(problem, &cells);
    let input = problem.tracing.expect("tracing").text(&cells);
    let answer = format!("{}\n", traces::answer(problem, &cells));
    for arguments in [&[][..], &["-"], &["grid.txt"]] {
        assert_eq!(run(arguments, &input)?, (Some(0), answer.clone(), String::new()));
    }

    for solver in problem.solvers() {
        let arguments = ["--solver", &solver.method.to_string()];
        assert_eq!(run(&arguments, &input)?, (Some(0), answer.clone(), String::new()));
    }

    let warning = "warning: grid.txt:1:1: skipped the text above the header: 'Sample'\n";
    let titled = [b"Sample\n", &input[..]].concat();
    assert_eq!(run(&["grid.txt"], &titled)?, (Some(0), answer, warning.to_owned()));

    let refusal =
        "error: <stdin>:2:1: the input ends after 0 rows, but the header on line 1 says 2\n";
    assert_eq!(run(&[], b"2 2\n")?, (Some(2), String::new(), refusal.to_owned()));

    for arguments in [
        &["missing.txt"][..],
        &["."],
        &["--fast"],
        &["--fast", "grid.txt"],
        &["grid.txt", "grid.txt"],
    ] {
        let (status, stdout, stderr) = run(arguments, &input)?;
        assert_eq!((status, stdout.as_str()), (Some(2), ""), "{arguments:?}");
        assert!(stderr.starts_with("error: ") && stderr.contains(arguments[0]), "{stderr}");
    }

    let (status, help, _) = run(&["--help"], b"")?;
    assert!(status == Some(0) && help.contains(&format!("Usage: {} [FILE]", problem.name)));

    let (reader, closed_pipe) = io::pipe()?;
    drop(reader);
    assert_eq!(run_into(closed_pipe.into(), &[], &input)?, (Some(0), String::new(), String::new()));
    Ok(())
}
