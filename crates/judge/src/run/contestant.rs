//! Whatever is being judged.

use std::io;
use std::ops::ControlFlow;

use grid_task::Case;
use itertools::Itertools;

use crate::Run;

/// Whatever answers inputs: a [`Program`](crate::Program), or a function in a test.
pub trait Contestant {
    /// Runs on one input.
    ///
    /// # Errors
    /// If it cannot be run at all. A crash is a [`Run`] like any other.
    fn run(&mut self, input: &[u8]) -> io::Result<Run>;

    /// Gives `each` the run of one input after another, until it breaks. Later inputs may be
    /// running meanwhile.
    fn run_each(
        &mut self,
        inputs: &[&[u8]],
        each: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> io::Result<()> {
        for input in inputs {
            if each(self.run(input)?).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Like [`Contestant::run`], but may try a reused process first (a warm run). That run is
    /// returned only if its output `is_expected`.
    #[expect(unused_variables, reason = "by default there is no quicker way")]
    fn run_expecting(
        &mut self,
        input: &[u8],
        is_expected: &dyn Fn(&[u8]) -> bool,
    ) -> io::Result<Run> {
        self.run(input)
    }

    /// Like [`Contestant::run_each`], but a case with `may_be_screened` may pass in a reused
    /// process (a warm run).
    fn run_each_case(
        &mut self,
        cases: &[Case],
        each: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> io::Result<()> {
        self.run_each(&cases.iter().map(|case| &case.input[..]).collect_vec(), each)
    }
}

impl<F: FnMut(&[u8]) -> io::Result<Run>> Contestant for F {
    fn run(&mut self, input: &[u8]) -> io::Result<Run> {
        self(input)
    }
}
