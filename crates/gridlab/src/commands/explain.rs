//! `gridlab explain`

mod play;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use grid_task::Task;

use crate::Status;
use crate::input::NamedInput;
use crate::output::steps::{Show, show};
use crate::output::{files, terminal};
use crate::problems::{Needs, ProblemArg, names};
use crate::scratch::Scratch;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    of: ProblemArg,
    /// The input; `-` is stdin
    #[arg(default_value = "-", conflicts_with = "sample")]
    file: PathBuf,
    /// Use one of the problem's samples, such as example-1
    #[arg(long, value_name = "NAME")]
    sample: Option<String>,
    /// Show only this step; 0 is the start
    #[arg(long, value_name = "N")]
    step: Option<u64>,
    /// Animate in the terminal
    #[arg(long, conflicts_with_all = ["step", "json", "out"])]
    play: bool,
    /// Print the answer and the steps as JSON
    #[arg(long, conflicts_with = "step")]
    json: bool,
    /// Write a map (FILE.png) or an animation (FILE.gif)
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(picture_name))]
    out: Option<PathBuf>,
}

pub fn run(options: &Options, scratch: &Scratch) -> Result<Status> {
    let task = options.of.problem.open(Needs::Answers, scratch)?;
    let show = show(&task, open(options, &task)?.read(|reader| task.read_steps(reader))?);
    if let Some(step) = options.step {
        let last = show.last_step();
        ensure!(step <= last, "there is no step {step}: the steps are 0 to {last}");
    }

    if let Some(path) = &options.out {
        write_picture(path, &*show, options.step)?;
    }
    if options.json {
        show.print_json()?;
    } else if options.out.is_some() {
        terminal::print(&show.headline())?;
    } else if options.play && io::stdout().is_terminal() {
        return play::run(&*show);
    } else {
        if options.play {
            terminal::warn("--play needs a terminal, so here are the frames side by side");
        }
        let body = match options.step {
            Some(step) => show.step_as_text(step)?,
            None => show.as_text(terminal::size().0)?,
        };
        terminal::print(&format!("{}\n\n{body}", show.headline()))?;
    }
    Ok(Status::Done)
}

fn open(options: &Options, task: &Task) -> Result<NamedInput> {
    let Some(name) = &options.sample else { return NamedInput::open(&options.file) };
    let samples = task.written_samples().into_iter().map(|sample| (sample.name, sample.input));
    let input = names::find("sample", name, samples)?;
    Ok(NamedInput { name: name.clone(), reader: Box::new(io::Cursor::new(input)) })
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

fn picture_name(path: PathBuf) -> Result<PathBuf> {
    let is_picture = has_ending(&path, "png") || has_ending(&path, "gif");
    ensure!(is_picture, "the name must end in .png or .gif");
    Ok(path)
}

fn write_picture(path: &Path, show: &dyn Show, step: Option<u64>) -> Result<()> {
    /// Keeps a GIF small, and each of its frames on screen long enough to see.
    const MOST_FRAMES: usize = 60;
    let is_gif = has_ending(path, "gif");
    ensure!(!is_gif || step.is_none(), "one step is no animation; use --out FILE.png");
    files::replace(path, &if is_gif { show.gif(MOST_FRAMES)? } else { show.png(step)? })?;
    terminal::note(&format!("wrote {}", terminal::shown(path)));
    Ok(())
}
