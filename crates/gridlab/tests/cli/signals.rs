//! What only Linux can show of the runner: signals, process groups, limits and `/proc`.

use std::fs;
use std::path::Path;
use std::process::Command;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;

use crate::Folder;
use crate::runner::eventually;

/// Starts a child that leaves the process group, ignores SIGTERM and notes its id; then does the same.
const STUBBORN: &str = "trap '' TERM INT HUP
setsid sh -c 'echo $$ > child; exec sleep 60' &
until [ -s child ]; do sleep 0.01; done
echo $$ > parent
";

fn folder(script: &str) -> Folder {
    Folder::with_program("a.sh", script)
}

fn judged(folder: &Folder, flags: &str) -> Value {
    folder.record(&format!("pool --input flat.in {flags} -- sh a.sh"))
}

fn is_alive(folder: &Folder, name: &str) -> bool {
    Path::new("/proc").join(fs::read_to_string(folder.path(name)).unwrap().trim()).exists()
}

#[test]
fn nothing_outlives_a_time_out() {
    let folder = folder(&format!("{STUBBORN} exec sleep 60"));
    assert_eq!(judged(&folder, "--time-limit 0.7")["verdict"], "TLE");
    assert!(!is_alive(&folder, "parent") && !is_alive(&folder, "child"));
}

#[test]
fn nothing_outlives_the_judge() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGKILL] {
        let folder = folder(&format!("{STUBBORN} exec sleep 60"));
        let scratch = Folder::new();
        let mut command = folder.gridlab("check pool --time-limit 60 -- sh a.sh");
        let mut judge = command.env("TMPDIR", scratch.path("")).spawn().unwrap();
        eventually("the program runs", || {
            fs::read(folder.path("parent")).is_ok_and(|id| !id.is_empty())
        });
        kill(Pid::from_raw(judge.id().cast_signed()), signal).unwrap();
        let status = judge.wait().unwrap();
        eventually("all have ended", || {
            !is_alive(&folder, "parent") && !is_alive(&folder, "child")
        });
        if signal != Signal::SIGKILL {
            assert_eq!((status.code(), scratch.files()), (Some(130), vec![]));
        }
    }
}

#[test]
fn a_child_that_holds_stdout_does_not_delay_the_verdict() {
    let folder = folder(&format!("{STUBBORN} echo 0"));
    assert_eq!(judged(&folder, "--time-limit 20")["verdict"], "AC");
    assert!(!is_alive(&folder, "child"));
}

fn signal(id: u32, signal: Signal) {
    kill(Pid::from_raw(id.cast_signed()), signal).unwrap();
}

fn written_id(folder: &Folder, name: &str) -> u32 {
    let read = || fs::read_to_string(folder.path(name)).ok()?.trim().parse().ok();
    eventually("the program runs", || read().is_some());
    read().unwrap()
}

/// `gridlab` under a shell's `setup`.
fn after(setup: &str, folder: &Folder, arguments: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup}; exec \"$0\" {arguments}"), env!("CARGO_BIN_EXE_gridlab")]);
    shell.current_dir(folder.path(""));
    shell
}

#[test]
fn a_warden_that_is_told_to_end_ends_the_program_and_gives_no_verdict() {
    let folder = folder(&format!("echo $PPID > warden\n{STUBBORN} exec sleep 60"));
    let mut judge =
        folder.gridlab("check pool --input flat.in --time-limit 60 -- sh a.sh").spawn().unwrap();
    written_id(&folder, "parent");
    signal(written_id(&folder, "warden"), Signal::SIGTERM);
    assert_eq!(judge.wait().unwrap().code(), Some(2));
    assert!(!is_alive(&folder, "parent") && !is_alive(&folder, "child"));
}

#[test]
fn a_hang_up_is_ignored_under_nohup() {
    let folder = folder("echo $$ > parent; until [ -e go ]; do sleep 0.01; done; echo 0");
    let arguments = "check pool --input flat.in --time-limit 20 -- sh a.sh";
    let mut judge = after("trap '' HUP", &folder, arguments).spawn().unwrap();
    written_id(&folder, "parent");
    signal(judge.id(), Signal::SIGHUP);
    let _folder = folder.with("go", "");
    assert_eq!(judge.wait().unwrap().code(), Some(0));
}

