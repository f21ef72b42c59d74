//! `gridlab export`

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use crate::Status;
use crate::output::files;
use crate::output::terminal::{self, shown};
use crate::problems::cases::CaseOptions;
use crate::problems::{Needs, ProblemArg};
use crate::scratch::Scratch;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    of: ProblemArg,
    /// The folder, which is made if need be
    dir: PathBuf,
    /// End the answers' names in .ans instead of .out
    #[arg(long)]
    ans: bool,
    #[command(flatten)]
    cases: CaseOptions,
}

pub fn run(options: &Options, scratch: &Scratch) -> Result<Status> {
    let task = options.of.problem.open(Needs::Answers, scratch)?;
    let cases = options.cases.cases(&task)?;
    let count = cases.len();
    let digits = count.to_string().len().max(3);
    let pairs = (1..).zip(cases).flat_map(|(number, case)| {
        let path =
            |ending: &str| options.dir.join(format!("{number:0digits$}-{}.{ending}", case.name));
        let answer = [&case.answer[..], b"\n"].concat();
        [(path("in"), case.input), (path(if options.ans { "ans" } else { "out" }), answer)]
    });
    let pairs = pairs.collect_vec();
    if let Some((path, _)) = pairs.iter().find(|(path, bytes)| files::is_taken(path, bytes)) {
        bail!("{} exists and differs, so nothing was written; choose another folder", shown(path));
    }
    fs::create_dir_all(&options.dir)
        .with_context(|| format!("cannot make {}", shown(&options.dir)))?;
    for (path, bytes) in &pairs {
        files::create(path, bytes)?;
    }
    terminal::note(&format!("wrote {count} cases to {}", shown(&options.dir)));
    if task.checker.is_some() {
        terminal::warn(
            "this problem has a checker, because several answers can be right. A plain comparison \
             with these files can fail a right program; `gridlab check` uses the checker",
        );
    }
    Ok(Status::Done)
}
