//! Inputs with their answers, and why an input may not become one.

use std::fmt;

use grid_core::Size;

/// A legal input and its right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// Where it comes from: a sample, a kind of edge case or a shape.
    pub name: String,
    /// The input in the judge's format.
    pub input: Vec<u8>,
    /// The right answer, without blanks at its end.
    pub answer: String,
    /// The size of its first grid, if it has one.
    pub size: Option<Size>,
}

impl Case {
    /// Names an input whose answer is known.
    pub fn new(name: impl Into<String>, input: Vec<u8>, answer: &str, size: Option<Size>) -> Self {
        Self { name: name.into(), input, answer: answer.trim_end().to_owned(), size }
    }
}

/// Whether two answers have the same tokens. Blanks and line ends make no difference.
pub fn same_answer(one: &str, other: &str) -> bool {
    one.split_ascii_whitespace().eq(other.split_ascii_whitespace())
}

/// Why an input is not used. The reasons are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dropped {
    /// It breaks the format, or a promise of the problem.
    Illegal(String),
    /// The solution crashed on it.
    Unanswered(String),
    /// The solution ran far too long on it.
    TimedOut,
}

impl Dropped {
    /// Whether the input is at fault. If not, the solution gave no answer.
    pub fn is_illegal(&self) -> bool {
        matches!(self, Self::Illegal(_))
    }
}

impl fmt::Display for Dropped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Illegal(reason) | Self::Unanswered(reason) => reason,
            Self::TimedOut => "the solution ran far too long",
        })
    }
}

impl std::error::Error for Dropped {}

/// The start of an input, for a message.
pub fn show_input(input: &[u8]) -> String {
    const MOST_SHOWN: usize = 4000;
    let shown = String::from_utf8_lossy(&input[..input.len().min(MOST_SHOWN)]);
    let more = if input.len() > MOST_SHOWN {
        format!("... ({} bytes)", input.len())
    } else {
        String::new()
    };
    format!("Input:\n{shown}{more}")
}
