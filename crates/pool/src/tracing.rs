//! What tools need to stream an input of any size, and to tell its trace.

use std::io::Read;

use grid_core::{
    Diagnostic, Grid, Method, Narration, Notation, Parsed, Role, Solution, Traceable, Tracing,
};

use crate::{Terrain, input, reference, solver, textbook};

pub static TRACING: Tracing = Tracing::new::<Terrain>(
    Notation::DIGITS,
    1..=9,
    Narration::filling(
        "level",
        "the depth of water on each cell",
        &[(Role::Solid, "dry ground"), (Role::Water, "water")],
    ),
);

impl Traceable for Terrain {
    fn parse(input: &mut dyn Read) -> Result<Parsed<Self>, Diagnostic> {
        input::parse(input)
    }

    fn cells(&self) -> Grid<i32> {
        self.to_grid()
    }

    fn answer(&self, method: Method) -> u64 {
        match method {
            Method::Solver => solver::solve(self),
            Method::Textbook => textbook::solve(self),
            Method::Reference => reference::solve(&self.cells()).answer,
        }
    }

    fn solution(&self, method: Method) -> Solution {
        match method {
            Method::Solver => Solution { answer: solver::solve(self), trace: solver::trace(self) },
            Method::Textbook => {
                Solution { answer: textbook::solve(self), trace: textbook::trace(self) }
            }
            Method::Reference => reference::solve(&self.cells()),
        }
    }
}
