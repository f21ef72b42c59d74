//! A story as text: every frame if they fit, else a summary.

use grid_core::{Problem, Story, side_by_side};
use itertools::Itertools;

use crate::terminal::{BOLD, paint, styled};

/// Frames that would take more lines than this are thinned out.
const MOST_LINES: usize = 100;
/// A grid with a longer side is never drawn in characters.
const LONGEST_SIDE: usize = 200;

pub fn headline(problem: &Problem, story: &Story) -> String {
    let answer = styled(BOLD, &story.answer().to_string());
    format!("{}, {}. {} {answer}", problem.name, story.size(), problem.question)
}

/// The columns and lines that the largest frame takes, unless the grid is too large to draw.
pub fn frame_size(story: &Story) -> Option<(usize, usize)> {
    let size = story.size();
    (size.rows().max(size.cols()) <= LONGEST_SIDE)
        .then(|| (story.frame(0).width().max(story.frame(story.steps()).width()), size.rows() + 2))
}

pub fn one_step(story: &Story, step: u64) -> String {
    let heading = format!("step {step} of {}", story.steps());
    if frame_size(story).is_none() {
        let title = format!("{} {}", story.title(step), story.change(step));
        return format!(
            "{heading}: {}\n\nThis grid is too large for text. Add --out FILE.png to draw the step.",
            title.trim_end()
        );
    }
    format!("{}\n\n{heading}\n{}", legend(story), side_by_side(&[story.frame(step)], 0, paint))
}

pub fn whole_story(story: &Story, width: usize) -> String {
    const PICTURES: &str = "--out FILE.png for a map, --out FILE.gif for an animation";
    let drawable = frame_size(story)
        .filter(|&(columns, lines)| columns <= width && 2 * lines <= MOST_LINES + 4);
    let Some((columns, lines)) = drawable else {
        let more =
            format!("This grid is too large to show here. Use --step N for one step,\n{PICTURES}.");
        return [summary(story), more].join("\n\n");
    };
    let room = (((width + 3) / (columns + 3)) * (MOST_LINES / (lines + 1)).max(2)) as u64;
    let is_complete = story.steps() < room;
    let shown = story.sampled_steps(if is_complete { room } else { room.min(6).max(room / 2) });
    let frames = shown.map(|step| story.frame(step)).collect_vec();
    let mut parts = vec![legend(story), side_by_side(&frames, width, paint)];

    let trace = story.trace_panel();
    if story.steps() > 0 && trace.width() <= width {
        let caption = format!("Each number is {}.", story.narration().trace_means);
        parts.push(format!("{}\n{caption}", side_by_side(&[trace], width, paint)));
    }
    if !is_complete {
        parts.push(summary(story));
        parts.push(format!(
            "These are {} of {} frames. Use --step N for one step, --play to watch,\n{PICTURES}.",
            frames.len(),
            story.steps() + 1
        ));
    }
    parts.join("\n\n")
}

pub fn legend(story: &Story) -> String {
    let count = if story.narration().is_filling() { "+N water added" } else { "-N cells gone" };
    format!("{}   {count}", story.legend(paint))
}

/// A bar chart of how much happens when, in a dozen lines at most.
fn summary(story: &Story) -> String {
    const BAR: u128 = 30;
    let spans = story.sampled_steps(13).tuple_windows().map(|(from, to)| {
        let steps = if from + 1 == to { to.to_string() } else { format!("{}-{to}", from + 1) };
        (steps, story.title(to), story.amount(from, to))
    });
    let spans = spans.collect_vec();
    let Some(most) = spans.iter().map(|&(.., amount)| u128::from(amount)).max() else {
        return "Nothing happens.".to_owned();
    };
    let what = if story.narration().is_filling() { "water added" } else { "cells gone" };
    let width =
        spans.iter().map(|(steps, title, _)| steps.len().max(title.len())).max().unwrap_or(0);
    let mut lines = spans.iter().map(|(steps, title, amount)| {
        let bar = "#".repeat((BAR * u128::from(*amount)).div_ceil(most.max(1)) as usize);
        format!("{steps:width$}  {title:width$}  {amount:>12}  {bar}").trim_end().to_owned()
    });
    format!("{:width$}  {:width$}  {what:>12}\n{}", "steps", "up to", lines.join("\n"))
}
