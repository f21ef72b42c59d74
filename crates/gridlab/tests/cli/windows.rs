//! What differs on Windows.

use std::os::windows::process::CommandExt;
use std::process::Command;

use crate::{Folder, judged_once, text};

#[test]
fn a_command_is_found_as_cmd_would_find_it() {
    let folder = Folder::with_program("zero.bat", "@echo 0\r\n");
    std::fs::copy(env!("CARGO_BIN_EXE_gridlab"), folder.path("own.exe")).unwrap();
    for command in ["zero", "own.exe solve pool", r".\own solve pool"] {
        assert_eq!(folder.record(&format!("pool --input flat.in -- {command}"))["verdict"], "AC");
    }
}

#[test]
fn wildcards_are_expanded() {
    let folder = Folder::new().with("a.in", "1 1\n5\n").with("b.in", "1 1\n5\n");
    assert_eq!(folder.stdout("solve pool *.in"), "a.in: 0\nb.in: 0\n");
}

#[test]
fn a_crash_is_named() {
    let report = Folder::new().run("check pool -- actor exit:-1073741819").stdout;
    assert!(text(&report).contains("an access violation"), "{}", text(&report));
}

#[test]
fn the_replay_command_works_in_cmd() {
    let folder = Folder::new().with("my (1).bat", "@echo 0\r\n");
    let output =
        folder.gridlab("check pool --cases 0 --").arg("my (1).bat").arg("풀이").output().unwrap();
    let report = text(&output.stdout);
    let replay = report.lines().last().unwrap().trim();
    assert!(replay.ends_with(r#"-- "my (1).bat" 풀이"#), "{report}");

    let folder = folder.with("my (1).bat", "@echo 1\r\n");
    let mut cmd = Command::new("cmd");
    std::fs::copy(env!("CARGO_BIN_EXE_gridlab"), folder.path("gridlab.exe")).unwrap();
    let output = cmd.raw_arg(format!("/c {replay}")).current_dir(folder.path("")).output().unwrap();
    assert!(text(&output.stdout).contains(" AC "), "{output:?}");
}

#[test]
#[ignore = "needs gcc"]
fn a_plain_long_is_noted_after_a_failure() {
    let printing = |number| {
        format!("#include <stdio.h>\nint main() {{ long n = {number}; printf(\"%ld\", n); }}")
    };
    assert!(judged_once("a.c", printing(0))["notes"][0].is_null());
    assert!(judged_once("a.c", printing(1))["notes"][0].as_str().unwrap().contains("32 bits"));
}
