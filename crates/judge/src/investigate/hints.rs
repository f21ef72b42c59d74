//! Points from a failure to a line of the source. A hint needs evidence, and changes no verdict.

mod entry_point;
mod input_file;
mod sanitizers;

use grid_task::Case;

use crate::run::messages;
use crate::{Finding, Language, Program, Run, Verdict};

/// A likely cause of a failure. Its texts are as the program has them: escape them to print them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// What it is about.
    pub kind: HintKind,
    /// One sentence.
    pub text: String,
    /// The line of the source, counted from 1.
    pub line: Option<usize>,
    /// What stands on that line.
    pub code: Option<String>,
    /// The file that the program reads, if [`BuildSite::input_files`](crate::BuildSite) would supply it.
    pub input_file: Option<String>,
}

/// What a hint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintKind {
    /// How the program is run: it opens a file, lacks a `main`, or does what the sandbox refuses.
    Setup,
    /// A fault in the program, such as an exception, a bad index or an output that never changes.
    Fault,
    /// Whether the stack or the heap took the memory.
    Memory,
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
    /// The best hint for one of this program's failures. Most hints for C and C++ need other builds,
    /// which take seconds. Without `may_take_long`, those are not looked for.
    pub fn hint(&self, finding: &Finding, may_take_long: bool) -> Option<Hint> {
        let (file, source) = self.source().unwrap_or_default();
        let exception = || {
            let exception = messages::exception(&finding.run.messages, &file)?;
            let line = exception.line.filter(|_| !file.is_empty());
            Some(Hint::new(HintKind::Fault, exception.headline, line))
        };
        let from_other_builds = || {
            sanitizers::hint(self, &file, finding)
                .or_else(|| self.other_standard(&source, finding))
                .or_else(exception)
                .or_else(|| constant_output(finding))
        };
        let hint = match finding.verdict {
            Verdict::MemoryLimit => self.memory_user(finding, &file).or_else(exception),
            Verdict::WrongAnswer | Verdict::RuntimeError => {
                input_file::hint(self, &source, finding)
                    .or_else(|| input_file::denied_line(self, &source, finding))
                    .or_else(|| entry_point::hint(self.language(), &source, finding))
                    .or_else(|| (may_take_long || !self.is_c_or_cpp()).then(from_other_builds)?)
            }
            // A time-out gives no evidence: a second run may just be luckier.
            _ => None,
        };
        hint.map(|hint| {
            let code = hint.line.and_then(|line| source.lines().nth(line.checked_sub(1)?));
            Hint { code: code.map(|code| code.trim().to_owned()), ..hint }
        })
    }

    fn other_standard(&self, source: &str, finding: &Finding) -> Option<Hint> {
        if finding.varies || finding.is_constant || !may_fill_a_char_array(source, &finding.case) {
            return None;
        }
        let standard = match self.language()? {
            Language::Cpp17 => Language::Cpp20,
            Language::Cpp20 => Language::Cpp17,
            _ => return None,
        };
        let run = self.run_variant(&finding.case.input, |folder| folder.language = standard)?;
        let text = format!(
            "Built as {standard}, it gets this input right: check it with `--lang {}`. One difference \
             is `cin >>` into a char array, which in C++20 stops a character before the array's end.",
            standard.name()
        );
        let is_right = run.checked(&finding.case).ok()?.is_right();
        is_right.then(|| Hint::new(HintKind::Fault, text, None))
    }

    /// Tells whether the stack or the heap took the memory, if a run shows that.
    fn memory_user(&self, finding: &Finding, file: &str) -> Option<Hint> {
        let recursion = Hint::new(
            HintKind::Memory,
            "The stack took the memory. A likely cause is recursion that never ends, or goes too deep.",
            None,
        );
        let run = &finding.run;
        if !matches!(self.language(), Some(Language::Java | Language::Kotlin)) {
            return (run.stack_kib > run.memory_kib / 8).then_some(recursion);
        }
        // We cannot see a JVM's stacks. But with room to go on, it says which of the two ran out.
        let rerun =
            run.exceeded.and_then(|_| self.run_with_small_jvm_stack(&finding.case.input).ok());
        let exception = messages::exception(&rerun.as_ref().unwrap_or(run).messages, file)?;
        if exception.headline.contains("StackOverflowError") {
            return Some(recursion);
        }
        let text = "It ran out of memory for objects (java.lang.OutOfMemoryError). Look for a queue or a list that\n\
            keeps growing, as in a BFS that does not mark cells when it adds them, or a very large array.";
        let is_heap = exception.headline.contains("Java heap space");
        is_heap.then(|| Hint::new(HintKind::Memory, text, exception.line))
    }
}

/// That is where the C++ standards differ for a learner. Building as the other takes a second.
fn may_fill_a_char_array(source: &str, case: &Case) -> bool {
    let longest_word = grid_task::words(&case.input).map(<[u8]>::len).max().unwrap_or(0);
    let declarations = source.split(';').filter_map(|statement| statement.split_once("char"));
    let mut lengths = declarations
        .flat_map(|(_, names)| names.split(','))
        .filter_map(|name| name.rsplit_once('[')?.1.split(']').next());
    lengths.any(|length| length.parse().ok().is_none_or(|length: usize| length <= longest_word))
}

fn constant_output(finding: &Finding) -> Option<Hint> {
    let text = "Its output is the same for every input that was tried. Does it read stdin? Look for an\n\
        example that is pasted into the source, or a file that it reads instead.";
    let prints = finding.run.ended_well() && !finding.run.is_silent();
    (finding.is_constant && prints).then(|| Hint::new(HintKind::Fault, text, None))
}
