//! Shows a solver's steps, whether they are a trace or frames.

mod frames;
mod trace;

use anyhow::Result;
use grid_task::{Panel, Task, Walkthrough};

/// The steps for one input, in each form that they can be shown in.
pub trait Show {
    /// The problem and the answer.
    fn headline(&self) -> String;

    fn last_step(&self) -> u64;

    /// As many frames as can be read at a glance, in `width` columns.
    fn as_text(&self, width: usize) -> Result<String>;

    fn step_as_text(&self, step: u64) -> Result<String>;

    /// The legend and up to `most` frames for `--play`. No frames if they are far too large.
    fn panels(&self, most: usize) -> Result<(String, Vec<Panel>)>;

    /// The bytes of a picture of one step, or without one of the picture that sums them up.
    fn png(&self, step: Option<u64>) -> Result<Vec<u8>>;

    /// The bytes of an animation of up to `most` pictures.
    fn gif(&self, most: usize) -> Result<Vec<u8>>;

    fn print_json(&self) -> Result<()>;
}

pub fn show(task: &Task, steps: Walkthrough) -> Box<dyn Show + '_> {
    match steps {
        Walkthrough::Trace(story) => Box::new(trace::TraceShow { task, story }),
        Walkthrough::Frames(recording) => Box::new(frames::FrameShow { task, recording }),
    }
}
