//! The code that is timed on one input.

use std::hint::black_box;
use std::io::Read;

use grid_core::{Frames, Method, TextProblem, TracedInput, solve_text};

use crate::text::answers_agree;

/// Parses and solves with the method that ours is compared with.
pub type Rival<'a> = &'a dyn Fn(&mut dyn Read) -> String;

/// A piece of code, ready to run on the input. It gives its answer.
type Code<'a> = Box<dyn Fn() -> String + 'a>;

/// One input, and all that can be run on it.
pub struct Work<'a> {
    problem: &'a TextProblem,
    rival: Option<Rival<'a>>,
    pub text: String,
    /// With tracing, the solvers are timed without the parser.
    parsed: Option<Box<dyn TracedInput>>,
}

impl<'a> Work<'a> {
    pub fn new(problem: &'a TextProblem, rival: Option<Rival<'a>>, text: String) -> Self {
        let parsed = problem.tracing.map(|tracing| tracing.read(text.as_bytes()));
        Self { problem, rival, parsed: parsed.map(|parsed| parsed.expect("a grid").value), text }
    }

    /// The code of the bench `id`, if the crate has it.
    pub fn code(&self, id: &str) -> Option<Code<'_>> {
        let method = match id {
            "parse" => {
                let tracing = self.problem.tracing?;
                return Some(Box::new(|| {
                    drop(black_box(tracing.read(self.text.as_bytes())));
                    String::new()
                }));
            }
            "queue" => {
                let rival = self.rival?;
                return Some(Box::new(|| rival(&mut self.text.as_bytes())));
            }
            "solve" => Method::Solver,
            "textbook" => Method::Textbook,
            _ => Method::Reference,
        };
        let solver = self.problem.solvers().into_iter().find(|solver| solver.method == method)?;
        Some(Box::new(move || match &self.parsed {
            Some(parsed) => parsed.answer(method).to_string(),
            None => solve_text(&self.text, solver.solve, &mut Frames::default()).expect("legal"),
        }))
    }

    /// A faster but wrong solver must fail the bench.
    pub fn require_right(&self, id: &str, answer: &str) {
        let expected = self.code("solve").expect("every crate has a solver")();
        assert!(
            id == "parse" || answers_agree(self.problem, &self.text, answer, &expected),
            "src/solver.rs and `{id}` give different answers"
        );
    }
}
