//! One run of a program, and the verdict on it.

pub mod contestant;
pub mod language;
pub mod messages;
pub mod program;
pub mod sandbox;
pub mod signals;
pub mod warden;

use std::time::Duration;
use std::{fmt, io};

use bstr::BString;
use grid_task::{Case, Ruling, on_one_line, same_answer};
use serde::{Deserialize, Serialize};

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    /// A run fails once both its CPU time and the clock have passed this.
    pub time: Duration,
    /// It is stopped once it has been blocked this long after that, or for twice `time` if that is less.
    pub most_idle: Duration,
    /// Resident memory, in units of 2²⁰ bytes.
    pub memory_mb: u64,
    /// What it may write to stdout.
    pub output_bytes: usize,
}

impl Budget {
    /// Room for a lot of debugging. A program also gets twice the longest answer that it is asked for.
    const SPARE_OUTPUT: usize = 1 << 20;
    /// Where the output's length is unknown: room for a very large one, but a stop to endless printing.
    pub(crate) const MOST_OUTPUT: usize = 64 << 20;

    /// A budget with room for a short answer.
    pub const fn new(time: Duration, memory_mb: u64) -> Self {
        Self { time, most_idle: Duration::MAX, memory_mb, output_bytes: Self::SPARE_OUTPUT }
    }
}

/// A judge's word on a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// `AC`
    Accepted,
    /// `WA`
    WrongAnswer,
    /// `PE`
    Presentation,
    /// `TLE`
    TimeLimit,
    /// `MLE`
    MemoryLimit,
    /// `RE`
    RuntimeError,
    /// `OLE`
    OutputLimit,
    /// `CE`
    CompileError,
}

impl Verdict {
    /// The customary abbreviation.
    pub fn code(self) -> &'static str {
        self.names().0
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::Presentation => ("PE", "presentation error"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::CompileError => ("CE", "compile error"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names().1)
    }
}

/// What a program did with one input. Its texts are as it wrote them: escape them to print them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Run {
    /// What it wrote to stdout. It may be large, so a warden sends it as it is, after the JSON.
    #[serde(skip)]
    pub output: BString,
    /// What it wrote to stderr: the start and the end, if that was long.
    pub messages: String,
    /// How it ended, unless with exit status 0 or at a limit.
    pub crash: Option<String>,
    /// Time by the clock.
    pub time: Duration,
    /// Peak resident memory, or 0 where the platform does not tell.
    pub memory_kib: u64,
    /// CPU time, with that of its children.
    pub cpu_time: Duration,
    /// Whether it was stopped for being blocked too long, rather than for its CPU time.
    pub was_idle: bool,
    /// Whether it wrote more to files than it may. That is an OLE.
    pub has_filled_files: bool,
    /// Whether it ran in the sandbox, and its messages say that it was refused something.
    pub was_denied: bool,
    /// Whether there was a file in its folder at its end.
    pub(crate) has_left_files: bool,
    /// The main thread's deepest stack that was seen.
    pub(crate) stack_kib: u64,
    /// Whether it ran in a reused process (a warm run). Its time and memory then mean little.
    #[serde(skip)]
    pub(crate) is_warm: bool,
    /// Its exit status, unless a signal ended it.
    pub(crate) exit_code: Option<i32>,
    /// The limit that it broke.
    pub(crate) exceeded: Option<Verdict>,
    /// What is thought of its output, once that has been [checked](Run::checked).
    #[serde(skip)]
    pub(crate) ruling: Option<Ruling>,
}

impl Run {
    /// A run that printed `output` and ended well: for contestants that are not processes.
    pub fn printing(output: impl Into<BString>) -> Self {
        Self { output: output.into(), ..Self::default() }
    }

    /// The output's tokens, a space apart.
    pub fn tokens(&self) -> BString {
        on_one_line(&self.output)
    }

    /// The verdict on a run that has been [checked](Run::checked).
    pub(crate) fn verdict(&self) -> Verdict {
        match self.exceeded {
            Some(verdict) => verdict,
            None if self.is_right() => Verdict::Accepted,
            None if self.ruling == Some(Ruling::WrongLines) => Verdict::Presentation,
            None if messages::tell_of_no_memory(&self.messages, self.crash.is_some()) => {
                Verdict::MemoryLimit
            }
            None if self.crash.is_some() => Verdict::RuntimeError,
            None => Verdict::WrongAnswer,
        }
    }

    /// The exit status, if the program chose one other than 0, as with `exit(1)`. Windows also
    /// reports a crash as a status, but never as one from 1 to 255.
    pub fn failure_status(&self) -> Option<u8> {
        let status = u8::try_from(self.exit_code?).ok();
        status.filter(|&status| status != 0 && self.exceeded.is_none())
    }

    /// Why the problem's checker rejected the output, if it did.
    pub fn objection(&self) -> Option<&str> {
        if let Some(Ruling::Rejected(why)) = &self.ruling { Some(why) } else { None }
    }

    /// Has the case judge the output.
    pub(crate) fn checked(mut self, case: &Case) -> io::Result<Self> {
        if self.ended_well() {
            self.ruling = Some(case.judge(&self.output)?);
        }
        Ok(self)
    }

    /// Its CPU time, or the clock time where the platform cannot measure so short a run.
    pub(crate) fn cost(&self) -> Duration {
        if self.cpu_time.is_zero() && !self.is_warm { self.time } else { self.cpu_time }
    }

    /// Whether it ended well, and printed nothing but blanks.
    pub(crate) fn is_silent(&self) -> bool {
        self.ended_well() && self.output.trim_ascii().is_empty()
    }

    pub(crate) fn ended_well(&self) -> bool {
        self.exceeded.is_none() && self.crash.is_none()
    }

    /// Whether it printed the same and ended in the same way.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        same_answer(&self.output, &other.output)
            && self.crash == other.crash
            && self.exceeded == other.exceeded
    }

    pub(crate) fn is_right(&self) -> bool {
        self.ruling == Some(Ruling::Right)
    }

    /// Whether it ended well, with the words of this answer.
    pub(crate) fn says(&self, answer: &[u8]) -> bool {
        self.ended_well() && same_answer(&self.output, answer)
    }
}

#[cfg(test)]
mod tests {
    use super::{Case, Run, Verdict};

    #[test]
    fn output_is_compared_by_tokens() {
        let case = Case::new("", Vec::new(), b"15", None);
        let verdict = |output: &str| Run::printing(output).checked(&case).unwrap().verdict();
        for right in ["15", "15\n", " 15 \r\n\r\n"] {
            assert_eq!(verdict(right), Verdict::Accepted, "{right:?}");
        }
        for wrong in ["", "\n", "15 15", "15\ndone", "015", "15.0", "1 5"] {
            assert_eq!(verdict(wrong), Verdict::WrongAnswer, "{wrong:?}");
        }
    }
}
