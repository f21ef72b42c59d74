//! What tools need to stream an input of any size, and to tell its trace.

use grid_core::{Grid, Method, Narration, Notation, Plot, Role, Solution, Traceable, Tracing};

use crate::{Terrain, input, reference, solver, textbook};

pub static TRACING: Tracing = Tracing {
    parse: |text| Ok(input::parse(text)?.map(|terrain| Box::new(terrain) as Box<dyn Traceable>)),
    notation: Notation::DIGITS,
    values: 1..=9,
    narration: Narration {
        plot: Plot::Filling,
        step: "level",
        trace_means: "the depth of water on each cell",
        legend: &[(Role::Solid, "dry ground"), (Role::Water, "water")],
    },
};

impl Traceable for Terrain {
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
