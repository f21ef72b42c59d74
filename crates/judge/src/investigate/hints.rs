//! Points from a failure to a line of the source. A hint needs evidence, and changes no verdict.

mod entry_point;
mod input_file;
mod sanitizers;

use grid_core::printable;
use grid_task::Case;

use crate::run::messages;
use crate::{FailsAll, Finding, Language, Program, Run, Verdict};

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
    /// The file that the program reads, if [`Program::copy_input_to`] would supply it.
    pub input_file: Option<String>,
}

/// Where a hint comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HintKind {
    /// The program reads a file, and not stdin.
    InputFile,
    /// The program does something that the sandbox refuses.
    Denied,
    /// The runtime reported an uncaught exception or a panic.
    Exception,
    /// A build with sanitizers found something.
    Sanitizer,
    /// The stack took the memory.
    Recursion,
    /// The program writes to a file, and not to stdout.
    OutputFile,
    /// The source is a function that nothing calls.
    NoEntryPoint,
    /// The program passes when it is compiled as the other C++ standard.
    Standard,
}

impl Hint {
    /// What a compiler's rejection means, if its own words would not tell a learner.
    pub fn for_rejection(run: &Run) -> Option<Self> {
        entry_point::in_messages(&run.messages)
    }

    fn new(kind: HintKind, text: impl Into<String>, line: Option<usize>) -> Self {
        Self { kind, text: text.into(), line, code: None, input_file: None }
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
                    .or_else(|| {
                        input_file::denied_line(self, &source).filter(|_| !finding.run.was_denied)
                    })
                    .or_else(|| entry_point::hint(self.language(), &source, finding))
                    .or_else(|| sanitizers::hint(self, &file, finding))
                    .or_else(|| self.other_standard(finding))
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

    /// The hint for a problem's solution that is suspected of going wrong on `input`, safe to print.
    pub(crate) fn hint_as_solution(&self, input: &[u8]) -> Option<String> {
        let run = self.run_within(input, self.budget()).ok()?;
        let ignores_stdin = self.run_within(b"", self.budget()).ok()?.is_like(&run);
        let unknown = Case::new("", input.to_vec(), "an answer that nobody knows", None);
        let mut finding = Finding::new(unknown, run);
        finding.fails_all = ignores_stdin.then_some(FailsAll { inputs: 2, is_constant: true });
        let hint = self.hint(&finding)?;
        let text = printable(hint.text.as_bytes());
        let Some(line) = hint.line else { return Some(text) };
        let code: String = hint.code?.replace('\t', " ").chars().take(200).collect();
        let file = self.source()?.0;
        Some(format!(
            "{}:{line}\n  {}\n{text}",
            printable(file.as_bytes()),
            printable(code.as_bytes())
        ))
    }

    fn other_standard(&self, finding: &Finding) -> Option<Hint> {
        if finding.varies || finding.fails_all.is_some_and(|all| all.is_constant) {
            return None;
        }
        let other = self.as_other_standard()?;
        let run = other.run_within(&finding.case.input, other.budget()).ok()?;
        let standard = other.language()?;
        let text = format!(
            "Built as {standard}, it gets this input right: check it with `--lang {}`. One difference \
             is `cin >>` into a char array, which in C++20 stops a character before the array's end.",
            standard.name()
        );
        let is_right = run.checked(&finding.case).ok()?.is_right();
        is_right.then(|| Hint::new(HintKind::Standard, text, None))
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
