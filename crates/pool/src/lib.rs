//! [Problem 1113](https://acmicpc.net/problem/1113), 수영장 만들기.
//! Its rules are in `problem.toml`, and `gridlab show pool` prints them.
//!
//! The online judge's heights are 1 to 9; here they may be any `i32`, which makes this the
//! depression filling of elevation models.
//!
//! # Reading order
//! 1. `src/reference.rs`: the rules, literally.
//! 2. [`textbook`]: the method to learn.
//! 3. `src/solver.rs`: the tuned one, which the rest of this page is about.
//!
//! # Idea
//! Let a sea rise around the grid. A cell's water stands at the level at which the sea first
//! gets to it. With few levels, the sea is a set of bits in 8 × 8 tiles, flooded once a level.
//! With many, a Priority-Flood moves the shore inwards, always from its lowest cell.
//!
//! # Cost
//! O(rows × cols) time for any heights. With the input, digits take under 2 bytes a cell,
//! and wide heights 5 and their queues. Those add 2 to 5 on the ground measured, comb-shaped
//! ground included; the bound is 20, if every cell were queued and filed again at once.
//!
//! ```
//! let terrain = pool::parse("3 4\n5555\n5134\n5555\n".as_bytes())?.value;
//! assert_eq!(pool::solve(&terrain), 4);
//!
//! // Heights need not come from text.
//! let heights = grid_core::Grid::from_rows([[0, 900, 0], [700, -50, 800], [0, 600, 0]])?;
//! let depths = pool::trace(&pool::Terrain::from(heights));
//! assert_eq!(depths[(1, 1)], 650);
//! # Ok::<(), Box<dyn std::error::Error>>(())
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
pub use input::{Terrain, parse};
pub use solver::{solve, trace};

/// The descriptor through which tools know this problem.
pub static PROBLEM: TextProblem =
    TextProblem::traced::<Terrain>("pool", include_str!("../problem.toml"), grid_core::samples!())
        .with_hard_inputs(grid_core::hard_inputs!())
        .with_shapes(shapes::ALL)
        .without_general_shapes()
        .with_mistakes(mistakes::ALL);

impl Traceable for Terrain {
    const NOTATION: Notation = Notation::DIGITS;
    const VALUES: RangeInclusive<i32> = 1..=9;
    const SOLVER: SolveAndTrace<Self> = (solver::solve, solver::trace);
    const TEXTBOOK: Option<SolveAndTrace<Self>> = Some((textbook::solve, textbook::trace));
    const REFERENCE: Option<SolveAndTrace<Self>> = Some((reference::solve, reference::trace));
    const NARRATION: Option<Narration> = Some(Narration {
        plot: Plot::Filling,
        step: "level",
        trace_means: "the depth of water on each cell",
        legend: &[(Role::Solid, "dry ground"), (Role::Water, "water")],
    });

    fn parse(input: &mut dyn Read) -> Result<Parsed<Self>, Diagnostic> {
        parse(input)
    }

    fn cells(&self) -> Grid<i32> {
        self.to_grid()
    }
}
