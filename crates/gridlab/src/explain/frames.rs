//! `explain` for a problem whose solver shows frames of its own.

use anyhow::{Context, Result, ensure};
use grid_core::Frames;
use grid_task::{Case, Task};

use super::{Options, open};
use crate::quote::lines_of;
use crate::{Status, terminal};

pub fn run(options: &Options, task: &Task) -> Result<Status> {
    ensure!(
        !options.play && !options.json && options.out.is_none(),
        "this problem's frames are text, so --play, --json and --out do not apply; --step N does"
    );
    let mut input =
        open(options, task.samples.iter().map(|sample| (&sample.name[..], &sample.input[..])))?;
    let case = input.read(|reader| task.read_case("", reader))?;
    let story = match options.step {
        Some(step) => {
            let step = usize::try_from(step)?;
            let frames = task.frames(&case.input, Frames::keeping(step..step.saturating_add(1)));
            let frames = frames.context("the solver failed")?;
            ensure!(
                step < frames.count(),
                "there is no step {step}: the solver shows {} frames, from step 0",
                frames.count()
            );
            frames.layout(0)
        }
        None => {
            whole_story(task, &case).unwrap_or_else(|| "The solver shows no frames.".to_owned())
        }
    };
    terminal::print(&format!(
        "{}: the answer is\n{}\n\n{story}",
        task.name,
        lines_of(&case.answer)
    ))?;
    Ok(Status::Done)
}

/// Frames from the first to the last, as many as can be read at a glance. `None` if there are none.
pub fn whole_story(task: &Task, case: &Case) -> Option<String> {
    const MOST_BYTES: usize = 20_000;
    let most = (MOST_BYTES / case.input.len()).min(60);
    match task.frames(&case.input, Frames::default())?.count() {
        0 => None,
        count if most == 0 => {
            Some(format!("The {count} frames are too large to show. Use --step N for one."))
        }
        count => {
            Some(task.frames(&case.input, Frames::spread(count, most))?.layout(terminal::size().0))
        }
    }
}