#[test]
fn a_blocked_output_does_not_keep_it_from_ending() {
    let folder = folder("echo 0");
    let (_reader, writer) = std::io::pipe().unwrap();
    let mut filler = Command::new("yes").stdout(writer.try_clone().unwrap()).spawn().unwrap();
    let state = |id: u32, file: &str| fs::read_to_string(format!("/proc/{id}/{file}")).unwrap();
    eventually("the pipe is full", || state(filler.id(), "stat").contains("(yes) S "));
    let mut command = folder.gridlab("check pool --input flat.in -- sh a.sh");
    let mut judge = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    let writing_stdout = format!("{} 0x1 ", nix::libc::SYS_write);
    eventually("it is blocked", || state(judge.id(), "syscall").starts_with(&writing_stdout));
    signal(judge.id(), Signal::SIGTERM);
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    filler.kill().unwrap();
    filler.wait().unwrap();
}

#[test]
fn an_interrupted_export_leaves_only_whole_cases() {
    let folder = Folder::new();
    let mut export = folder.gridlab("export pool . --cases 20000").spawn().unwrap();
    eventually("it writes", || !folder.files().is_empty());
    signal(export.id(), Signal::SIGINT);
    export.wait().unwrap();
    assert!(folder.files().iter().all(|name| !name.starts_with('.')));
}

#[test]
fn an_interrupted_search_prints_its_best_input() {
    let folder = Folder::new();
    let mut search = folder.gridlab("gen 2583 --hardest --size 5x5 --steps 1000000000");
    let search = search.stdout(std::process::Stdio::piped()).spawn().unwrap();
    eventually("it has searched for half a second of CPU time", || {
        let status = fs::read_to_string(format!("/proc/{}/stat", search.id())).unwrap();
        let ticks = status.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap());
        ticks.sum::<u64>() >= 50
    });
    signal(search.id(), Signal::SIGINT);
    let output = search.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(output.stdout.starts_with(b"5 5 "));
    folder.with("best.in", output.stdout).stdout("validate 2583 best.in");
}

#[test]
fn many_frames_are_written_in_little_memory() {
    let rows = ["0 1 ".repeat(64), "1 0 ".repeat(64)].join("\n") + "\n";
    let folder = Folder::new().with("a.in", format!("128\n{}", rows.repeat(64)));
    // 256 MiB of this is the solver's stack, which it hardly touches.
    let output = after("ulimit -d 700000", &folder, "explain 2630 a.in --json").output().unwrap();
    assert!(output.status.success(), "{}", crate::text(&output.stderr));
    assert!(output.stdout.len() > 30_000_000);
}

#[test]
fn many_jobs_fit_under_a_memory_cap() {
    let arguments = "check pool --jobs 256 --cases 300 -- \"$0\" solve pool";
    let output = after("ulimit -v 500000", &Folder::new(), arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn a_source_may_come_from_a_pipe() {
    let folder = Folder::with_program("a.rs", r#"fn main() { println!("0") }"#);
    let arguments = "check pool --input flat.in --lang rust pipe";
    let output = after("mkfifo pipe; (cat a.rs > pipe &)", &folder, arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[ignore = "needs gcc"]
fn memory_counts_once_with_system_and_is_watched_after_main() {
    let headers =
        "#include <pthread.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
    let judged = |code: &str| crate::judged_once("a.c", format!("{headers}{code}"));
    let record = judged(
        r#"volatile char big[80 << 20];
        int main() { memset((char *)big, 1, sizeof big); for (int i = 0; i < 500; i++) system("true"); puts("0"); }"#,
    );
    assert_eq!(record["verdict"], "AC", "{record}");
    let record = judged(
        "void *volatile kept;
        void *leak(void *none) { for (int i = 0; i < 1500; i++) kept = memset(malloc(1 << 20), 1, 1 << 20); return none; }
        int main() { pthread_t thread; pthread_create(&thread, 0, leak, 0); pthread_exit(0); }",
    );
    assert!(
        record["verdict"] == "MLE" && record["memory_kib"].as_u64() < Some(1 << 20),
        "{record}"
    );
}
