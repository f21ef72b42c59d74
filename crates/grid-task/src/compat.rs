//! Earlier ways to ask what kind of problem a task is. Ask for the extra that you need instead.

use grid_core::{Frames, Problem};

use crate::{Steps, Task};

#[doc(hidden)]
impl Task {
    pub fn descriptor(&self) -> Option<&Problem> {
        self.reader.as_ref().map(|reader| &*reader.0)
    }

    pub fn has_frames(&self) -> bool {
        self.has_steps() && self.reader.is_none()
    }

    pub fn frames(&self, input: &[u8], frames: Frames) -> Option<Frames> {
        match self.steps_by(grid_core::Method::Solver, input).ok()? {
            Steps::Frames(recording) if recording.is_of_input => Some(frames),
            Steps::Frames(recording) => recording.draw(frames).ok(),
            Steps::Trace(_) => None,
        }
    }
}
