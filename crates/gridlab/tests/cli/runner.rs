//! Programs that misbehave, and the faults that they bring out in a careless runner.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;

use crate::Folder;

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

pub fn eventually(what: &str, holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(20), "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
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

#[test]
fn floods_neither_hang_nor_fill_the_judge() {
    assert_eq!(judged(&folder("yes"), "--time-limit 20")["verdict"], "OLE");
    assert_eq!(
        judged(&folder("yes | head -c 30000000 >&2; echo 0"), "--time-limit 20")["verdict"],
        "AC"
    );
    let record = judged(&folder("yes >&2"), "--time-limit 0.5");
    assert!(record["verdict"] == "TLE" && record["messages"].as_str().unwrap().len() <= 16 << 10);
}

#[test]
fn a_program_need_not_read_its_input() {
    let folder = Folder::new().with_grid("sandcastle --shape empty --size 1000x1000");
    assert_eq!(folder.record("sandcastle --input grid.txt -- echo 0")["verdict"], "AC");
}

#[test]
fn the_judges_own_memory_is_not_charged_to_the_program() {
    // The judge holds all of sandcastle's full-size cases, some 50 MB, while this runs.
    let record = Folder::new().record("sandcastle --memory-limit 20 -- true");
    assert_eq!(record["verdict"], "WA", "{record}");
}

#[test]
fn memory_is_measured_and_a_runaway_is_stopped() {
    let verdict = |body: &str| {
        let source = format!("use std::hint::black_box; fn main() {{ {body} println!(\"0\"); }}");
        let record = folder("")
            .with("a.rs", source)
            .record("pool --input flat.in --time-limit 20 --memory-limit 64 a.rs");
        record["verdict"].as_str().unwrap().to_owned()
    };
    assert_eq!(verdict("black_box(vec![1_u8; 40 << 20]); black_box(vec![0_u8; 900 << 20]);"), "AC");
    assert_eq!(verdict("black_box(vec![1_u8; 66 << 20]);"), "MLE");
    assert_eq!(
        verdict("for _ in 0..2000 { black_box(vec![1_u8; 1 << 20]).leak(); } loop {}"),
        "MLE"
    );
    assert_eq!(verdict("black_box(vec![1_u8; 1 << 60]);"), "MLE");
}

#[test]
fn a_signal_or_a_bad_exit_is_a_crash_even_after_the_right_answer() {
    assert_eq!(judged(&folder("echo 0; kill -SEGV $$"), "")["verdict"], "RE");
    assert_eq!(judged(&folder("echo 0; exit 1"), "")["verdict"], "RE");
}

#[test]
fn only_work_counts_against_the_limit_until_waiting_gets_long() {
    assert_eq!(judged(&folder("sleep 1.2; echo 0"), "--time-limit 1")["verdict"], "AC");
    let record = judged(&folder("sleep 60"), "--time-limit 0.1");
    assert!(record["verdict"] == "TLE" && record["idle"] == true, "{record}");
    assert!(record["time_ms"].as_u64() >= Some(300) && record["cpu_ms"].as_u64() <= Some(100));
    let record = judged(&folder("sh -c 'while :; do :; done'; echo 0"), "--time-limit 0.2");
    assert!(record["verdict"] == "TLE" && record["idle"] == false, "{record}");
    assert!(record["cpu_ms"].as_u64() >= Some(200), "{record}");
}
