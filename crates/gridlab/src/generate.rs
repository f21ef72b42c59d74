//! `gridlab gen`

use anyhow::{Context, Result};
use grid_core::Size;

use crate::scratch::Scratch;
use crate::subject::{Needs, ProblemArg};
use crate::{Status, names, terminal};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    of: ProblemArg,
    /// The kind of grid [default: the problem's first, or `random`]
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// Any size for a problem's own shapes, else the nearest legal one [default: 12x18]
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
    /// The same seed gives the same bytes on every platform
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options, scratch: &Scratch) -> Result<Status> {
    let task = options.of.problem.open(Needs::Inputs, scratch)?;
    let mut shapes = task.shapes().into_iter();
    let shape = match &options.shape {
        Some(name) => names::find("shape", name, shapes.map(|shape| (shape.name, shape)))?,
        None => shapes.next().context("this problem has no shapes")?,
    };
    let size = options.size.unwrap_or(Size::new(12, 18)?);
    terminal::stream(|stdout| {
        let made = task.generate(shape, size, options.seed, stdout)?;
        if let Some(made) = made.filter(|&made| options.size.is_some() && made != size) {
            terminal::warn(&format!("the problem has no {size} grid, so this one is {made}"));
        }
        Ok(())
    })?;
    Ok(Status::Done)
}
