//! Whatever is being judged.

use std::io;
use std::ops::ControlFlow;

use grid_task::Case;

use crate::Run;

/// Whatever answers inputs: a [`Program`](crate::Program), or a function in a test.
pub trait Contestant {
    /// Runs on one input.
    ///
    /// # Errors
    /// If it cannot be run at all. A crash is a [`Run`] like any other.
    fn run(&mut self, input: &[u8]) -> io::Result<Run>;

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

    /// Gives `each` one case after another with its run, which the case has judged, until it breaks.
    /// Later cases may be running meanwhile. One with `may_be_screened` may pass in a warm run.
    fn run_each(
        &mut self,
        cases: &[Case],
        each: &mut dyn FnMut(&Case, Run) -> ControlFlow<()>,
    ) -> io::Result<()> {
        for case in cases {
            if each(case, self.run(&case.input)?.checked(case)?).is_break() {
                break;
            }
        }
        Ok(())
    }
}

impl<F: FnMut(&[u8]) -> io::Result<Run>> Contestant for F {
    fn run(&mut self, input: &[u8]) -> io::Result<Run> {
        self(input)
    }
}
