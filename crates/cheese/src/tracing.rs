//! What tools need to stream an input of any size, and to tell its trace.

use grid_core::{Grid, Method, Narration, Plot, Role, Solution, Traceable, Tracing};

use crate::{Tray, input, reference, solver, textbook};

pub static TRACING: Tracing = Tracing {
    parse: |text| Ok(input::parse(text)?.map(|tray| Box::new(tray) as Box<dyn Traceable>)),
    notation: input::NOTATION,
    values: 0..=1,
    narration: Narration {
        plot: Plot::RemovalWithHoles,
        step: "hour",
        trace_means: "the hour in which each cell melts",
        legend: &[
            (Role::Solid, "cheese"),
            (Role::Going, "melting"),
            (Role::Sealed, "sealed hole"),
            (Role::Empty, "outside air"),
        ],
    },
};

impl Traceable for Tray {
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
