//! Shows a trace. As text, that is every frame if they fit, and else a summary.

use anyhow::Result;
use grid_task::{Panel, Story, Task, side_by_side};
use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::Show;
use crate::output::picture::{self, of_trace};
use crate::output::terminal::{self, BOLD, paint, styled};

/// Frames that would take more lines than this are thinned out.
const MOST_LINES: usize = 100;
/// A grid with a longer side is never drawn in characters.
const LONGEST_SIDE: usize = 200;

pub struct TraceShow<'a> {
    pub task: &'a Task,
    pub story: Box<Story>,
}

impl Show for TraceShow<'_> {
    fn headline(&self) -> String {
        let answer = styled(BOLD, &self.story.answer.to_string());
        format!("{}, {}. {} {answer}", self.task.name, self.story.size(), self.task.file.question)
    }

    fn last_step(&self) -> u64 {
        self.story.steps
    }

    fn as_text(&self, width: usize) -> Result<String> {
        Ok(whole_story(&self.story, width))
    }

    fn step_as_text(&self, step: u64) -> Result<String> {
        Ok(one_step(&self.story, step))
    }

    fn panels(&self, most: usize) -> Result<(String, Vec<Panel>)> {
        let steps = self.story.sampled_steps(most as u64);
        let is_drawable = frame_size(&self.story).is_some();
        Ok((legend(&self.story), frames(&self.story, steps.filter(|_| is_drawable))))
    }

    fn png(&self, step: Option<u64>) -> Result<Vec<u8>> {
        picture::png(&match step {
            Some(step) => {
                of_trace::frame(&self.task.name, &self.story, step.saturating_sub(1), step)
            }
            None => of_trace::map(&self.task.name, &self.story),
        })
    }

    fn gif(&self, most: usize) -> Result<Vec<u8>> {
        let steps = [0].into_iter().chain(self.story.sampled_steps(most as u64));
        let frame = |(before, step)| of_trace::frame(&self.task.name, &self.story, before, step);
        picture::gif(steps.tuple_windows().collect_vec().into_iter().map(frame))
    }

    fn print_json(&self) -> Result<()> {
        Ok(terminal::print_json(&Explanation {
            problem: &self.task.name,
            rows: self.story.size().rows(),
            cols: self.story.size().cols(),
            answer: self.story.answer,
            cells: &self.story,
        })?)
    }
}

#[derive(Serialize)]
struct Explanation<'a> {
    problem: &'a str,
    rows: usize,
    cols: usize,
    answer: u64,
    #[serde(serialize_with = "row_by_row")]
    cells: &'a Story,
}

fn row_by_row<S: Serializer>(story: &Story, serializer: S) -> Result<S::Ok, S::Error> {
    let row = |row| (0..story.size().cols()).map(|col| story.trace_at((row, col))).collect_vec();
    serializer.collect_seq((0..story.size().rows()).map(row))
}

fn frames(story: &Story, steps: impl IntoIterator<Item = u64>) -> Vec<Panel> {
    Panel::numbered(steps.into_iter().map(|step| story.frame(step)).collect(), 1)
}

/// The columns and lines that the largest frame takes, unless the grid is too large to draw.
fn frame_size(story: &Story) -> Option<(usize, usize)> {
    let size = story.size();
    if size.rows().max(size.cols()) > LONGEST_SIDE {
        return None;
    }
    frames(story, [0, story.steps]).iter().map(|frame| (frame.width(), frame.height())).max()
}

fn one_step(story: &Story, step: u64) -> String {
    let heading = format!("step {step} of {}", story.steps);
    if frame_size(story).is_none() {
        let title = format!("{} {}", story.title(step), story.change(step));
        return format!(
            "{heading}: {}\n\nThis grid is too large for text. Add --out FILE.png to draw the step.",
            title.trim_end()
        );
    }
    format!("{}\n\n{heading}\n{}", legend(story), side_by_side(&frames(story, [step]), 0, paint))
}

fn whole_story(story: &Story, width: usize) -> String {
    const PICTURES: &str = "--out FILE.png for a map, --out FILE.gif for an animation";
    let drawable = frame_size(story)
        .filter(|&(columns, lines)| columns <= width && 2 * lines <= MOST_LINES + 10);
    let Some((columns, lines)) = drawable else {
        let more =
            format!("This grid is too large to show here. Use --step N for one step,\n{PICTURES}.");
        return [summary(story), more].join("\n\n");
    };
    let room = (((width + 3) / (columns + 3)) * (MOST_LINES / (lines + 1)).max(2)) as u64;
    let is_complete = story.steps < room;
    // A wrong program goes astray early, so the frames that are left out are the late ones.
    let first = if is_complete { story.steps } else { room.min(6).max(room / 2) - 1 };
    let frames = frames(story, (0..first).chain([story.steps]));
    let mut parts = vec![legend(story), side_by_side(&frames, width, paint)];

    let trace = Panel::numbered(vec![story.trace_panel()], 1);
    if story.steps > 0 && trace[0].width() <= width {
        let caption = format!("Each number is {}.", story.narration.trace_means);
        parts.push(format!("{}\n{caption}", side_by_side(&trace, width, paint)));
    }
    if !is_complete {
        parts.push(summary(story));
        parts.push(format!(
            "These are the first {first} and the last of {} frames.\n\
             Use --step N for one step, --play to watch,\n{PICTURES}.",
            story.steps + 1
        ));
    }
    parts.join("\n\n")
}

fn legend(story: &Story) -> String {
    let count = if story.narration.is_filling() { "+N water added" } else { "-N cells gone" };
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
    let what = if story.narration.is_filling() { "water added" } else { "cells gone" };
    let width =
        spans.iter().map(|(steps, title, _)| steps.len().max(title.len())).max().unwrap_or(0);
    let mut lines = spans.iter().map(|(steps, title, amount)| {
        let bar = "#".repeat((BAR * u128::from(*amount)).div_ceil(most.max(1)) as usize);
        format!("{steps:width$}  {title:width$}  {amount:>12}  {bar}").trim_end().to_owned()
    });
    format!("{:width$}  {:width$}  {what:>12}\n{}", "steps", "up to", lines.join("\n"))
}
