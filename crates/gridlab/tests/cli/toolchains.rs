//! The user's machine is not the program's fault.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, thread};

use insta::assert_snapshot;

use crate::{Folder, text};

/// The folder with a script in place of `tool`, and a PATH on which that comes first.
fn with_tool(folder: Folder, tool: &str, script: &str) -> (Folder, String) {
    let file = format!("bin/{tool}");
    let folder = folder.with(&file, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(folder.path(&file), Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", folder.path("bin").display(), env::var("PATH").unwrap());
    (folder, path)
}

fn refusal(name: &str, tool: &str, script: &str) -> String {
    let (folder, path) = with_tool(Folder::with_program(name, "any"), tool, script);
    let output = folder
        .gridlab(&format!("check pool --input flat.in {name}"))
        .env("PATH", path)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    text(&output.stderr)
}

#[test]
fn a_broken_toolchain_is_no_compile_error() {
    assert_snapshot!(refusal("a.rs", "rustc", "echo 'error: no default toolchain' >&2; exit 1"), @r"
    error: a.rs: `rustc` does not work on this machine (exit status: 1): error: no default toolchain
    A version that is chosen by folder, as with `pyenv local`, is not followed. If you use a version manager, choose the version for the shell, as with `pyenv shell`.
    ");
    let java = refusal("a.java", "java", "echo 'Could not reserve enough space'; exit 1");
    assert!(java.starts_with("error: a.java: `java` does not work on this machine (exit status: 1): Could not reserve enough space\n"));
    let gcc = refusal("a.c", "gcc", "echo 'it needs privileges' >&2; exit 1");
    assert_eq!(gcc.contains("add `--no-sandbox`"), judge::why_no_sandbox().is_none(), "{gcc}");
}

#[test]
fn a_shim_is_asked_once_from_an_empty_folder_and_then_passed_over() {
    // As a version manager's does, it needs the user's variables and a file of theirs.
    let shim = "echo \"$(ls -A)\" >> \"$SHIM_LOG\" || exit 1\nPATH=${PATH#*:} exec rustc \"$@\"";
    let (folder, path) =
        with_tool(Folder::with_program("a.rs", "fn main() { print!(\"0\") }"), "rustc", shim);
    let mut check = folder.gridlab("check pool --input flat.in a.rs a.rs");
    let output = check.env("PATH", path).env("SHIM_LOG", folder.path("log")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!(fs::read(folder.path("log")).unwrap(), b"\n");
}

#[test]
#[ignore = "needs clang and libc++"]
fn a_compiler_without_gccs_header_gets_ours() {
    let source = "#include <bits/stdc++.h>\nusing namespace std;
        int main() { priority_queue<tuple<int, string>> heap; int row[2]; memset(row, 0, 8); random_shuffle(row, row + 2);
            cout << heap.size() + row[1] + __gcd(12, 18) + std::__lg(9LL) + __popcount(7u) - 12; }";
    let (folder, path) = with_tool(
        Folder::with_program("a.cpp", source),
        "g++",
        "exec clang++ -stdlib=libc++ \"$@\"",
    );
    for standard in ["c++17", "c++20"] {
        let record = folder.record_in(
            &[("PATH", &path)],
            &format!("pool --input flat.in --lang {standard} a.cpp"),
        );
        assert_eq!(record["verdict"], "AC", "{record}");
    }
}

#[test]
#[ignore = "needs g++"]
fn an_old_compiler_shows_the_programs_own_error() {
    let script = "case \"$*\" in *gnu++20*) echo \"g++: error: unrecognized option '-std=gnu++20'\" >&2; exit 1;; esac
        PATH=${PATH#*:} exec g++ \"$@\"";
    let (folder, path) =
        with_tool(Folder::with_program("a.cpp", "int main() { return 0 }"), "g++", script);
    let record = folder.record_in(&[("PATH", &path)], "pool --input flat.in a.cpp");
    assert!(record["hint"]["text"].as_str().unwrap().starts_with("a.cpp:1:"), "{record}");
}

#[test]
#[ignore = "needs Python"]
fn a_python3_that_only_advertises_is_passed_over() {
    let real =
        Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
    let (folder, _) = with_tool(
        Folder::with_program("a.py", "print(0)"),
        "python3",
        "echo 'Python was not found' >&2; exit 49",
    );
    let only_ours = folder.path("bin");
    let output =
        folder.gridlab("check pool --input flat.in a.py").env("PATH", only_ours).output().unwrap();
    assert!(text(&output.stderr).contains("`python3` does not work on this machine"));

    let (folder, path) =
        with_tool(folder, "python", &format!("exec {} \"$@\"", text(&real.stdout).trim()));
    assert_eq!(folder.record_in(&[("PATH", &path)], "pool --input flat.in a.py")["verdict"], "AC");
}

#[test]
#[ignore = "needs a JDK and Node.js"]
fn a_verdict_does_not_depend_on_the_environment() {
    let folder = Folder::with_program("a.js", "require('fs'); console.log(0)")
        .with(
            "Main.java",
            "class Main { public static void main(String[] a) { System.out.println(0); } }",
        )
        .with("a:module/package.json", r#"{"type": "module"}"#);
    let temporary = folder.path("a:module");
    let environment = [
        ("FORCE_COLOR", "1"),
        ("NODE_OPTIONS", "--no-such-option"),
        ("JAVA_TOOL_OPTIONS", "-verbose:gc"),
        ("_JAVA_OPTIONS", "-Xmx1m"),
        ("JDK_JAVA_OPTIONS", "-XX:+UseG1GC"),
        ("TMPDIR", temporary.to_str().unwrap()),
    ];
    for name in ["a.js", "Main.java"] {
        let record = folder.record_in(&environment, &format!("pool --input flat.in {name}"));
        assert_eq!(record["verdict"], "AC", "{record}");
    }
}

#[test]
fn a_command_keeps_its_environment_and_can_have_an_allowance() {
    let record = Folder::with_program("a.sh", "echo $ANSWER")
        .record_in(&[("ANSWER", "0")], "pool --input flat.in --lang pypy -- sh a.sh");
    assert!(
        record["verdict"] == "AC"
            && record["time_limit_ms"] == 8000
            && record["memory_limit_mb"] == 384,
        "{record}"
    );
}

#[test]
fn an_ignored_sigchld_does_no_harm() {
    let folder = Folder::with_program("a.sh", "echo 0; exit 3");
    let mut bash = Command::new("bash");
    bash.args([
        "-c",
        "trap '' CHLD; exec $0 check pool --input flat.in -- sh a.sh",
        env!("CARGO_BIN_EXE_gridlab"),
    ]);
    let output = bash.current_dir(folder.path("")).output().unwrap();
    assert!(text(&output.stdout).contains("it ended with status 3"), "{}", text(&output.stderr));
}

#[test]
#[ignore = "needs gcc, and keeps every core busy"]
fn a_busy_machine_changes_no_verdict() {
    let verdict = |seconds: f64| {
        let source = format!(
            "#include <stdio.h>\n#include <time.h>\nint main() {{ while (clock() < {seconds} * CLOCKS_PER_SEC); puts(\"0\"); }}"
        );
        Folder::with_program("a.c", source).record("pool --input flat.in --time-limit 0.5 a.c")
    };
    let is_over = AtomicBool::new(false);
    let records = thread::scope(|scope| {
        for _ in 0..3 * thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !is_over.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let records = scope.spawn(|| [0.3, 0.75].map(verdict)).join();
        is_over.store(true, Ordering::Relaxed);
        records.unwrap()
    });
    assert_eq!(records[0]["verdict"], "AC", "{}", records[0]);
    assert!(records[1]["verdict"] == "TLE" && records[1]["idle"] == false, "{}", records[1]);
}

#[test]
#[ignore = "needs gcc, and keeps a core busy"]
fn waiting_for_our_own_pipe_is_not_idling() {
    let source = "#include <stdio.h>\nchar text[1 << 16];
        int main() { for (int i = 0; i < 1500; i++) fwrite(text, 1, sizeof text, stderr); puts(\"0\"); }";
    let folder = Folder::with_program("a.c", source);
    let script = "gcc a.c; while :; do :; done & nice -n 19 \"$0\" check pool --input flat.in --time-limit 0.3 -- ./a.out; kill $!";
    let mut on_one_core = Command::new("taskset");
    on_one_core.args(["-c", "0", "sh", "-c", script, env!("CARGO_BIN_EXE_gridlab")]);
    let report = text(&on_one_core.current_dir(folder.path("")).output().unwrap().stdout);
    assert!(report.contains(" AC "), "{report}");
}

#[test]
fn ctrl_c_during_a_compile_leaves_no_temporary_file() {
    let script = "touch \"$TMPDIR/half-done.o\"; exec sleep 60";
    let (folder, path) = with_tool(Folder::with_program("a.c", ""), "gcc", script);
    let scratch = Folder::new();
    let mut command = folder.gridlab("check pool --input flat.in a.c");
    let mut judge = command.env("PATH", path).env("TMPDIR", scratch.path("")).spawn().unwrap();
    crate::runner::eventually("the compiler runs", || {
        let mut files = walkdir::WalkDir::new(scratch.path("")).into_iter().flatten();
        files.any(|file| file.file_name() == "half-done.o")
    });
    nix::sys::signal::kill(
        nix::unistd::Pid::from_raw(judge.id().cast_signed()),
        nix::sys::signal::SIGINT,
    )
    .unwrap();
    assert_eq!((judge.wait().unwrap().code(), scratch.files()), (Some(130), vec![]));
}

#[test]
fn a_full_disk_is_no_compile_error() {
    // The program needs more room than the empty one with which a toolchain is tested.
    let script = "grep -q any main.c || exit 0; echo 'ld: final link failed: No space left on device' >&2; exit 1";
    assert!(refusal("a.c", "gcc", script).contains("a disk is full"));
}

#[test]
fn a_huge_or_endless_source_is_refused_at_once() {
    let refusal = Folder::new().refusal("check pool --cases 0 --lang c /dev/zero");
    assert_snapshot!(refusal, @"error: /dev/zero: a source file can have at most 4 MB");
}

#[test]
#[ignore = "needs g++"]
fn the_precompiled_header_is_kept_and_a_damaged_one_changes_no_verdict() {
    let source =
        "#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() { std::cout << 0; }";
    let folder = Folder::with_program("a.cpp", source);
    let cache = folder.path("cache");
    let header_after_a_check = || {
        let variables = [("XDG_CACHE_HOME", cache.to_str().unwrap())];
        assert_eq!(folder.record_in(&variables, "pool --input flat.in a.cpp")["verdict"], "AC");
        let headers = std::fs::read_dir(cache.join("gridlab/headers")).unwrap();
        let [header] = headers.collect::<Vec<_>>().try_into().unwrap();
        header.unwrap().path().join("bits/stdc++.h.gch")
    };
    let header = header_after_a_check();
    let made = header.metadata().unwrap().modified().unwrap();
    assert_eq!(header_after_a_check().metadata().unwrap().modified().unwrap(), made);
    std::fs::File::options().write(true).open(header).unwrap().set_len(50 << 20).unwrap();
    assert!(header_after_a_check().metadata().unwrap().len() > 50 << 20);
}

#[test]
#[ignore = "needs g++"]
fn the_precompiled_header_follows_an_upgrade_of_the_library() {
    let source = "#include <bits/stdc++.h>\nint main() { return puts(ANSWER) < 0; }";
    let script = "PATH=${PATH#*:} exec g++ -isystem \"${0%/*}/include\" \"$@\"";
    let (mut folder, path) = with_tool(Folder::with_program("a.cpp", source), "g++", script);
    let cache = folder.path("cache");
    let variables = [("XDG_CACHE_HOME", cache.to_str().unwrap()), ("PATH", &path)];
    for (answer, verdict) in [("0", "AC"), ("10", "WA")] {
        let header = format!("#include <cstdio>\n#define ANSWER \"{answer}\"\n");
        folder = folder.with("bin/include/bits/stdc++.h", header);
        let record = folder.record_in(&variables, "pool --input flat.in --no-sandbox a.cpp");
        assert_eq!(record["verdict"], verdict, "{record}");
    }
}
