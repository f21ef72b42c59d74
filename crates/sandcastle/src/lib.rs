//! How many waves does a sandcastle keep changing for?
//! ([Problem 10711](https://acmicpc.net/problem/10711), 모래성.)
//!
//! # Rules
//! A cell is empty (`.`) or holds sand of strength 1 to 9. A wave takes, all at once, each
//! sand cell whose strength is at most the number of empty cells among its 8 neighbours.
//! Empty cells inside the castle count too; positions beyond the grid do not. The answer is
//! the number of waves that take something. A 9 has too few neighbours ever to fall.
//!
//! # Reading order
//! 1. `src/reference.rs`: the rules, literally.
//! 2. [`textbook`]: the method to learn.
//! 3. `src/solver.rs`: the tuned one, which the rest of this page is about.
//!
//! # Idea
//! Each cell counts down the empty neighbours that it still needs. While many cells fall in
//! a wave, vectorised passes over the whole grid do the counting. While few do, only their
//! neighbours are visited. The solver changes over in both directions.
//!
//! # Cost
//! O(rows × cols) time however many waves there are, and about 2 bytes a cell with the input.
//!
//! ```
//! let castle = sandcastle::parse("4 5\n.....\n.78..\n.9...\n.....\n".as_bytes())?.value;
//! assert_eq!(sandcastle::solve(&castle), 0);
//!
//! let castle = sandcastle::parse("3 4\n....\n.78.\n....\n".as_bytes())?.value;
//! assert_eq!(sandcastle::solve(&castle), 2);
//! assert_eq!(sandcastle::trace(&castle)[(1, 2)], 2);
//! # Ok::<(), grid_core::Diagnostic>(())
//! ```

mod input;
mod mistakes;
mod reference;
mod shapes;
mod solver;
// It is submitted as it stands, so it keeps to the online judge's last known Rust.
#[clippy::msrv = "1.73"]
pub mod textbook;

use std::time::Duration;

use grid_core::{Limits, Narration, Problem, Role};
pub use input::{Castle, parse};
pub use solver::{solve, trace};

/// The descriptor through which tools know this problem.
pub static PROBLEM: Problem = Problem::new::<Castle>(
    "sandcastle",
    "How many waves does a sandcastle keep changing for?",
    input::NOTATION,
    Limits::new(1..=1000, 0..=9, Duration::from_secs(1), 256).with_empty_border(),
    Narration::removal(
        "wave",
        "the wave that takes each cell",
        &[(Role::Solid, "sand"), (Role::Going, "taken by this wave"), (Role::Empty, "empty")],
    ),
    reference::solve,
)
.listed_as(10711, "모래성")
.with_samples(grid_core::samples!())
.with_hard_inputs(grid_core::hard_inputs!())
.with_shapes(shapes::ALL)
.with_trivial_answer(0)
.with_mistakes(mistakes::ALL);

grid_core::impl_instance!(
    Castle,
    parse,
    solve,
    trace,
    |castle| castle.strengths.map(i32::from),
    textbook
);
