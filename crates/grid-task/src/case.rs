//! Inputs with their answers, and why an input may not become one.

use std::sync::Arc;
use std::{fmt, io};

use bstr::{BString, ByteSlice};
use grid_core::Size;

use crate::{Draft, same_answer, words};

/// A legal input and its right answer.
#[derive(Clone, Debug)]
pub struct Case {
    /// Where it comes from: a sample, a kind of edge case or a shape.
    pub name: String,
    /// The input in the online judge's format.
    pub input: Vec<u8>,
    /// The right answer, with LF line ends and without blanks at its end.
    pub answer: BString,
    /// The size of its main grid, if it has a grid. That is the one that can be largest. Where
    /// the format is free, it is the size that the generator was asked for.
    pub size: Option<Size>,
    /// Whether it may pass in a reused process (a warm run). True for the small generated inputs.
    pub may_be_screened: bool,
    /// Whether it is of a hard shape or a stored hard input. The online judge's tests may be easier.
    pub is_hard: bool,
    /// False if the solution is too slow to answer it. Any output is then taken, so that it is timed.
    pub is_compared: bool,
    /// Without one, an output needs the answer's words on the same lines. Blank lines do not count.
    pub(crate) checker: Option<Arc<dyn Checker>>,
}

/// What is thought of an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// It is a right answer.
    Right,
    /// It has the right words, on the wrong lines.
    WrongLines,
    /// It has other words.
    Wrong,
    /// The problem's checker rejects it, for this reason.
    Rejected(String),
}

impl Case {
    /// Names an input whose answer is known.
    pub fn new(name: impl Into<String>, input: Vec<u8>, answer: &[u8], size: Option<Size>) -> Self {
        Self {
            name: name.into(),
            input,
            answer: answer.trim_end_with(char::is_whitespace).replace("\r\n", "\n").into(),
            size,
            may_be_screened: false,
            is_hard: false,
            is_compared: true,
            checker: None,
        }
    }

    /// A case without an answer, on which a program can only be timed.
    pub fn uncompared(draft: Draft) -> Self {
        Self { is_compared: false, ..Self::new(draft.name, draft.input, b"", draft.size) }
    }

    /// Decides whether an output is right. An error means that the problem's checker itself failed.
    pub fn judge(&self, output: &[u8]) -> io::Result<Ruling> {
        Ok(match &self.checker {
            _ if !self.is_compared => Ruling::Right,
            Some(checker) => {
                checker.check(self, output)?.map_or_else(Ruling::Rejected, |()| Ruling::Right)
            }
            _ if self.has_answer(output) => Ruling::Right,
            _ if same_answer(output, &self.answer) => Ruling::WrongLines,
            _ => Ruling::Wrong,
        })
    }

    /// Whether an output is this very answer. A checker may accept others too.
    pub fn has_answer(&self, output: &[u8]) -> bool {
        fn line_lengths(text: &[u8]) -> impl Iterator<Item = usize> {
            text.lines().map(|line| words(line).count()).filter(|&count| count > 0)
        }
        same_answer(output, &self.answer) && line_lengths(output).eq(line_lengths(&self.answer))
    }
}

/// Decides whether an output is right, where there are several right answers or a tolerance.
pub trait Checker: fmt::Debug + Send + Sync {
    /// The inner error says why the output is wrong, and the outer one that it could not decide.
    fn check(&self, case: &Case, output: &[u8]) -> io::Result<Result<(), String>>;
}

/// Why an input is not used. The reasons are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// In bytes: about a screen of text.
    const MOST_SHOWN: usize = 4000;
    let shown = String::from_utf8_lossy(&input[..input.len().min(MOST_SHOWN)]);
    let more = if input.len() > MOST_SHOWN {
        format!("... ({} bytes)", input.len())
    } else {
        String::new()
    };
    format!("Input:\n{shown}{more}")
}
