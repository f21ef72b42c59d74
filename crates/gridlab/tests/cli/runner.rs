//! Programs that misbehave, and the faults that they bring out in a careless runner.

use std::io::{ErrorKind, Read};
use std::net::TcpListener;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::{Folder, is_wine};

fn folder() -> Folder {
    Folder::new().with("flat.in", "1 1\n5\n")
}

fn judged(flags: &str, steps: &str) -> Value {
    folder().record(&format!("pool --input flat.in {flags} -- actor {steps}"))
}

pub fn eventually(what: &str, holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(20), "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// A listener, and the command for an actor that connects to it, as does its child.
fn actor_with_a_child() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let connect = format!("connect:{}", listener.local_addr().unwrap());
    let child = format!("{connect},touch:child,sleep:60000");
    (listener, format!("actor {connect} start-child:{child} await:child"))
}

/// The system closes a process's connection when it ends.
fn assert_both_end(listener: &TcpListener) {
    for mut connection in listener.incoming().take(2).map(Result::unwrap) {
        connection.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
        let read = connection.read(&mut [0]).map_err(|error| error.kind());
        assert!(matches!(read, Ok(0) | Err(ErrorKind::ConnectionReset)), "{read:?}");
    }
}

#[test]
fn a_child_ends_with_its_run() {
    for (last_step, verdict) in [("say:0", "AC"), ("sleep:60000", "TLE")] {
        let folder = folder();
        let (listener, actor) = actor_with_a_child();
        let record =
            folder.record(&format!("pool --input flat.in --time-limit 1 -- {actor} {last_step}"));
        assert!(record["verdict"] == verdict && folder.path("child").exists(), "{record}");
        assert_both_end(&listener);
    }
}

#[test]
fn a_program_and_its_child_end_with_gridlab() {
    let folder = folder();
    let (listener, actor) = actor_with_a_child();
    let arguments = format!("check pool --input flat.in --time-limit 60 -- {actor} sleep:60000");
    let scratch = Folder::new();
    let temporary = ["TMPDIR", "TMP"].map(|name| (name, scratch.path("")));
    let mut judge = folder.gridlab(&arguments).envs(temporary).spawn().unwrap();
    eventually("the child runs", || folder.path("child").exists());
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert_both_end(&listener);
}

#[test]
fn floods_neither_hang_nor_fill_the_judge() {
    assert_eq!(judged("--time-limit 20", "flood")["verdict"], "OLE");
    assert_eq!(judged("--time-limit 20", "complain-mb:30 say:0")["verdict"], "AC");
    let record = judged("--time-limit 0.5", "complain-mb:30 spin");
    assert!(record["verdict"] == "TLE" && record["messages"].as_str().unwrap().len() <= 16 << 10);
}

#[test]
fn a_program_need_not_read_its_input() {
    let folder = Folder::new().with_grid("sandcastle --shape empty --size 1000x1000");
    assert_eq!(folder.record("sandcastle --input grid.txt -- actor say:0")["verdict"], "AC");
}

#[test]
fn the_judges_own_memory_is_not_charged_to_the_program() {
    // The judge holds all of sandcastle's full-size cases, some 50 MB, while this runs.
    let record = Folder::new().record("sandcastle --memory-limit 30 -- actor");
    assert_eq!(record["verdict"], "WA", "{record}");
}

#[test]
fn memory_is_measured_and_a_runaway_is_stopped() {
    let verdict =
        |steps: &str| judged("--time-limit 20 --memory-limit 64", steps)["verdict"].clone();
    assert_eq!(verdict("fill-mb:40 reserve-mb:900 say:0"), "AC");
    assert_eq!(verdict("fill-mb:500 spin"), "MLE");
    assert_eq!(verdict("reserve-mb:1000000000000"), "MLE");
    if !is_wine() {
        assert_eq!(verdict("fill-mb:66 say:0"), "MLE");
    }
    // As with the interpreter behind a virtual environment's launcher.
    if !cfg!(target_os = "macos") {
        assert_eq!(verdict("start-child:fill-mb:200,sleep:9000 sleep:9000"), "MLE");
    }
}

#[test]
fn an_abort_or_a_bad_exit_is_a_crash_even_after_the_right_answer() {
    assert_eq!(judged("", "say:0 abort")["verdict"], "RE");
    assert_eq!(judged("", "say:0 exit:1")["verdict"], "RE");
}

#[test]
fn only_work_counts_against_the_limit_until_waiting_gets_long() {
    let record = judged("--time-limit 1", "sleep:1200 say:0");
    assert_eq!(record["verdict"], "AC");
    assert!(record["notes"][0].as_str().unwrap().contains("the machine was busy"), "{record}");
    let record = judged("--time-limit 0.2", "sleep:60000");
    assert!(record["verdict"] == "TLE" && record["idle"] == true, "{record}");
    assert!(record["advice"][0].as_str().unwrap().starts_with("It was idle"), "{record}");
    assert!(record["time_ms"].as_u64() >= Some(600) && record["cpu_ms"].as_u64() <= Some(200));
    if !is_wine() && !cfg!(target_os = "macos") {
        let record = judged("--time-limit 0.5", "start-child:spin sleep:60000");
        assert!(record["verdict"] == "TLE" && record["idle"] == false, "{record}");
        assert!(record["cpu_ms"].as_u64() >= Some(500), "{record}");
    }
}

#[test]
fn a_run_that_was_blocked_is_tried_once_more() {
    assert_eq!(judged("--time-limit 1", "block-once:scanned say:0")["verdict"], "AC");
}

#[test]
fn a_pass_near_the_limit_names_its_input() {
    if is_wine() {
        return crate::skip("Wine reports no CPU times");
    }
    let notes =
        |work: &str| judged("--time-limit 2", &format!("{work} say:0"))["notes"].to_string();
    assert!(notes("work-ms:1500").contains("% of the time limit on flat.in (1 x 1)"));
    assert!(!notes("work-ms:200").contains("of the time limit"));
}
