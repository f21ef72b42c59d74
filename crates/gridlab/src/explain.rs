//! `gridlab explain`

pub mod frames;
mod play;
pub mod text;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use grid_core::{Grid, Problem, Story};
use serde::{Serialize, Serializer};

use crate::input::Input;
use crate::picture::Destination;
use crate::scratch::Scratch;
use crate::subject::{Needs, ProblemArg};
use crate::{Status, names, terminal};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    of: ProblemArg,
    /// The input; `-` is stdin
    #[arg(default_value = "-", conflicts_with = "sample")]
    file: PathBuf,
    /// Use one of the problem's samples; see `gridlab list`
    #[arg(long, value_name = "NAME")]
    sample: Option<String>,
    /// Show only this step; 0 is the start
    #[arg(long, value_name = "N")]
    step: Option<u64>,
    /// Animate in the terminal
    #[arg(long, conflicts_with_all = ["step", "json", "out"])]
    play: bool,
    /// Print the answer and one number a cell as JSON
    #[arg(long, conflicts_with = "step")]
    json: bool,
    /// Write a map (FILE.png) or an animation (FILE.gif)
    #[arg(long, value_name = "FILE", value_parser = Destination::parser())]
    out: Option<Destination>,
}

pub fn run(options: &Options, scratch: &Scratch) -> Result<Status> {
    let task = options.of.problem.open(Needs::Format, scratch)?;
    if task.has_frames() {
        return frames::run(options, &task);
    }
    let problem = task.descriptor().context(
        "this problem has no story: a problem file describes its input, but not what happens to \
         the grid. `gridlab solve` prints the answer",
    )?;
    let instance = open(options, problem.samples.iter().map(|sample| (sample.name, sample.input)))?
        .read(|reader| problem.parse(reader))?;
    if options.json && options.out.is_none() {
        return print_json(problem, instance.solve(), &instance.trace());
    }
    let story = Story::new(problem, &*instance);
    if let Some(step) = options.step {
        ensure!(
            step <= story.steps(),
            "there is no step {step}: the steps are 0 to {}",
            story.steps()
        );
    }

    if let Some(destination) = &options.out {
        destination.write(problem, &story, options.step)?;
        if options.json {
            let answer = story.answer();
            drop(story);
            return print_json(problem, answer, &instance.trace());
        }
        terminal::print(&text::headline(problem, &story))?;
    } else if options.play && io::stdout().is_terminal() {
        return play::run(problem, &story);
    } else {
        if options.play {
            terminal::warn("--play needs a terminal, so here are the frames side by side");
        }
        let body = match options.step {
            Some(step) => text::one_step(&story, step),
            None => text::whole_story(&story, terminal::size().0),
        };
        terminal::print(&format!("{}\n\n{body}", text::headline(problem, &story)))?;
    }
    Ok(Status::Done)
}

/// `samples` has the name and the input of each.
fn open<'a>(
    options: &Options,
    samples: impl Iterator<Item = (&'a str, &'a [u8])>,
) -> Result<Input> {
    let Some(name) = &options.sample else { return Input::open(&options.file) };
    let input = names::find("sample", name, samples)?;
    Ok(Input { name: name.clone(), reader: Box::new(io::Cursor::new(input.to_vec())) })
}

#[derive(Serialize)]
struct Explanation<'a> {
    problem: &'a str,
    rows: usize,
    cols: usize,
    answer: u64,
    #[serde(serialize_with = "row_by_row")]
    cells: &'a Grid<u32>,
}

fn row_by_row<S: Serializer>(grid: &Grid<u32>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(grid.rows())
}

fn print_json(problem: &Problem, answer: u64, trace: &Grid<u32>) -> Result<Status> {
    terminal::print_json(&Explanation {
        problem: problem.name,
        rows: trace.size().rows(),
        cols: trace.size().cols(),
        answer,
        cells: trace,
    })?;
    Ok(Status::Done)
}
