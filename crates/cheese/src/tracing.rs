//! What tools need to stream an input of any size, and to tell its trace.

use std::io::Read;

use grid_core::{Diagnostic, Grid, Method, Narration, Parsed, Role, Solution, Traceable, Tracing};

use crate::{Tray, input, reference, solver, textbook};

pub static TRACING: Tracing = Tracing::new::<Tray>(
    input::NOTATION,
    0..=1,
    Narration::removal(
        "hour",
        "the hour in which each cell melts",
        &[
            (Role::Solid, "cheese"),
            (Role::Going, "melting"),
            (Role::Sealed, "sealed hole"),
            (Role::Empty, "outside air"),
        ],
    )
    .with_enclosed_holes(),
);

impl Traceable for Tray {
    fn parse(input: &mut dyn Read) -> Result<Parsed<Self>, Diagnostic> {
        input::parse(input)
    }

    fn cells(&self) -> Grid<i32> {
        self.cheese.map(i32::from)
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
