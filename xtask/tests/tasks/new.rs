//! `cargo xtask new`, on a copy of the workspace.

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Command, Stdio};

use xshell::{Shell, cmd};

use crate::{assert_says, built_copy, copy_workspace, files, prebuilt_xtask, xtask};

#[test]
fn a_refusal_changes_nothing() {
    let copy = Shell::new().unwrap().create_temp_dir().unwrap();
    let shell = copy_workspace(copy.path());
    let assert_refused = |name: &str| {
        let before = files(copy.path());
        let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
        xtask.args(["new", name]).env("CARGO_MANIFEST_DIR", copy.path().join("xtask"));
        assert_eq!(xtask.output().unwrap().status.code(), Some(2), "{name:?}");
        assert!(files(copy.path()) == before, "{name:?}");
    };
    for name in [
        "",
        "Maze",
        "2048",
        "a b",
        "../up",
        "a--b",
        "미로",
        "match",
        "std",
        "pool",
        "grid_core",
        "itertools",
    ] {
        assert_refused(name);
    }
    // A good name, but the registration fails halfway.
    shell.write_file("crates/gridlab/src/problems.rs", "").unwrap();
    assert_refused("fourth-problem-on-trial");
}

#[test]
fn options_that_cannot_work_are_refused_before_listening() {
    let copy = Shell::new().unwrap().create_temp_dir().unwrap();
    let shell = copy_workspace(copy.path());
    for (arguments, reason) in [
        ("new Maze --listen", "will not do"),
        ("new on-trial --listen --number 1", "brings its own"),
        ("new on-trial --port 1", "goes with --listen"),
        ("new on-trial --number 2638", "has problem 2638 already"),
    ] {
        let (status, text) = prebuilt_xtask(&shell, arguments);
        assert!(status == 2 && text.contains(reason), "{arguments}: {text}");
    }
}

#[test]
fn a_catalogue_number_gives_a_practice_crate_that_gridlab_does_not_list() {
    let copy = Shell::new().unwrap().create_temp_dir().unwrap();
    let shell = copy_workspace(copy.path());
    // A number of its own, in case the owner is practising this problem.
    let entry = |file: &str| format!("crates/catalogue/problems/downhill/{file}");
    let problem_file = shell.read_file(entry("problem.toml")).unwrap().replace("1520", "99999");
    shell.write_file(entry("problem.toml"), &problem_file).unwrap();
    for file in ["hard/slope.in", "reference.rs", "answers.txt"] {
        shell.write_file(entry(file), file).unwrap();
    }
    let gridlab_before = shell.read_file("crates/gridlab/src/problems.rs").unwrap();

    assert_eq!(prebuilt_xtask(&shell, "new on-trial --number 99999").0, 0);
    let made = |file: &str| shell.read_file(format!("crates/on-trial/{file}")).ok();
    for (original, copy) in [
        ("problem.toml", "problem.toml"),
        ("samples/example-1.in", "samples/example-1.in"),
        ("hard/slope.in", "hard/slope.in"),
        ("solver.rs", "src/reference.rs"),
        ("generator.rs", "src/generator.rs"),
    ] {
        assert_eq!(made(copy), Some(shell.read_file(entry(original)).unwrap()), "{copy}");
    }
    assert_eq!([made("answers.txt"), made("reference.rs")], [None, None]);
    assert!(!shell.path_exists("crates/on-trial/tests/snapshots"));
    assert!(made("src/lib.rs").unwrap().contains(".with_generator(generator::generate)"));
    assert_eq!(shell.read_file("crates/gridlab/src/problems.rs").unwrap(), gridlab_before);
}

#[test]
fn a_practice_generator_takes_its_helpers_from_the_reference() {
    let copy = Shell::new().unwrap().create_temp_dir().unwrap();
    let shell = copy_workspace(copy.path());
    let entry = "crates/catalogue/problems/equal-corners/problem.toml";
    shell.write_file(entry, shell.read_file(entry).unwrap().replace("1051", "99999")).unwrap();

    assert_eq!(prebuilt_xtask(&shell, "new on-trial --number 99999").0, 0);
    let generator = shell.read_file("crates/on-trial/src/generator.rs").unwrap();
    assert!(generator.contains("use super::reference::corners;"), "{generator}");
}

#[test]
#[ignore = "builds the listener"]
fn the_listener_ends_when_xtask_is_killed() {
    let (shell, _guard) = &built_copy();
    let xtask =
        shell.cmd(env!("CARGO_BIN_EXE_xtask")).args("new on-trial --listen --port 0".split(' '));
    let mut xtask =
        Command::from(xtask.env("CARGO_MANIFEST_DIR", shell.current_dir().join("xtask")));
    let mut xtask = xtask.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(xtask.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Listening on port")));
    xtask.kill().unwrap();
    xtask.wait().unwrap();
    // The listener shares this pipe, which ends only when it has gone too.
    assert_eq!(lines.next(), None);
}

/// Runs `cargo xtask new NAME --listen`, and posts `body` as the browser extension would.
fn post_to_new(shell: &Shell, name: &str, body: &str) {
    let mut xtask = Command::from(cmd!(shell, "cargo xtask new {name} --listen --port 0"));
    let mut xtask = xtask.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(xtask.stderr.take().unwrap()).lines().map(Result::unwrap);
    let port = lines.find_map(|line| {
        line.strip_prefix("Listening on port ")?.split('.').next()?.parse::<u16>().ok()
    });
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port.unwrap())).unwrap();
    let headers = format!("Content-Type: application/json\r\nContent-Length: {}", body.len());
    write!(stream, "POST / HTTP/1.1\r\n{headers}\r\n\r\n{body}").unwrap();
    assert!(xtask.wait().unwrap().success(), "{:?}", lines.collect::<Vec<_>>());
}

