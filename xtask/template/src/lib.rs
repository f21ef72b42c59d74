//! How many steps does it take to peel the figure away?
//!
//! # Rules
//! A cell is filled (`#`) or empty (`.`). Each step removes, all at once, every filled cell
//! with a side on an empty cell or on the edge of the grid. The answer is the number of steps.
//!
//! # Idea
//! A cell goes in the step that equals its distance from the nearest empty cell.
//!
//! # Cost
//! O(rows × cols) time, and 5 bytes a cell with the input.
//!
//! ```
//! let figure = problem_name::parse("3 3\n###\n###\n###\n".as_bytes())?.value;
//! assert_eq!(problem_name::solve(&figure), 2);
//! # Ok::<(), grid_core::Diagnostic>(())
//! ```

mod input;
mod mistakes;
mod reference;
mod shapes;
mod solver;

use std::time::Duration;

use grid_core::{Limits, Narration, Problem, Role};
pub use input::{Figure, parse};
pub use solver::{solve, trace};

/// The descriptor through which tools know this problem.
pub static PROBLEM: Problem = Problem::new::<Figure>(
    "problem-name",
    "How many steps does it take to peel the figure away?",
    input::NOTATION,
    Limits::new(1..=100, 0..=1, Duration::from_secs(1), 128),
    Narration::removal(
        "step",
        "the step that removes each cell",
        &[(Role::Solid, "filled"), (Role::Going, "removed"), (Role::Empty, "empty")],
    ),
    reference::solve,
)
.with_samples(grid_core::samples!())
.with_shapes(shapes::ALL)
.with_mistakes(mistakes::ALL);

grid_core::impl_instance!(Figure, parse, solve, trace, |figure| figure.filled.map(i32::from));
