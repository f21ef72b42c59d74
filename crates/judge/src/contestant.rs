//! Whatever is being judged.

use std::io;

use crate::Run;

/// Whatever answers inputs: a [`Program`](crate::Program), or a function in a test.
pub trait Contestant {
    /// Runs on one input.
    ///
    /// # Errors
    /// If it cannot be run at all. A crash is a [`Run`] like any other.
    fn run(&mut self, input: &[u8]) -> io::Result<Run>;
}

impl<F: FnMut(&[u8]) -> io::Result<Run>> Contestant for F {
    fn run(&mut self, input: &[u8]) -> io::Result<Run> {
        self(input)
    }
}
