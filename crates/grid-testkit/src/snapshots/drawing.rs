//! The text of one snapshot: the answer for an input, and every step on the way to it.

use grid_core::{Method, Size, Story, side_by_side};
use grid_task::{Recording, Ruling, Shape, Steps, Task, show_input};
use itertools::Itertools;

use crate::digest::digest;

const WIDTH: usize = 72;

/// Nobody reads a grid with more rows or columns than this, so its steps are stored as a digest.
const LONGEST_READABLE_SIDE: usize = 24;
/// The same for a frame's text, in which a cell may take several characters.
const LONGEST_READABLE_LINE: usize = 100;

pub fn draw(task: &Task, method: Method, input: &[u8], most_frames: usize) -> String {
    let steps = task.steps_by(method, input);
    match steps.unwrap_or_else(|why| panic!("{why}. {}", show_input(input))) {
        Steps::Trace(story) => draw_story(&story, most_frames),
        Steps::Frames(recording) => {
            let answer = in_the_solvers_words(task, input, &recording.answer);
            let gap = if answer.contains('\n') { '\n' } else { ' ' };
            let answer = format!("answer:{gap}{answer}");
            if method != Method::Solver {
                return answer;
            }
            format!("{answer}\n\n{}", draw_frames(&recording, input, most_frames))
        }
    }
}

/// The main solver's answer, if the checker takes `answer` in its place. So solvers that choose
/// different right answers still share one snapshot.
fn in_the_solvers_words(task: &Task, input: &[u8], answer: &str) -> String {
    if task.has_checker()
        && let Ok(case) = task.read_case("", input)
        && let Ok(Ruling::Right) = case.value.judge(answer)
    {
        return case.value.answer;
    }
    answer.to_owned()
}

fn draw_story(story: &Story, most_frames: usize) -> String {
    if story.size().rows().max(story.size().cols()) > LONGEST_READABLE_SIDE {
        return format!(
            "answer: {}\n\nToo large to show: {}",
            story.answer(),
            digest_of_story(story)
        );
    }
    let plain = |_, text: &str| text.to_owned();
    let frames = story.sampled_steps(most_frames as u64).map(|step| story.frame(step));
    format!(
        "answer: {}\n{}\n\n{}\n\n{}",
        story.answer(),
        story.legend(plain),
        side_by_side(&frames.collect_vec(), WIDTH, plain),
        side_by_side(&[story.trace_panel()], WIDTH, plain),
    )
}

/// The answer and the digest for a shape, or how the solver broke down on it.
pub fn line_of_shape(
    task: &Task,
    method: Method,
    shape: Shape,
    size: Size,
) -> Result<String, String> {
    let sides = format!("{}x{}", size.rows(), size.cols());
    let command = format!("gridlab gen {} --shape {} --size {sides}", task.name, shape.name);
    let mut input = Vec::new();
    task.generate(shape, size, 1, &mut input).map_err(|error| error.to_string())?;
    match task
        .steps_by(method, &input)
        .map_err(|why| format!("{why} on the input of `{command}`"))?
    {
        Steps::Trace(story) => Ok(format!(
            "{} {sides}: answer {}, {}",
            shape.name,
            story.answer(),
            digest_of_story(&story)
        )),
        Steps::Frames(_) => Err(format!("{} has no trace", task.name)),
    }
}

/// Hashes only the trace, because all frames of a story follow from it.
fn digest_of_story(story: &Story) -> String {
    let digest = digest(story.trace().cells().iter().copied());
    format!("{} steps, digest {digest:016x}", story.steps())
}

fn draw_frames(recording: &Recording, input: &[u8], most_frames: usize) -> String {
    let frames = recording.spread(most_frames).unwrap_or_else(|why| panic!("{why}"));
    let is_readable = |picture: &str| {
        picture.lines().count() <= LONGEST_READABLE_SIDE
            && picture.lines().all(|line| line.chars().count() <= LONGEST_READABLE_LINE)
    };
    if !frames.kept().iter().all(|(_, picture)| is_readable(picture)) {
        let texts = frames.kept().iter().flat_map(|(title, picture)| [title, picture]);
        let digest = digest(texts.flat_map(|text| text.bytes()));
        return format!("Too large to show: {} frames, digest {digest:016x}", recording.count);
    }
    if recording.is_of_input { show_input(input) } else { frames.layout(WIDTH) }
}
