//! [Problem 10711](https://acmicpc.net/problem/10711), 모래성.
//! Its rules are in `problem.toml`, and `gridlab show sandcastle` prints them.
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
// Either solver can be submitted, so both keep to the online judge's last known Rust.
#[clippy::msrv = "1.73"]
mod solver;
#[clippy::msrv = "1.73"]
pub mod textbook;

use std::io::Read;
use std::ops::RangeInclusive;

use grid_core::{
    Diagnostic, Grid, Narration, Notation, Parsed, Plot, Role, SolveAndTrace, TextProblem,
    Traceable,
};
pub use input::{Castle, parse};
pub use solver::{solve, trace};

/// The descriptor through which tools know this problem.
pub static PROBLEM: TextProblem = TextProblem::traced::<Castle>(
    "sandcastle",
    include_str!("../problem.toml"),
    grid_core::samples!(),
)
.with_hard_inputs(grid_core::hard_inputs!())
.with_shapes(shapes::ALL)
.without_general_shapes()
.with_trivial(|_, answer| answer == "0")
.with_mistakes(mistakes::ALL);

impl Traceable for Castle {
    const NOTATION: Notation = input::NOTATION;
    const VALUES: RangeInclusive<i32> = 0..=9;
    const SOLVER: SolveAndTrace<Self> = (solver::solve, solver::trace);
    const TEXTBOOK: Option<SolveAndTrace<Self>> = Some((textbook::solve, textbook::trace));
    const REFERENCE: Option<SolveAndTrace<Self>> = Some((reference::solve, reference::trace));
    const NARRATION: Option<Narration> = Some(Narration {
        plot: Plot::Removal,
        step: "wave",
        trace_means: "the wave that takes each cell",
        legend: &[
            (Role::Solid, "sand"),
            (Role::Going, "taken by this wave"),
            (Role::Empty, "empty"),
        ],
    });

    fn parse(input: &mut dyn Read) -> Result<Parsed<Self>, Diagnostic> {
        parse(input)
    }

    fn cells(&self) -> Grid<i32> {
        self.strengths.map(i32::from)
    }
}
