//! The solvers that one crate may offer, so that tools can hold each of them to the same tests.

use std::fmt;

use crate::{Grid, Instance, Problem, Size, TextProblem};

/// One of a crate's solvers. It is shown as the name of its source file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The one that gives the answers.
    Solver,
    /// The method to learn.
    Textbook,
    /// The rules followed literally: slow, and for small inputs only.
    Reference,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Solver => "solver",
            Self::Textbook => "textbook",
            Self::Reference => "reference",
        })
    }
}

impl Problem {
    /// The solvers that it has.
    pub fn methods(&self) -> Vec<Method> {
        // Only an `Instance` knows whether there is a textbook solver, so parse a 1 x 1 grid.
        let size = Size::new(1, 1).ok();
        let text = size.map(|size| self.text(&Grid::filled(size, *self.limits.values.start())));
        let parsed = text.and_then(|text| self.parse(&text[..]).ok());
        if parsed.is_some_and(|parsed| parsed.value.has_textbook()) {
            vec![Method::Solver, Method::Textbook, Method::Reference]
        } else {
            vec![Method::Solver, Method::Reference]
        }
    }

    pub(crate) fn answer_by(&self, method: Method, instance: &dyn Instance) -> u64 {
        match method {
            Method::Solver => instance.solve(),
            Method::Textbook => instance.solve_by_textbook().unwrap_or_else(|| instance.solve()),
            Method::Reference => (self.reference)(&instance.cells()).answer,
        }
    }

    pub(crate) fn trace_by(&self, method: Method, instance: &dyn Instance) -> Grid<u32> {
        match method {
            Method::Solver => instance.trace(),
            Method::Textbook => instance.trace_by_textbook().unwrap_or_else(|| instance.trace()),
            Method::Reference => (self.reference)(&instance.cells()).trace,
        }
    }
}

impl TextProblem {
    /// The solvers that it has.
    pub fn methods(&self) -> Vec<Method> {
        let reference = self.reference.map(|_| Method::Reference);
        [Method::Solver].into_iter().chain(reference).collect()
    }

    /// The same problem, answered by one of its [`TextProblem::methods`].
    #[must_use]
    pub fn by(mut self, method: Method) -> Self {
        if method == Method::Reference {
            self.solver = self.reference.unwrap_or(self.solver);
        }
        self
    }
}
