//! `list`, `solve`, `gen`, `validate`, and what all commands share.

use insta::assert_snapshot;
use insta_cmd::{Spawn, SpawnExt, assert_cmd_snapshot};
use serde_json::Value;

use crate::{Folder, text};

const POOL: &str = "3 5\n16661\n61116\n16661\n";

#[test]
fn help_and_completions() {
    let folder = Folder::new();
    assert_snapshot!("help", folder.stdout("--help"));
    assert!(folder.stdout("completions bash").contains("sandcastle cheese pool"));
}

#[test]
fn every_listed_shape_is_valid_at_the_judges_smallest_and_largest_size() {
    let list: Vec<Value> = serde_json::from_str(&Folder::new().stdout("list --json")).unwrap();
    let names = list.iter().map(|entry| &entry["name"]).take(3);
    assert!(names.eq(&["sandcastle", "cheese", "pool"]));
    for entry in list {
        let name = entry["name"].as_str().unwrap();
        for shape in entry["shapes"].as_array().unwrap().iter().map(|shape| shape.as_str().unwrap())
        {
            for side in [&entry["min_side"], &entry["max_side"]] {
                let folder = Folder::new()
                    .with_grid(&format!("{name} --shape {shape} --size {side}x{side}"));
                assert_eq!(
                    folder.stdout(&format!("validate {name} grid.txt")),
                    "grid.txt: valid\n"
                );
            }
        }
    }
}

#[test]
fn solve_takes_stdin_files_names_and_numbers() {
    let folder = Folder::new()
        .with("a.in", POOL)
        .with("bad.in", "2 3\n１\u{3000}2 3\n")
        .with("b.in", "Sample\n1 1\n5");
    assert_eq!(folder.stdout("solve 1113 a.in"), "15\n");
    let (_, piped) = folder.gridlab("solve pool").pass_stdin(POOL).spawn_with_info(None);
    assert_eq!(text(&piped.stdout), "15\n");
    assert_snapshot!(folder.stdout("solve pool a.in --json"), @r#"{"answer":15,"file":"a.in","problem":"pool"}"#);
    assert_cmd_snapshot!("solve_goes_on", folder.without_path("solve pool a.in bad.in b.in"));
}

#[test]
fn refusals() {
    let folder =
        Folder::new().with("k.in", "2 3\n.\u{3000}한 .\n").with("esc.in", "1 2\n.\x1b[2J\n");
    assert_snapshot!(folder.refusal("solve chese"), @"error: there is no problem 'chese'; did you mean 'cheese'?");
    assert!(folder.refusal("check 1000 a.py").contains("See docs/your-problem.md"));
    assert_snapshot!(folder.refusal("check a.py cheese"), @"error: a.py is a program; name the problem first");
    assert!(!folder.refusal("solve 2639").contains("did you mean"));
    assert_snapshot!(folder.refusal("gen pool --shape bole"), @"error: there is no shape 'bole'; did you mean 'bowl'?");
    assert_snapshot!(folder.refusal("gen pool --size 0x4"), @"
    error: invalid value '0x4' for '--size <ROWSxCOLS>': a grid needs at least 1 row and 1 column

    For more information, try '--help'.
    ");
    assert_snapshot!(folder.refusal("solve sandcastle k.in"), @r"
    error: k.in:2:3: found '한', expected a cell: '.' or '1' to '9'
      |
    2 | .\u{3000}한 . 
      |          ^^
    ");
    assert_snapshot!(folder.refusal("solve sandcastle esc.in"), @r"
    error: esc.in:2:2: found '\u{1b}', expected a cell: '.' or '1' to '9'
      |
    2 | .\u{1b}[2J 
      |  ^
    ");
    assert!(
        folder.refusal("validate pool missing.in").starts_with("error: missing.in: cannot open")
    );
}

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let folder = Folder::new();
    let mut all = Vec::new();
    for problem in [&sandcastle::PROBLEM, &cheese::PROBLEM, &pool::PROBLEM] {
        for shape in problem.shapes {
            let command =
                format!("gen {} --shape {} --size 7x10 --seed 5", problem.name, shape.name);
            all.push(format!("{command}\n{}", folder.stdout(&command)));
        }
    }
    assert_snapshot!("generated", all.join("\n"));
    assert_ne!(folder.stdout("gen pool --seed 1"), folder.stdout("gen pool --seed 2"));
}

#[test]
fn validate_forgives_nothing() {
    let row = "0 0 0 0 0\n";
    let breaches = [
        ("pool", String::new()),
        ("pool", POOL.replace('\n', "\r\n")),
        ("pool", format!("\u{feff}{POOL}")),
        ("pool", POOL.replace("3 5", "3  5")),
        ("pool", POOL.replace("3 5", "03 5")),
        ("pool", POOL.replace("3 5", "3 51")),
        ("pool", POOL.replace("611", "601")),
        ("pool", POOL.replace("611", "6111")),
        ("pool", POOL.trim_end().to_owned()),
        ("pool", format!("{POOL}\n")),
        ("cheese", format!("4 5\n{}", row.repeat(4))),
        ("cheese", format!("5 5\n{}", "00000\n".repeat(5))),
        ("cheese", format!("5 5\n{row}0 1 1 1 1\n{}", row.repeat(3))),
    ];
    let messages = breaches.map(|(problem, input)| {
        let output = Folder::new().with("x", input).run(&format!("validate {problem} x"));
        assert_eq!(
            (output.status.code(), text(&output.stdout).as_str()),
            (Some(1), "x: invalid\n")
        );
        text(&output.stderr).lines().next().unwrap().to_owned()
    });
    assert_snapshot!("breaches", messages.join("\n"));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let folder = Folder::new().with("a.in", POOL);
    for command in [
        "list",
        "list --json",
        "show pool",
        "gen pool",
        "solve pool a.in",
        "explain pool a.in",
        "completions zsh",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.gridlab(command).stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), text(&output.stderr)),
            (Some(0), String::new()),
            "{command}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_is_one_message() {
    let folder = Folder::new().with_grid("sandcastle --shape empty --size 4000x4000");
    for (cap_mb, command) in [
        (60, "gen pool --size 9000x9000"),
        (90, "explain sandcastle grid.txt"),
        (40, "solve sandcastle grid.txt"),
    ] {
        let script = format!("ulimit -v {}; exec $0 {command}", cap_mb * 1024);
        let mut shell = std::process::Command::new("sh");
        let output = shell
            .args(["-c", &script, env!("CARGO_BIN_EXE_gridlab")])
            .current_dir(folder.path(""))
            .output()
            .unwrap();
        let message = "error: there is not enough memory for this input\n";
        assert_eq!(
            (output.status.code(), text(&output.stderr).as_str()),
            (Some(2), message),
            "{command}"
        );
    }
}
