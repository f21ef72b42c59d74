//! What tools need to stream an input of any size, and to tell its trace.

use grid_core::{Grid, Method, Narration, Plot, Role, Solution, Traceable, Tracing};

use crate::{Castle, input, reference, solver, textbook};

pub static TRACING: Tracing = Tracing {
    parse: |text| Ok(input::parse(text)?.map(|castle| Box::new(castle) as Box<dyn Traceable>)),
    notation: input::NOTATION,
    values: 0..=9,
    narration: Narration {
        plot: Plot::Removal,
        step: "wave",
        trace_means: "the wave that takes each cell",
        legend: &[
            (Role::Solid, "sand"),
            (Role::Going, "taken by this wave"),
            (Role::Empty, "empty"),
        ],
    },
};

impl Traceable for Castle {
    fn cells(&self) -> Grid<i32> {
        self.strengths.map(i32::from)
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
