//! Draws what a digest hides: where the steps of a large input have changed.
//!
//! The stored steps are gone, but another solver that still gives their digest can tell them again.

use std::time::{Duration, Instant};

use grid_core::{Frames, Method, Solver, TextProblem};
use grid_task::{Draft, Effort, Panel, Recording, Story, Task, Walkthrough, layout, show_input};
use itertools::Itertools;

use super::drawing::{Input, Summary};
use crate::property::cropped;
use crate::task_of;
use crate::text::{LONGEST_FOR_A_REFERENCE, inputs_of};

const SHRINKING_TIME: Duration = Duration::from_secs(5);

/// Words, and the two snapshots of one frame that `cargo xtask snapshots` compares under them. They
/// are empty if there is nothing to draw.
pub type Exhibit = [String; 3];

/// Shows how the solver `changed` has moved away from the `stored` snapshot of `input`.
pub fn closer_look(
    problem: &TextProblem,
    input: &Input,
    changed: Solver,
    stored: &str,
    most_frames: usize,
) -> Vec<Exhibit> {
    let task = &task_of(problem);
    let Input { name, source, text } = input;
    let summary = |solver, text: &[u8]| Summary::new(task, solver, text, most_frames).ok();
    let others = task.solvers().into_iter().filter(|solver| {
        let is_too_slow =
            solver.method == Method::Reference && text.len() > LONGEST_FOR_A_REFERENCE;
        solver.method != changed.method && !is_too_slow
    });
    let others = others.filter_map(|solver| Some((solver, summary(solver, text)?))).collect_vec();
    let witness = others.iter().find(|(_, summary)| stored.contains(&summary.steps));
    let mut exhibits = vec![match witness {
        Some(&(witness, _)) => {
            let file = witness.method;
            let words = format!(
                "src/{file}.rs still gives the stored steps of {name}, so it is \"before\"."
            );
            exhibit(task, &format!("{words}\nThe input is {source}."), [witness, changed], text)
        }
        None => only_words(format!(
            "No other solver gives the stored steps of {name}, so they cannot be drawn.\nThe input is {source}."
        )),
    }];

    // Solvers that show different frames can disagree only in their answers.
    let disagree = |other: Solver, text: &[u8]| {
        summary(other, text).zip(summary(changed, text)).is_some_and(|(theirs, ours)| {
            theirs.answer != ours.answer || (witness.is_some() && theirs.steps != ours.steps)
        })
    };
    let rival = witness.into_iter().chain(&others).find(|(other, _)| disagree(*other, text));
    if let Some(&(rival, _)) = rival {
        let small = shrunk(problem, text, |text| disagree(rival, text));
        let words = format!(
            "src/{}.rs (before) and src/{}.rs (after) disagree on a smaller input too. {}",
            rival.method,
            changed.method,
            show_input(small.trim_ascii_end())
        );
        exhibits.extend((small != *text).then(|| exhibit(task, &words, [rival, changed], &small)));
    }
    exhibits
}

fn only_words(words: String) -> Exhibit {
    [words, String::new(), String::new()]
}

fn exhibit(task: &Task, words: &str, solvers: [Solver; 2], input: &[u8]) -> Exhibit {
    let snapshot = |answer: String, frame: Option<Panel>| {
        let frame = layout("", frame.as_slice(), usize::MAX);
        format!("answer:\n{answer}\n\n{frame}")
    };
    let [before, after] =
        match solvers.map(|solver| task.steps_by(solver, input).map(|steps| steps.value)) {
            [Ok(Walkthrough::Trace(one)), Ok(Walkthrough::Trace(other))] => {
                let step = first_step_that_differs(&one, &other);
                [one, other].map(|story| {
                    let frame = step.map_or_else(|| story.trace_panel(), |step| story.frame(step));
                    snapshot(story.answer.to_string(), Some(frame.without_note()))
                })
            }
            [Ok(Walkthrough::Frames(one)), Ok(Walkthrough::Frames(other))] => {
                let [old, new] = first_frames_that_differ(&one, &other);
                [snapshot(one.answer.to_string(), old), snapshot(other.answer.to_string(), new)]
            }
            _ => return only_words(words.to_owned()),
        };
    [words.to_owned(), before, after]
}

/// `None` for a filling, whose frames do not show how deep the water is.
fn first_step_that_differs(one: &Story, other: &Story) -> Option<u64> {
    let traces = one.size().positions().map(|at| [one.trace_at(at), other.trace_at(at)]);
    let steps = traces.filter(|[one, other]| one != other).flatten().filter(|&step| step > 0);
    steps.min().filter(|_| !one.narration.is_filling()).map(u64::from)
}

fn first_frames_that_differ(one: &Recording, other: &Recording) -> [Option<Panel>; 2] {
    /// A solver runs again for each batch, so that the frames need not all fit in memory.
    const BATCH: usize = 64;
    if one.is_of_input || other.is_of_input {
        return [None, None];
    }
    let pairs = (0..one.count.max(other.count)).step_by(BATCH).flat_map(|first| {
        let batch = |run: &Recording| {
            run.draw(Frames::keeping(first..first + BATCH)).map(|kept| Panel::of_frames(&kept))
        };
        batch(one).unwrap_or_default().into_iter().zip_longest(batch(other).unwrap_or_default())
    });
    let mut pairs = pairs.map(|pair| <[_; 2]>::from(pair.left_and_right()));
    pairs.find(|[one, other]| one != other).unwrap_or_default()
}

fn shrunk(problem: &TextProblem, input: &[u8], fails: impl Fn(&[u8]) -> bool) -> Vec<u8> {
    /// In bytes. Cropping may break the problem's rules, so a smaller input is spared it.
    const LONGEST_UNCROPPED: usize = 2000;
    let task = inputs_of(problem);
    let legal = task.case(Draft::new("", input.to_vec())).ok().and_then(Result::ok);
    let effort = Effort::until(Instant::now() + SHRINKING_TIME);
    let smallest =
        legal.and_then(|case| task.shrink(case, effort, &mut |case| Ok(fails(&case.input))).ok());
    let input = smallest.map_or(input.to_vec(), |case| case.input);
    match problem.tracing {
        Some(tracing) if input.len() > LONGEST_UNCROPPED => {
            let cells = tracing.read(&input[..]).expect("a valid grid").value.cells();
            tracing.text(&cropped(cells, |cells| fails(&tracing.text(cells))))
        }
        _ => input,
    }
}
