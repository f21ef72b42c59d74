//! The commands, with their examples. Each command's options are in its own module.

pub mod check;
pub mod explain;
pub mod export;
pub mod generate;
pub mod list;
pub mod show;
pub mod solve;
pub mod validate;

use clap::{Parser, Subcommand};

use crate::problems::ProblemArg;

/// Solve, see, generate and validate grid problems, and judge your programs offline
#[derive(Parser)]
#[command(
    version,
    bin_name = "gridlab",
    after_help = "\
Examples:
  gridlab explain cheese --sample example-1
  gridlab gen pool --size 40x60 | gridlab explain pool --out pool.png
  gridlab check 7576 mine.py

Exit status: 0 done, 1 a check or validation failed, 2 bad input or usage."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Build and run source files with all your rights
    #[arg(long, global = true, display_order = 900)]
    pub no_sandbox: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the problems as a course, with the method for each
    List(list::Options),

    /// Print a problem's rules, its input and a sample
    #[command(after_help = "\
Examples:
  gridlab show 17143
  gridlab show baby-shark")]
    Show(ProblemArg),

    /// Print the answer for each input
    #[command(after_help = "\
Examples:
  gridlab solve cheese grid.txt
  gridlab solve 1113 cases/*.in --json")]
    Solve(solve::Options),

    /// Show why the answer is what it is, step by step
    #[command(after_help = "\
Examples:
  gridlab explain cheese grid.txt
  gridlab explain sandcastle --sample example-2 --play
  gridlab explain pool terrain.txt --out depths.png")]
    Explain(explain::Options),

    /// Print a generated input
    #[command(after_help = "\
Examples:
  gridlab gen cheese --size 60x60 --seed 7
  gridlab gen sandcastle --shape snake --size 1000x1000 > snake.txt
  gridlab gen 16234 --hardest > long.in")]
    Gen(generate::Options),

    /// Check that inputs follow the online judge's exact format, limits and guarantees
    #[command(after_help = "\
Example:
  gridlab validate cheese cases/*.in")]
    Validate(validate::Options),

    /// Judge programs, and shrink a failure to a small grid
    #[command(after_help = "\
Examples:
  gridlab check cheese Main.java
  gridlab check boj_7576.py
  gridlab check my-repo/
  git diff --name-only -z main | xargs -0 gridlab check --markdown
  gridlab check pool -- ./a.out
  gridlab check sandcastle study/ --lang pypy
  gridlab check mine.py --against friend.py --gen gen.py --size 1000x1000
  gridlab check ./tomato mine.py

On Linux, source files are built and run in a sandbox. A command after `--` is not.")]
    Check(check::Options),

    /// Write the cases of `check` as pairs of files
    #[command(after_help = "\
Example:
  gridlab export cheese tests && oj test -d tests -c ./a.out")]
    Export(export::Options),

    /// Print a shell's completion script
    #[command(after_help = "\
Example:
  source <(gridlab completions bash)")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}
