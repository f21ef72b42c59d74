//! [Problem 2638](https://acmicpc.net/problem/2638), 치즈.
//! Its rules are in `problem.toml`, and `gridlab show cheese` prints them.
//!
//! # Reading order
//! 1. `src/reference.rs`: the rules, literally.
//! 2. [`textbook`]: the method to learn.
//! 3. `src/solver.rs`: the tuned one, which the rest of this page is about.
//!
//! # Idea
//! Outside air only ever grows, so it is never flooded twice. Air and cheese are kept as bits
//! in 8 × 8 tiles, and an hour looks only at the tiles where new air met cheese.
//!
//! # Cost
//! O(rows × cols) time however many hours it takes, and under 2 bytes a cell with the input.
//!
//! ```
//! let text = "5 5\n00000\n01110\n01010\n01110\n00000\n";
//! let tray = cheese::parse(text.as_bytes())?.value;
//! assert_eq!(cheese::solve(&tray), 2);
//! // The corners go first: the hole in the middle is sealed, so it melts nothing.
//! assert_eq!(cheese::trace(&tray).rows().nth(1), Some(&[0, 1, 2, 1, 0][..]));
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
pub use input::{Tray, parse};
pub use solver::{solve, trace};

/// The descriptor through which tools know this problem.
pub static PROBLEM: TextProblem =
    TextProblem::traced::<Tray>("cheese", include_str!("../problem.toml"), grid_core::samples!())
        .with_hard_inputs(grid_core::hard_inputs!())
        .with_shapes(shapes::ALL)
        .without_general_shapes()
        .with_trivial(|_, answer| answer == "0")
        .with_mistakes(mistakes::ALL);

impl Traceable for Tray {
    const NOTATION: Notation = input::NOTATION;
    const VALUES: RangeInclusive<i32> = 0..=1;
    const SOLVER: SolveAndTrace<Self> = (solver::solve, solver::trace);
    const TEXTBOOK: Option<SolveAndTrace<Self>> = Some((textbook::solve, textbook::trace));
    const REFERENCE: Option<SolveAndTrace<Self>> = Some((reference::solve, reference::trace));
    const NARRATION: Option<Narration> = Some(Narration {
        plot: Plot::RemovalWithHoles,
        step: "hour",
        trace_means: "the hour in which each cell melts",
        legend: &[
            (Role::Solid, "cheese"),
            (Role::Going, "melting"),
            (Role::Sealed, "sealed hole"),
            (Role::Empty, "outside air"),
        ],
    });

    fn parse(input: &mut dyn Read) -> Result<Parsed<Self>, Diagnostic> {
        parse(input)
    }

    fn cells(&self) -> Grid<i32> {
        self.cheese.map(i32::from)
    }
}