#[test]
#[ignore = "builds the listener and two crates"]
fn posted_problems_become_crates() {
    let (shell, _guard) = &built_copy();
    let post = |name: &str, number: u32, input: &str| {
        let body = format!(
            r#"{{"name": "\"problem-name\"", "url": "https://acmicpc.net/problem/{number}",
            "timeLimit": 500, "memoryLimit": 64, "tests": [{{"input": {input:?}, "output": "0"}}]}}"#
        );
        post_to_new(shell, name, &body);
        cmd!(shell, "cargo clippy --locked -p {name} --all-targets -- -D warnings").run().unwrap();
    };
    let read = |file: &str| shell.read_file(format!("crates/{file}")).unwrap();

    post("on-trial", 99998, "problem_name \"\\\n");
    let heading = "title = \"\\\"problem-name\\\"\"\nnumber = 99998\ntime = 0.5\nmemory = 64\n";
    assert!(read("on-trial/problem.toml").starts_with(heading));
    assert_eq!(read("on-trial/samples/example-1.in"), "problem_name \"\\\n");
    assert_says(shell, "samples 99998", 1, &["src/solver.rs is not written yet"]);

    // The catalogue's iceberg, whose inputs must keep a promise that this solver leaves out.
    let problem_file = read("catalogue/problems/iceberg/problem.toml").replace("2573", "99999");
    shell.write_file("crates/catalogue/problems/iceberg/problem.toml", problem_file).unwrap();
    let input = "3 3\n0 0 0\n0 1 0\n0 0 0\n";
    post("practice", 99999, input);
    assert_eq!(read("practice/samples/posted-1.in"), input);
    let solver = read("practice/src/reference.rs").replace("input.promise", "// input.promise");
    shell.write_file("crates/practice/src/solver.rs", &solver).unwrap();
    assert_says(shell, "snapshots practice --accept", 0, &["Accepted"]);
    cmd!(shell, "cargo test -p practice").run().unwrap();

    let (status, table) = xtask(shell, "bench practice -- blob");
    let row = table.lines().find(|line| line.contains("| 300 300 ")).expect(&table);
    assert!(
        status == 0 && table.contains("| first line |") && table.contains("speed-up |"),
        "{table}"
    );
    assert_eq!(crate::times_in(row).len(), 2, "the solver's and the reference's: {table}");

    let mistaken = solver.replace("0 => return Ok(0)", "0 => return Ok(year)");
    shell.write_file("crates/practice/src/solver.rs", mistaken).unwrap();
    let report = cmd!(shell, "cargo test -p practice random").ignore_status().read().unwrap();
    assert!(report.contains("from src/reference.rs") && report.contains(input), "{report}");
}

#[test]
#[ignore = "builds a crate"]
fn a_crates_checker_judges_its_samples_and_snapshots() {
    let (shell, _guard) = &built_copy();
    assert_says(shell, "new on-trial", 0, &[]);
    let path = |file: &str| format!("crates/on-trial/{file}");
    let lib = shell.read_file(path("src/lib.rs")).unwrap();
    // The reference gives another right answer than the solver, and the sample a third.
    let check_with = |body: &str| {
        let calls = format!(
            ".with_reference(|input, frames| Ok(format!(\"+{{}}\", solver::solve(input, frames)?)))\
             .with_checker(|_, _output, _answer| {body}).with_hard_inputs"
        );
        shell.write_file(path("src/lib.rs"), lib.replace(".with_hard_inputs", &calls)).unwrap();
    };
    let answer = shell.read_file(path("samples/example-1.out")).unwrap();
    shell.write_file(path("samples/example-1.out"), format!("{}.0\r\n", answer.trim())).unwrap();
    shell.remove_path(path("tests/snapshots")).unwrap();

    check_with(r#"Err("too small".to_owned())"#);
    assert_says(shell, "samples on-trial", 1, &["the checker says: too small"]);
    assert_says(shell, "snapshots on-trial --accept", 1, &["but the checker says: too small"]);
    assert_says(shell, "bundle on-trial", 2, &["the checker says: too small"]);
    check_with("panic!()");
    assert_says(shell, "samples on-trial", 1, &["the checker failed"]);
    check_with(
        r#"{ let plain = |text: &str| text.replace('+', "").replace(".0", "");
        if plain(_output) == plain(_answer) { Ok(()) } else { Err("no".into()) } }"#,
    );
    assert_says(shell, "samples on-trial", 0, &[" 0 failed"]);
    assert_says(shell, "bundle on-trial", 0, &["fn main()"]);
    assert_says(shell, "snapshots on-trial --accept", 0, &["Accepted"]);
    cmd!(shell, "cargo test -p on-trial").run().unwrap();
}
