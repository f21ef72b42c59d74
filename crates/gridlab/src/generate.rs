//! `gridlab gen`

use anyhow::{Context, Result};
use grid_core::Size;

use crate::names::{self, ProblemArg};
use crate::{Status, terminal};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    of: ProblemArg,
    /// The kind of grid [default: the first that `gridlab list` shows]
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// Any size, also beyond the judge's
    #[arg(long, value_name = "ROWSxCOLS", default_value = "12x18")]
    size: Size,
    /// The same seed gives the same bytes on every platform
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = options.of.problem;
    let shape = match &options.shape {
        Some(name) => {
            names::find("shape", name, problem.shapes.iter().map(|shape| (shape.name, shape)))?
        }
        None => problem.shapes.first().context("this problem has no shapes")?,
    };
    let cells = shape.generate(options.size, options.seed);
    terminal::stream(|stdout| problem.notation.write(&cells, stdout))?;
    Ok(Status::Done)
}
