//! What tools and binaries need, and a solver does not.

mod allocator;
mod kept_frames;
mod limits;
mod method;
pub(crate) mod narration;
mod old;
pub(crate) mod program;
mod shape;
pub(crate) mod story;
mod text_problem;

pub use allocator::Allocator;
pub use limits::Limits;
pub use method::Method;
pub use narration::{Narration, Plot, Role};
pub use old::{Instance, Mistake, Problem, Sample, Solution};
pub use shape::{Rng, Shape};
pub use story::{Panel, Story, side_by_side};
pub use text_problem::{TextChecker, TextGenerator, TextProblem, TextSolver};
