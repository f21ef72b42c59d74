//! Runs a bench executable, and reads the lines of data that it prints among criterion's text.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use itertools::Itertools;

use super::pairs::Comparison;

/// An input that was measured.
#[derive(Clone, Default)]
pub struct Measured {
    pub problem: String,
    pub shape: String,
    pub size: String,
    pub cells: f64,
    /// How it starts, or `-` if the size says it all.
    pub first_line: String,
    pub file: PathBuf,
    /// Nanoseconds a run, by the bench's id.
    pub times: HashMap<String, f64>,
    /// The reference, timed in turns with the solver.
    pub reference: Comparison,
}

pub struct BenchRun {
    pub inputs: Vec<Measured>,
    /// A sentence with the shapes and sizes that a filter could have chosen.
    pub choices: String,
}

/// criterion keeps its figures in `home`, and the inputs are left in `into`. `None` if a bench fails.
pub fn run(
    problem: &str,
    bench: &Path,
    flags: &[&str],
    [home, into]: [&Path; 2],
    is_verbose: bool,
) -> Result<Option<BenchRun>> {
    let (reader, writer) = io::pipe()?;
    let mut child = Command::new(bench)
        .arg("--bench")
        .args(flags)
        .envs([("CRITERION_HOME", home), ("GRIDLAB_BENCH_INPUTS", into)])
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let mut inputs: Vec<Measured> = Vec::new();
    let mut offered = Vec::new();
    let mut text = Vec::new();
    for line in BufReader::new(reader).lines() {
        let line = line?;
        match line.splitn(8, '\t').collect_vec()[..] {
            ["input", shape, size] => offered.push((shape.to_owned(), size.to_owned())),
            ["time", shape, size, cells, first_line, id, time, file] => {
                let known = inputs.pop_if(|input| input.file == Path::new(file));
                if known.is_none() {
                    eprintln!("   Measuring {problem}/{shape}/{size}");
                }
                let mut input = known.unwrap_or(Measured {
                    problem: problem.to_owned(),
                    shape: shape.to_owned(),
                    size: size.to_owned(),
                    cells: cells.parse()?,
                    first_line: first_line.to_owned(),
                    file: file.into(),
                    ..Measured::default()
                });
                input.times.insert(id.to_owned(), time.parse()?);
                inputs.push(input);
            }
            _ if is_verbose => eprintln!("{line}"),
            _ => text.push(line),
        }
    }
    if !child.wait()?.success() {
        eprintln!("{}", text.iter().tail(30).join("\n"));
        return Ok(None);
    }
    inputs
        .sort_by(|one, other| one.cells.total_cmp(&other.cells).then(one.shape.cmp(&other.shape)));
    let shapes = offered.iter().map(|(shape, _)| shape).unique().join(", ");
    let sizes = offered.iter().map(|(_, size)| size).unique().join(", ");
    let choices = format!("{problem} has the shapes {shapes}, and the sizes {sizes}");
    Ok(Some(BenchRun { inputs, choices }))
}
