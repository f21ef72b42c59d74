//! Turns an input into a case: checks its format and its promises, and asks the solution.
//!
//! A *promise* is a guarantee of the statement that no format can express, such as "there is always
//! a way out".

use std::io::{self, Read};

use bstr::BString;
use grid_core::{Diagnostic, Method, Parsed, Size};

use crate::compiled::run_traced;
use crate::task::{Answers, Promises};
use crate::{Case, Draft, Dropped, Task};

impl Task {
    /// Whether an input that meets the format also keeps the promises that no format can state.
    pub fn keeps_promises(&self, input: &[u8]) -> io::Result<Result<(), Dropped>> {
        let outcome = match &self.promises {
            Promises::Unchecked => return Ok(Ok(())),
            Promises::Solver(solver) => self.ask_solver("src/solver.rs", *solver, input)?,
            Promises::Validator(validator) => {
                self.ask_solver("the validator", *validator, input)?
            }
            Promises::Program(validator) => validator(input)?,
        };
        Ok(outcome.map(drop))
    }

    /// Whether a well-formed input keeps both the stated and the implied promises.
    pub(crate) fn keeps_all_promises(&self, input: &[u8]) -> io::Result<Result<(), Dropped>> {
        match self.keeps_promises(input)? {
            Ok(()) => self.keeps_implied_promises(input),
            Err(dropped) => Ok(Err(dropped)),
        }
    }

    fn answer(&self, input: &[u8]) -> io::Result<Result<BString, Dropped>> {
        match &self.answers {
            Answers::Program(solution) => solution(input),
            Answers::Solver(solver) => self.ask_solver("src/solver.rs", *solver, input),
            Answers::Samples => {
                let sample = self.samples.iter().find(|sample| sample.input == input);
                let refusal = "the problem has no solution, and this is none of its samples";
                sample
                    .and_then(|sample| sample.answer.clone())
                    .map(Ok)
                    .ok_or(io::Error::other(refusal))
            }
        }
    }

    fn answered(&self, draft: Draft, answer: &[u8], size: Option<Size>) -> Case {
        Case { checker: self.checker.clone(), ..Case::new(draft.name, draft.input, answer, size) }
    }

    /// Validates and solves an input. Nothing illegal gets as far as the solution.
    ///
    /// Unless the input is a sample, it must also keep the promises that the statement only implies.
    /// [`Task::read_case`] does not ask that.
    pub fn case(&self, draft: Draft) -> io::Result<Result<Case, Dropped>> {
        let size = match self.format().read(&draft.input) {
            _ if self.format().is_free() => draft.size,
            Ok(input) => self.format().size_of(&input),
            Err(breach) => return Ok(Err(Dropped::Illegal(breach.to_string()))),
        };
        let case = match self.well_formed_case(draft, size)? {
            Ok(case) => case,
            Err(dropped) => return Ok(Err(dropped)),
        };
        if self.samples.iter().any(|sample| sample.input == case.input) {
            return Ok(Ok(case));
        }
        Ok(self.keeps_implied_promises(&case.input)?.map(|()| case))
    }

    /// Solves an input that is known to meet the format, and whose main grid has this `size`.
    fn well_formed_case(
        &self,
        draft: Draft,
        size: Option<Size>,
    ) -> io::Result<Result<Case, Dropped>> {
        let solver_validates =
            matches!((&self.promises, &self.answers), (Promises::Solver(_), Answers::Solver(_)));
        if !solver_validates && let Err(dropped) = self.keeps_promises(&draft.input)? {
            return Ok(Err(dropped));
        }
        Ok(self.answer(&draft.input)?.map(|answer| self.answered(draft, &answer, size)))
    }

    /// Reads and solves an input as a person wrote it.
    ///
    /// A streaming parser takes many forms and any size. Without one, the solution may count on
    /// the limits, so the input must keep them. Where the format is free, the solution may be a brute
    /// force, and an input that is too much for it gives an [uncompared](Case::uncompared) case.
    pub fn read_case(&self, name: &str, input: impl Read) -> Result<Parsed<Case>, Diagnostic> {
        if let Some(tracing) = self.tracing() {
            let cells = tracing.read(input)?.map(|input| input.cells());
            let text = tracing.text(&cells.value);
            let answer = self.answer(&text)?.map_err(Diagnostic::of_whole_input)?;
            let draft = Draft::new(name, text);
            return Ok(cells.map(|cells| self.answered(draft, &answer, Some(cells.size()))));
        }
        let (mut clean, size) = if self.format().is_free() {
            (Parsed::new(self.format().normalise(&self.format().load(input)?)?), None)
        } else {
            let pasted = self.format().read_pasted(&self.format().load(input)?)?;
            let size = self.format().size_of(&pasted.value);
            // This frees the values, 8 bytes each, before the solver needs memory.
            (pasted.map(|values| self.format().write(&values)), size)
        };
        let draft = Draft::new(name, std::mem::take(&mut clean.value));
        let uncompared = self.format().is_free().then(|| Case::uncompared(draft.clone()));
        let case = match self.well_formed_case(draft, size).map_err(Diagnostic::of_whole_input)? {
            Err(Dropped::TimedOut) => uncompared.ok_or(Dropped::TimedOut),
            other => other,
        };
        let case = case.map_err(Diagnostic::of_whole_input)?;
        Ok(clean.map(|_| case))
    }

    /// The answer of [`Task::read_case`], without keeping a large input in memory as text.
    pub fn solve(&self, input: impl Read) -> Result<Parsed<BString>, Diagnostic> {
        if let Some(tracing) = self.tracing().filter(|_| !self.has_outside_solution()) {
            return run_traced(tracing, Method::Solver, input, |input| {
                input.answer(Method::Solver).to_string().into()
            });
        }
        Ok(self.read_answered_case(input)?.map(|case| case.answer))
    }

    pub(crate) fn read_answered_case(&self, input: impl Read) -> Result<Parsed<Case>, Diagnostic> {
        let case = self.read_case("", input)?;
        if case.value.is_compared {
            Ok(case)
        } else {
            Err(Diagnostic::of_whole_input(Dropped::TimedOut))
        }
    }
}
