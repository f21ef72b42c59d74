//! Shows the frames that a solver draws.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};

use anyhow::Result;
use grid_core::{Frames, Panel, Size};
use grid_task::{Recording, Task};
use itertools::Itertools;
use serde_json::json;

use super::Show;
use crate::output::picture::{Scene, of_frames};
use crate::output::quote::{clipped, lines_of};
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
        Ok(self.one_frame(0)?.cells().first().map_or(1, |cells| cells.size().cells()))
    }

    fn one_frame(&self, step: u64) -> Result<Frames> {
        let step = usize::try_from(step)?;
        Ok(self.recording.draw(Frames::keeping(step..step + 1))?)
    }

    fn spread(&self, most: usize) -> Result<Frames> {
        Ok(self.recording.spread(most.min(MOST_CELLS / self.cells_in_a_frame()?))?)
    }

    fn scenes(&self, frames: &Frames) -> Vec<Scene<'static>> {
        let answer = clipped(&self.recording.answer.split_whitespace().join(" "), 24);
        let title = format!("{}: the answer is {answer}", self.task.name);
        of_frames::scenes(&title, frames)
    }
}

impl Show for FrameShow<'_> {
    fn headline(&self) -> String {
        headline(&self.task.name, &self.recording.answer, io::stdout().is_terminal())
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
        Ok(self.recording.spread(most)?.layout(width))
    }

    fn step_as_text(&self, step: u64) -> Result<String> {
        Ok(self.one_frame(step)?.layout(0))
    }

    fn panels(&self, most: usize) -> Result<(String, Vec<Panel>)> {
        let frames = self.spread(most)?;
        let legend =
            frames.meanings().iter().map(|(cell, meaning)| format!("{cell} {meaning}")).join(", ");
        Ok((lines_of(&legend), frames.panels()))
    }

    fn still(&self, step: Option<u64>) -> Result<Scene<'_>> {
        Ok(self.scenes(&self.one_frame(step.unwrap_or(self.last_step()))?).remove(0))
    }

    fn animation(&self, most: usize) -> Result<Vec<Scene<'_>>> {
        Ok(self.scenes(&self.spread(most)?))
    }

    fn print_json(&self) -> Result<()> {
        let frames = self.spread(usize::MAX)?;
        let legend: BTreeMap<&str, &str> = frames.meanings().into_iter().collect();
        let listed = frames.kept().iter().zip(frames.cells());
        let listed = listed.map(
            |((title, _), cells)| json!({ "title": title, "cells": cells.rows().collect_vec() }),
        );
        Ok(terminal::print_json(&json!({
            "problem": self.task.name,
            "rows": self.recording.size.map(Size::rows),
            "cols": self.recording.size.map(Size::cols),
            "answer": json_answer::to_json(&self.recording.answer),
            "legend": legend,
            "frame_count": self.recording.count,
            "frames": listed.collect_vec(),
        }))?)
    }
}

/// A very long answer would push all else off a terminal's screen. A pipe gets the whole of it.
fn headline(problem: &str, answer: &str, is_terminal: bool) -> String {
    const MOST_LINES: usize = 100;
    const MOST_BYTES: usize = 10_000;
    if is_terminal && (answer.lines().count() > MOST_LINES || answer.len() > MOST_BYTES) {
        return format!("{problem}: the answer is too long to show; `gridlab solve` prints it");
    }
    format!("{problem}: the answer is\n{}", lines_of(answer))
}

#[cfg(test)]
mod tests {
    use super::headline;

    #[test]
    fn only_a_terminal_is_spared_a_very_long_answer() {
        assert_eq!(headline("sums", "1\n2", true), "sums: the answer is\n1\n2");
        for long in ["7\n".repeat(101), "7 ".repeat(5001)] {
            assert!(headline("sums", &long, true).ends_with("`gridlab solve` prints it"));
            assert!(headline("sums", &long, false).contains(long.trim_end()));
        }
    }
}
