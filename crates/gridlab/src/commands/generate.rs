//! `gridlab gen`

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};
use grid_core::Size;
use grid_task::{Case, Climb, Hardness};
use indicatif::{ProgressBar, ProgressStyle};

use crate::output::terminal;
use crate::problems::{Needs, ProblemArg, names};
use crate::scratch::Scratch;
use crate::{Status, interrupt};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    of: ProblemArg,
    /// The kind of grid; '?' lists them all [default: the problem's first that has the size]
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// Any size for a problem's own shapes, else the nearest legal one [default: 12x18, or up to 30 KB of input with --hardest]
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
    /// The same seed gives the same bytes on every platform
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Search for the input with the largest answer, or with the longest run of the solver
    #[arg(long, value_name = "BY", num_args = 0..=1, require_equals = true, default_missing_value = "answer", conflicts_with = "shape")]
    hardest: Option<Measure>,
    /// How many small changes that search tries
    #[arg(long, value_name = "N", default_value_t = 10_000, requires = "hardest")]
    steps: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Measure {
    Answer,
    Run,
}

pub fn run(options: &Options, scratch: &Scratch) -> Result<Status> {
    if let Some(measure) = options.hardest {
        return hardest(options, measure, scratch);
    }
    let task = options.of.problem.open(Needs::Inputs, scratch)?;
    let shapes = task.shapes();
    let shape = match (&options.shape, options.size) {
        (Some(name), _) => {
            names::find("shape", name, shapes.iter().map(|&shape| (shape.name, shape)))?
        }
        (None, Some(size)) => task.shape_for(size, options.seed)?,
        (None, None) => shapes[0],
    };
    let size = options.size.unwrap_or(Size::new(12, 18)?);
    terminal::stream(|stdout| {
        let made = task.generate(shape, size, options.seed, stdout)?;
        if let Some(made) = made.filter(|&made| options.size.is_some() && made != size) {
            let cause = if task.nearest_size(size) == size {
                format!("shape `{}` gave", shape.name)
            } else {
                "the problem has".to_owned()
            };
            terminal::warn(&format!("{cause} no {size} grid, so this one is {made}"));
        }
        Ok(())
    })?;
    Ok(Status::Done)
}

fn hardest(options: &Options, measure: Measure, scratch: &Scratch) -> Result<Status> {
    let task = options.of.problem.open(Needs::QuickAnswers, scratch)?;
    ensure!(task.has_solution(), "--hardest needs a `solution` in the problem file");
    let (hardness, what) = match measure {
        Measure::Answer => (Hardness::Answer, "the answer"),
        Measure::Run => (Hardness::Run, "the solver's steps"),
    };
    // The bar hides itself when stderr is not a terminal.
    let style = ProgressStyle::with_template("[{bar:20}] {pos}/{len}, {eta} left; {msg}")?;
    let bar = ProgressBar::new(options.steps).with_style(style.progress_chars("=> "));
    bar.set_message("trying each shape");
    let own_bar = bar.clone();
    interrupt::on_signal(move || {
        own_bar.finish_and_clear();
        // The exit status already says that the search was cut short.
        let _ = print_best();
    });
    let mut climb = task.climb(hardness, options.size, options.seed, keep)?;
    let score =
        |climb: &Climb<'_>| climb.score().map_or("no number".to_owned(), |score| score.to_string());
    let start = format!("{} (shape `{}`)", score(&climb), climb.best.name);
    for _ in 0..options.steps {
        climb.step()?;
        keep(&climb.best);
        bar.set_message(format!("{what}: {}", score(&climb)));
        bar.inc(1);
    }
    bar.finish_and_clear();
    print_best()?;
    terminal::note(&format!("note: {what} went from {start} to {}", score(&climb)));
    Ok(Status::Done)
}

/// The hardest input so far, shared with the thread that handles Ctrl-C.
static BEST: Mutex<Vec<u8>> = Mutex::new(Vec::new());

fn keep(case: &Case) {
    BEST.lock().unwrap_or_else(PoisonError::into_inner).clone_from(&case.input);
}

/// Prints the input and forgets it, so that Ctrl-C at the very end prints no second copy.
fn print_best() -> io::Result<()> {
    let mut input = BEST.lock().unwrap_or_else(PoisonError::into_inner);
    terminal::stream(|stdout| stdout.write_all(&std::mem::take(&mut *input)))
}
