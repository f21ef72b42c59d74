//! What happens on the way to an answer.

mod holes;
mod numbering;
mod panel;
mod story;

use std::io::Read;

use bstr::BString;
use grid_core::{Diagnostic, Frames, Method, Parsed, Size, Solver, TracedInput};

use crate::compiled::run_traced;
use crate::{Format, Task, run_solver};
pub use panel::{Panel, layout, side_by_side};
pub use story::Story;

/// The steps for one input.
pub enum Walkthrough {
    /// A trace with a narration, from which any frame can be worked out.
    Trace(Box<Story>),
    /// The frames that a solver shows.
    Frames(Recording),
}

/// Runs a solver, and gives back the frames that it was handed.
type Replay = Box<dyn Fn(Frames) -> Result<Frames, String> + Send>;

/// A run whose frames are counted. Drawing them all could take gigabytes, so the solver is run
/// again for those that are wanted.
pub struct Recording {
    /// The answer.
    pub answer: BString,
    /// How many frames there are: at least one.
    pub count: usize,
    /// The size of the input's main grid, if it has one.
    pub size: Option<Size>,
    /// Whether the solver shows none, so that the one frame is the input.
    pub is_of_input: bool,
    replay: Replay,
}

impl Recording {
    /// `input` is legal.
    fn new(
        format: &Format,
        input: &[u8],
        Solver { method, solve }: Solver,
    ) -> Result<Self, Diagnostic> {
        let text = input.to_vec();
        let limit = format.limit_for(input);
        let replay = move |frames| match run_solver(solve, &text, frames, limit) {
            Ok(Ok(outcome)) => Ok(outcome),
            Ok(Err(error)) if error.is_broken_promise => Err(error.message),
            Ok(Err(error)) => Err(format!("src/{method}.rs refused an input at {error}")),
            Err(breakdown) => Err(format!("src/{method}.rs {breakdown}")),
        };
        // Count the frames but keep none. A solver may skip its frames if nobody watches.
        let (answer, frames) = replay(Frames::keeping(0..0)).map_err(Diagnostic::of_whole_input)?;
        if frames.count() == 0 {
            return Ok(Self::of_input(format, input, answer.into()));
        }
        let size = format.size_in(input);
        let replay = Box::new(move |frames| Ok(replay(frames)?.1));
        Ok(Self { answer: answer.into(), count: frames.count(), size, is_of_input: false, replay })
    }

    fn of_input(format: &Format, input: &[u8], answer: BString) -> Self {
        let grid = format.main_grid_in(input);
        let text = String::from_utf8_lossy(input).into_owned();
        let replay = Box::new(move |mut frames: Frames| {
            match &grid {
                Some(grid) => frames.show("input", || grid),
                None => frames.show("input", || &text),
            }
            Ok(frames)
        });
        Self { answer, count: 1, size: format.size_in(input), is_of_input: true, replay }
    }

    /// The neutral picture of a trace that has no narration.
    fn of_trace(input: &dyn TracedInput, method: Method) -> Self {
        let answer = input.answer(method).to_string().into();
        let cells = input.cells();
        let trace = input.trace(method);
        let size = Some(cells.size());
        let replay = Box::new(move |mut frames: Frames| {
            frames.show("input", || &cells);
            frames.show("trace", || &trace);
            Ok(frames)
        });
        Self { answer, count: 2, size, is_of_input: false, replay }
    }

    /// Draws the frames that `wanted` keeps.
    pub fn draw(&self, wanted: Frames) -> Result<Frames, Diagnostic> {
        (self.replay)(wanted).map_err(Diagnostic::of_whole_input)
    }

    /// The first frame, the last, and evenly spaced ones between: `most` in all.
    pub fn spread(&self, most: usize) -> Result<Frames, Diagnostic> {
        self.draw(Frames::spread(self.count, most))
    }
}

impl Task {
    /// Reads an input as [`Task::read_case`] does, and tells its steps. If the task has none, the
    /// one frame is the input.
    pub fn read_steps(&self, input: impl Read) -> Result<Parsed<Walkthrough>, Diagnostic> {
        if let Some(&solver) = self.solvers().first() {
            return self.steps_by(solver, input);
        }
        let case = self.read_answered_case(input)?;
        Ok(case.map(|case| {
            Walkthrough::Frames(Recording::of_input(self.format(), &case.input, case.answer))
        }))
    }

    /// The steps by one of its [`Task::solvers`], which may panic or never end.
    pub fn steps_by(
        &self,
        solver: Solver,
        input: impl Read,
    ) -> Result<Parsed<Walkthrough>, Diagnostic> {
        if let Some(tracing) = self.tracing() {
            let method = solver.method;
            return run_traced(tracing, method, input, move |input| match tracing.narration {
                Some(narration) => {
                    Walkthrough::Trace(Box::new(Story::new(tracing, narration, input, method)))
                }
                None => Walkthrough::Frames(Recording::of_trace(input, method)),
            });
        }
        let pasted = self.format().read_pasted(&self.format().load(input)?)?;
        let clean = pasted.map(|values| self.format().write(&values));
        let recording = Recording::new(self.format(), &clean.value, solver)?;
        Ok(clean.map(|_| Walkthrough::Frames(recording)))
    }
}
