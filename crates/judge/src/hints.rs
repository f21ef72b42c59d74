//! Points from a failure to a line of the source. A hint needs evidence, and changes no verdict.

mod input_file;
mod sanitizers;

use crate::{Finding, Language, Program, Verdict, messages};

/// A likely cause of a failure. Its texts are as the program has them: escape them to print them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Where it comes from.
    pub kind: HintKind,
    /// One sentence.
    pub text: String,
    /// The line of the source, counted from 1.
    pub line: Option<usize>,
    /// What stands on that line.
    pub code: Option<String>,
}

/// Where a hint comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HintKind {
    /// The program reads a file, and not stdin.
    InputFile,
    /// The runtime reported an uncaught exception or a panic.
    Exception,
    /// A build with sanitizers found something.
    Sanitizer,
    /// The stack took the memory.
    Recursion,
}

impl Hint {
    fn new(kind: HintKind, text: impl Into<String>, line: Option<usize>) -> Self {
        Self { kind, text: text.into(), line, code: None }
    }
}

impl Program {
    /// The best hint for one of this program's failures. It may build and run the program again.
    pub fn hint(&self, finding: &Finding) -> Option<Hint> {
        let (file, source) = self.source().unwrap_or_default();
        let exception = || {
            let exception = messages::exception(&finding.run.messages, &file)?;
            let line = exception.line.filter(|_| !file.is_empty());
            Some(Hint::new(HintKind::Exception, exception.headline, line))
        };
        let hint = match finding.verdict {
            Verdict::MemoryLimit => self.recursion(finding).or_else(exception),
            Verdict::WrongAnswer | Verdict::RuntimeError => {
                input_file::hint(self, &source, finding)
                    .or_else(|| sanitizers::hint(self, &file, finding))
                    .or_else(exception)
            }
            // A time-out gives no evidence: a second run may just be luckier.
            _ => None,
        };
        hint.map(|hint| {
            let code = hint.line.and_then(|line| source.lines().nth(line.checked_sub(1)?));
            Hint { code: code.map(|code| code.trim().to_owned()), ..hint }
        })
    }

    fn recursion(&self, finding: &Finding) -> Option<Hint> {
        let run = &finding.run;
        // The JVM's heap is capped and would have said so itself, which leaves the stack.
        let is_jvm = matches!(self.language(), Some(Language::Java | Language::Kotlin));
        let is_stack = run.stack_kib > run.memory_kib / 8 || (is_jvm && run.exceeded.is_some());
        is_stack.then(|| Hint::new(
            HintKind::Recursion,
            "The stack took the memory. A likely cause is recursion that never ends, or goes too deep.",
            None,
        ))
    }
}
