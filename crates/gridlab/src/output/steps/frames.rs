//! Shows the frames that a solver draws.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use grid_core::{Frames, Grid, Size, printable};
use grid_task::{Panel, Recording, Task, layout};
use judge::clipped;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::Show;
use crate::output::picture::{self, Scene, of_frames};
use crate::output::quote::lines_of;
use crate::output::{json_answer, terminal};

/// The most cells that are drawn in all, for a picture or for JSON. Each is formatted as text.
const MOST_CELLS: usize = 10_000_000;

pub struct FrameShow<'a> {
    pub task: &'a Task,
    pub recording: Recording,
}

impl FrameShow<'_> {
    /// A grid that is given as a list of cells shows its size only in a frame.
    fn cells_in_a_frame(&self) -> Result<usize> {
        Ok(self.one_frame(0)?.kept().first().map_or(1, |frame| frame.cells().size().cells()))
    }

    fn one_frame(&self, step: u64) -> Result<Frames> {
        let step = usize::try_from(step)?;
        Ok(self.recording.draw(Frames::keeping(step..step + 1))?)
    }

    fn spread(&self, most: usize) -> Result<Frames> {
        Ok(self.recording.spread(most.min(MOST_CELLS / self.cells_in_a_frame()?))?)
    }

    fn scenes<'a>(&self, frames: &'a Frames) -> impl ExactSizeIterator<Item = Scene<'a>> + use<'a> {
        let answer = clipped(grid_task::on_one_line(&self.recording.answer), 24);
        let title = format!("{}: the answer is {answer}", self.task.name);
        of_frames::scenes(title, frames)
    }
}

impl Show for FrameShow<'_> {
    fn headline(&self) -> String {
        format!("{}: the answer is\n{}", self.task.name, lines_of(&self.recording.answer))
    }

    fn last_step(&self) -> u64 {
        self.recording.count as u64 - 1
    }

    fn as_text(&self, width: usize) -> Result<String> {
        // More cells or frames than these are too much to read in a terminal.
        const MOST_CELLS_AS_TEXT: usize = 5000;
        const MOST_FRAMES: usize = 60;
        let most = MOST_FRAMES.min(MOST_CELLS_AS_TEXT / self.cells_in_a_frame()?);
        if most == 0 {
            return Ok(format!(
                "This grid is too large to show here. Use --step N for one of the steps 0 to {},\n\
                 --out FILE.png for the last, --out FILE.gif for an animation.",
                self.last_step()
            ));
        }
        // A wrong program goes astray early, so the frames that are left out are the late ones.
        let first = most.max(2) - 1;
        let frames = self.recording.draw(Frames::first_and_last(self.recording.count, first))?;
        let text = as_text(&frames, width);
        if frames.kept().len() == frames.count() {
            return Ok(text);
        }
        Ok(format!(
            "{text}\n\nThese are the first {first} and the last of {} frames. `explain --step N` shows any one.",
            frames.count()
        ))
    }

    fn step_as_text(&self, step: u64) -> Result<String> {
        Ok(as_text(&self.one_frame(step)?, terminal::size().0))
    }

    fn panels(&self, most: usize) -> Result<(String, Vec<Panel>)> {
        let frames = self.spread(most)?;
        Ok((legend(&frames, terminal::size().0), Panel::numbered_frames(&frames)))
    }

    fn png(&self, step: Option<u64>) -> Result<Vec<u8>> {
        let frames = self.one_frame(step.unwrap_or(self.last_step()))?;
        let scene = self.scenes(&frames).next();
        picture::png(&scene.context("the solver did not show that step again")?)
    }

    fn gif(&self, most: usize) -> Result<Vec<u8>> {
        picture::gif(self.scenes(&self.spread(most)?))
    }

    fn print_json(&self) -> Result<()> {
        let frames = self.spread(usize::MAX)?;
        Ok(terminal::print_json(&Explanation {
            answer: json_answer::to_json(&self.recording.answer),
            cols: self.recording.size.map(Size::cols),
            frame_count: self.recording.count,
            frames: &frames,
            legend: frames.meanings().into_iter().collect(),
            problem: &self.task.name,
            rows: self.recording.size.map(Size::rows),
        })?)
    }
}

fn as_text(frames: &Frames, width: usize) -> String {
    layout(&legend(frames, width), &Panel::numbered_frames(frames), width)
}

fn legend(frames: &Frames, width: usize) -> String {
    textwrap::fill(&printable(frames.legend_text().as_bytes()), width)
}

#[derive(Serialize)]
struct Explanation<'a> {
    answer: Value,
    cols: Option<usize>,
    frame_count: usize,
    #[serde(serialize_with = "frame_by_frame")]
    frames: &'a Frames,
    legend: BTreeMap<&'a str, &'a str>,
    problem: &'a str,
    rows: Option<usize>,
}

#[derive(Serialize)]
struct Frame<'a> {
    #[serde(serialize_with = "row_by_row")]
    cells: Grid<&'a str>,
    title: &'a str,
}

fn frame_by_frame<S: Serializer>(frames: &Frames, serializer: S) -> Result<S::Ok, S::Error> {
    let frames = frames.kept().iter();
    serializer.collect_seq(frames.map(|frame| Frame { cells: frame.cells(), title: &frame.title }))
}

fn row_by_row<S: Serializer>(cells: &Grid<&str>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(cells.rows())
}
