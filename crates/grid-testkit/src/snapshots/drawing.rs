//! The text of one snapshot: the answer for an input, and every step on the way to it.

use std::io::ErrorKind;

use grid_core::{Frames, Method, Size, Solver, printable};
use grid_task::{
    InputShape, Panel, Recording, Ruling, Story, Task, Walkthrough, layout, show_input,
};
use itertools::Itertools;

use super::FRAMES_OF_A_SEEDED_GRID;
use crate::digest::digest;

const WIDTH: usize = 72;
/// What stands before the digest in a snapshot of one input.
pub const TOO_LARGE: &str = "Too large to show:";

/// Nobody reads a grid with more rows or columns than this, so its steps are stored as a digest.
const LONGEST_READABLE_SIDE: usize = 24;
/// The same for a frame's text, in which a cell may take several characters.
const LONGEST_READABLE_LINE: usize = 100;

pub fn draw(task: &Task, solver: Solver, input: &[u8], most_frames: usize) -> String {
    let steps = task.steps_by(solver, input);
    match steps.unwrap_or_else(|why| panic!("{why}. {}", show_input(input))).value {
        Walkthrough::Trace(story) => draw_story(&story, most_frames),
        Walkthrough::Frames(recording) => {
            let answer = in_the_solvers_words(task, input, &recording.answer);
            let gap = if answer.contains('\n') { '\n' } else { ' ' };
            let answer = format!("answer:{gap}{answer}");
            if !has_steps_in_snapshots(task, solver) {
                return answer;
            }
            format!("{answer}\n\n{}", draw_frames(&recording, input, most_frames))
        }
    }
}

/// The main solver's answer, if the checker takes `answer` in its place. So solvers that choose
/// different right answers still share one snapshot.
fn in_the_solvers_words(task: &Task, input: &[u8], answer: &[u8]) -> String {
    if task.checker.is_some()
        && let Ok(case) = task.read_case("", input)
        && let Ok(Ruling::Right) = case.value.judge(answer)
    {
        return case.value.answer.to_string();
    }
    String::from_utf8_lossy(answer).into_owned()
}

fn draw_story(story: &Story, most_frames: usize) -> String {
    if story.size().rows().max(story.size().cols()) > LONGEST_READABLE_SIDE {
        return format!("answer: {}\n\n{TOO_LARGE} {}", story.answer, digest_of_story(story));
    }
    let frames = story.sampled_steps(most_frames as u64).map(|step| story.frame(step));
    let frames = layout(&story.legend(|_, text| text.to_owned()), &frames.collect_vec(), WIDTH);
    format!("answer: {}\n{frames}\n\n{}", story.answer, layout("", &[story.trace_panel()], WIDTH))
}

/// An input that gets a snapshot, or a line in the snapshot of every shape.
pub struct Input {
    /// Such as `example-1` or `solid 60x60`.
    pub name: String,
    /// Where to get it, as the end of the sentence "The input is ...".
    pub source: String,
    pub text: Vec<u8>,
}

impl Input {
    /// `None` if the shape has no legal input of this size.
    pub fn of_shape(task: &Task, shape: InputShape, size: Size, seed: u64) -> Option<Self> {
        let mut text = Vec::new();
        match task.generate(shape, size, seed, &mut text) {
            Err(error) if error.kind() == ErrorKind::NotFound => return None,
            made => made.unwrap_or_else(|error| panic!("{error}")),
        };
        let (problem, shape) = (&task.name, shape.name);
        let sides = format!("{}x{}", size.rows(), size.cols());
        let command = format!("gen {problem} --shape {shape} --size {sides} --seed {seed}");
        let source = format!("written by `cargo run -q -p gridlab -- {command}`");
        Some(Self { name: format!("{shape} {sides}"), source, text })
    }

    /// Its line in the snapshot of every shape, or how the solver broke down.
    pub fn line(&self, task: &Task, solver: Solver) -> Result<String, String> {
        let Self { name, source, text } = self;
        let Summary { answer, steps } = Summary::new(task, solver, text, FRAMES_OF_A_SEEDED_GRID)
            .map_err(|why| format!("{why} on the input {source}"))?;
        Ok(if has_steps_in_snapshots(task, solver) {
            format!("{name}: answer {answer}, {steps}")
        } else {
            format!("{name}: answer {answer}")
        })
    }
}

/// Without a trace, each solver has frames of its own, and only the main solver's are stored.
fn has_steps_in_snapshots(task: &Task, solver: Solver) -> bool {
    task.tracing().is_some() || solver.method == Method::Solver
}

/// What is stored of a run that is too large to show.
pub struct Summary {
    pub answer: String,
    /// Their count and their digest.
    pub steps: String,
}

impl Summary {
    pub fn new(
        task: &Task,
        solver: Solver,
        input: &[u8],
        most_frames: usize,
    ) -> Result<Self, String> {
        /// A longer answer is stored as a digest too.
        const LONGEST_ANSWER: usize = 40;
        let recording = match task.steps_by(solver, input).map_err(|why| why.to_string())?.value {
            Walkthrough::Trace(story) => {
                return Ok(Self {
                    answer: story.answer.to_string(),
                    steps: digest_of_story(&story),
                });
            }
            Walkthrough::Frames(recording) => recording,
        };
        let mut answer =
            in_the_solvers_words(task, input, &recording.answer).split_whitespace().join(" ");
        if answer.len() > LONGEST_ANSWER {
            answer = format!("digest {:016x}", digest(answer.bytes()));
        }
        let frames = recording.spread(most_frames).map_err(|why| why.to_string())?;
        Ok(Self { answer, steps: digest_of_frames(&frames) })
    }
}

/// Hashes only the trace, because all frames of a story follow from it.
fn digest_of_story(story: &Story) -> String {
    let digest = digest(story.size().positions().map(|at| story.trace_at(at)));
    format!("{} steps, digest {digest:016x}", story.steps)
}

fn draw_frames(recording: &Recording, input: &[u8], most_frames: usize) -> String {
    let frames = recording.spread(most_frames).unwrap_or_else(|why| panic!("{why}"));
    let is_readable = |picture: &str| {
        picture.lines().count() <= LONGEST_READABLE_SIDE
            && picture.lines().all(|line| line.chars().count() <= LONGEST_READABLE_LINE)
    };
    if !frames.kept().iter().all(|frame| is_readable(&frame.picture())) {
        return format!("{TOO_LARGE} {}", digest_of_frames(&frames));
    }
    if recording.is_of_input {
        return show_input(input);
    }
    let text =
        layout(&printable(frames.legend_text().as_bytes()), &Panel::of_frames(&frames), WIDTH);
    if frames.kept().len() == frames.count() {
        return text;
    }
    format!("{text}\n\n({} of {} frames)", frames.kept().len(), frames.count())
}

fn digest_of_frames(frames: &Frames) -> String {
    let texts = frames.kept().iter().flat_map(|frame| [frame.title.clone(), frame.picture()]);
    format!("{} frames, digest {:016x}", frames.count(), digest(texts.flat_map(String::into_bytes)))
}
