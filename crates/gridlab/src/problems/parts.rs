//! The options of `check` that give parts of a problem.

use std::path::PathBuf;
use std::time::Duration;

use grid_core::Size;

/// What the command line gives in place of a problem file's keys.
#[derive(clap::Args, Default)]
pub struct Parts {
    /// For a problem that is not built in: a right program to compare with
    #[arg(long, value_name = "SOURCE")]
    pub against: Option<PathBuf>,
    /// For such a problem: a program that prints an input for the arguments SEED ROWS COLS
    #[arg(long = "gen", value_name = "SOURCE")]
    pub generator: Option<PathBuf>,
    /// The problem's largest size, for that generator. Without it, only small inputs are tried
    #[arg(long, value_name = "ROWSxCOLS", conflicts_with = "input")]
    pub size: Option<Size>,
    /// Run only this input, or those in this folder, without shrinking. May be repeated
    #[arg(long, value_name = "PATH", conflicts_with_all = ["seed", "cases", "skip_trivial", "skip_hard"])]
    pub input: Vec<PathBuf>,
    /// In place of the problem's limit and the language's allowance
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// In place of the problem's limit and the language's allowance
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(8..))]
    pub memory_limit: Option<u32>,
}

impl Parts {
    /// Whether it has any of the parts that a built-in problem does not take.
    pub fn has_programs_or_size(&self) -> bool {
        self.against.is_some() || self.generator.is_some() || self.size.is_some()
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected seconds above 0, such as 2 or 0.5")
}
