//! What tools and binaries need, and a solver does not.

mod allocator;
mod kept_frames;
mod method;
mod problem;
pub(crate) mod program;
pub(crate) mod story;
mod text_problem;

pub use allocator::Allocator;
pub use method::Method;
pub use problem::{Instance, Limits, Mistake, Problem, Rng, Sample, Shape, Solution};
pub use story::{Narration, Panel, Role, Story, side_by_side};
pub use text_problem::{TextChecker, TextGenerator, TextProblem, TextSolver};
