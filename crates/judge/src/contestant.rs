//! Whatever is being judged.

use std::io;
use std::ops::ControlFlow;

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
    ///
    /// # Errors
    /// If it cannot be run at all.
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
}

impl<F: FnMut(&[u8]) -> io::Result<Run>> Contestant for F {
    fn run(&mut self, input: &[u8]) -> io::Result<Run> {
        self(input)
    }
}
