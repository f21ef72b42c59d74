//! The built-in problems, and finding and opening the problem that the user means.

mod argument;
pub mod cases;
mod folder;
pub mod names;
mod parts;

use anyhow::{Result, anyhow};
use grid_core::TextProblem;
use grid_task::{ProblemFile, Task};

pub use argument::{ChosenProblem, ProblemArg, ProblemParser, by_number, find, number_in_address};
pub use folder::{Needs, open};
pub use parts::Parts;

/// What to do about a problem that is not built in.
pub const FOR_ANY_OTHER: &str = "For any other, you need a right program. Describe the input in \
    about ten lines of a problem.toml:\n  \
    gridlab check problem.toml mine.py --against friend.py\n\
    Or write a generator, which prints an input for the arguments SEED ROWS COLS:\n  \
    gridlab check mine.py --against friend.py --gen gen.py --size 1000x1000\n\
    See docs/your-problem.md";

/// The workspace's crates. `cargo xtask new` adds to this list.
#[rustfmt::skip]
static ALL: &[&TextProblem] = &[
    &sandcastle::PROBLEM,
    &cheese::PROBLEM,
    &pool::PROBLEM,
];

/// A problem that is compiled into this program.
#[derive(Clone, Copy)]
pub struct BuiltIn {
    problem: &'static TextProblem,
    /// The folder of the workspace that holds the problem's own folder.
    parent: &'static str,
}

pub fn crates() -> impl Iterator<Item = BuiltIn> {
    ALL.iter().map(|&problem| BuiltIn { problem, parent: "crates" })
}

/// The well-known problems. A crate of the same name or number comes first.
pub fn catalogue() -> impl Iterator<Item = BuiltIn> {
    catalogue::ALL.iter().map(|problem| BuiltIn { problem, parent: "crates/catalogue/problems" })
}

impl BuiltIn {
    pub fn task(self) -> Result<Task> {
        Task::of_crate(self.problem).map_err(|fault| anyhow!("{}/{fault}", self.parent))
    }

    /// Far quicker than the task, which also reads the samples and the hard inputs.
    fn keys(self) -> Result<ProblemFile> {
        let keys = ProblemFile::parse_keys(self.problem.file);
        Ok(keys.map_err(|fault| fault.in_file(&self.problem_file()))?)
    }

    fn name(self) -> &'static str {
        self.problem.name
    }

    fn problem_file(self) -> String {
        format!("{}/{}/problem.toml", self.parent, self.name())
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn messages_about_a_catalogue_problem_name_a_file_that_exists() {
        static FAULTY: TextProblem = TextProblem::new("maze", "?", &[], |_, _| Ok(String::new()));
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        for problem in catalogue() {
            assert!(workspace.join(problem.problem_file()).is_file(), "{}", problem.name());
        }
        let faulty = BuiltIn { problem: &FAULTY, ..catalogue().next().unwrap() };
        let error = faulty.task().err().unwrap().to_string();
        assert!(error.starts_with("crates/catalogue/problems/maze/problem.toml:1:"), "{error}");
    }
}
