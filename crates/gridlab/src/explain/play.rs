//! Animates a story in place, leaving its last frame on the screen.

use std::io::{self, Write};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Result, ensure};
use grid_core::{Problem, Story, side_by_side};
use itertools::Itertools;

use super::text;
use crate::{Status, terminal};

const MOST_FRAMES: u64 = 200;
const WHOLE_SHOW: Duration = Duration::from_secs(12);
const SLOWEST_FRAME: Duration = Duration::from_millis(600);

pub fn run(problem: &Problem, story: &Story) -> Result<Status> {
    let (columns, lines) = terminal::size();
    ensure!(
        text::frame_size(story).is_some_and(|(width, height)| width <= columns && height < lines),
        "a {} grid does not fit this terminal of {lines} lines and {columns} columns; \
         use --out FILE.gif",
        story.size()
    );
    let (interrupt, interrupted) = mpsc::channel();
    ctrlc::set_handler(move || interrupt.send(()).unwrap_or(()))?;

    terminal::print(&format!("{}\n\n{}\n", text::headline(problem, story), text::legend(story)))?;
    let _cursor = HiddenCursor::new()?;
    let steps = story.sampled_steps(MOST_FRAMES).collect_vec();
    let pause = SLOWEST_FRAME.min(WHOLE_SHOW / u32::try_from(steps.len())?);
    for step in steps {
        let frame = side_by_side(&[story.frame(step)], columns, terminal::paint);
        terminal::print(&frame)?;
        if step == story.steps() {
            break;
        }
        if interrupted.recv_timeout(pause).is_ok() {
            return Ok(Status::Interrupted);
        }
        // Back to the frame's first line, and clear from there down.
        control(&format!("\x1b[{}F\x1b[J", frame.lines().count()))?;
    }
    Ok(Status::Done)
}

/// Shows the cursor again however the show ends.
struct HiddenCursor;

impl HiddenCursor {
    fn new() -> io::Result<Self> {
        control("\x1b[?25l").map(|()| Self)
    }
}

impl Drop for HiddenCursor {
    fn drop(&mut self) {
        let _ = control("\x1b[?25h");
    }
}

/// Past `anstream`, which would strip these along with the colour under `NO_COLOR`.
fn control(sequence: &str) -> io::Result<()> {
    let mut stdout = io::stdout();
    stdout.write_all(sequence.as_bytes()).and_then(|()| stdout.flush())
}
