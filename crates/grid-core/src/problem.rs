//! What tools and binaries need, and a solver does not.

mod allocator;
mod kept_frames;
mod narration;
mod program;
mod sample;
mod shape;
mod stored_files;
mod text_problem;
mod tracing;

pub use allocator::Allocator;
pub use narration::{Narration, Plot, Role};
pub use sample::Sample;
pub use shape::{Drawing, Rng, Shape};
pub use stored_files::{InputFile, StoredFiles};
pub use text_problem::{
    Method, Mistake, Solver, TextChecker, TextGenerator, TextProblem, TextSolver, solve_text,
};
pub use tracing::{SolveAndTrace, Traceable, TracedInput, Tracing};
