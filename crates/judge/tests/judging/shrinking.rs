//! Which failures are shrunk, and to what.

use std::sync::atomic::{AtomicUsize, Ordering};

use grid_task::Case;
use itertools::Itertools;
use judge::Run;

use crate::{numbers_task, stopped};

#[test]
fn running_out_of_memory_on_a_small_input_is_shrunk() {
    let task = numbers_task(Box::new(|_| Ok(Ok("yes".into()))));
    let mut hungry_for_seven = |input: &[u8]| {
        Ok(if input.contains(&b'7') { stopped("MemoryLimit") } else { Run::printing("yes") })
    };
    let cases = [Case::new("three", b"1\n7\n2\n0\n".to_vec(), b"yes", None)];
    let judgement = judge::examine(
        &task,
        &mut judge::Schedule::of(&cases, None),
        &mut hungry_for_seven,
        &mut |_| {},
    )
    .unwrap();
    assert_eq!(judgement.finding.unwrap().case.input, b"7\n0\n");
}

#[test]
fn a_crash_is_shrunk_past_the_answers_before_it() {
    let task = numbers_task(Box::new(|_| Ok(Ok("yes".into()))));
    let mut crashes_on_seven = |input: &[u8]| {
        let lines = str::from_utf8(input).unwrap().lines().collect_vec();
        let seven = lines.iter().position(|&line| line == "7");
        let mut run = Run::printing(if seven == Some(0) { "" } else { "yes" }.to_owned());
        run.crash = seven.map(|_| "exit status: 1".to_owned());
        Ok(run)
    };
    let cases = [Case::new("two", b"1\n7\n0\n".to_vec(), b"yes", None)];
    let judgement = judge::examine(
        &task,
        &mut judge::Schedule::of(&cases, None),
        &mut crashes_on_seven,
        &mut |_| {},
    )
    .unwrap();
    assert_eq!(judgement.finding.unwrap().case.input, b"7\n0\n");
}

#[test]
fn a_shrunk_input_on_which_the_solution_varies_gives_no_verdict() {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    let task = numbers_task(Box::new(|input| {
        let answer = if input == b"1\n0\n" { RUNS.fetch_add(1, Ordering::Relaxed) } else { 0 };
        Ok(Ok(answer.to_string().into()))
    }));
    let mut wrong = |_: &[u8]| Ok(Run::printing("wrong"));
    let cases = [Case::new("nine", b"9\n0\n".to_vec(), b"0", None)];
    let error =
        judge::examine(&task, &mut judge::Schedule::of(&cases, None), &mut wrong, &mut |_| {})
            .unwrap_err();
    assert!(error.to_string().contains("the solution's answer varies"), "{error}");
}
