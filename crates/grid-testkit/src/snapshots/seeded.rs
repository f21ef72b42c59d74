//! The inputs of the seeded snapshots.
//!
//! A new snapshot gets a seed on which something happens, and has that seed in its name. A stored
//! one keeps its seed, or else a bug in the solver could change the input that should show it.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::{env, fs};

use grid_core::Size;
use grid_task::{InputShape, Task};
use itertools::Itertools;

use super::Seeded;
use crate::size;

/// Limits the search, because some shapes never give a new answer above 0.
const SEEDS_TRIED: u64 = 200;

/// Each input with its name. A shape with no legal input is skipped. A generator's input comes
/// first, at the size of the first shape.
pub fn seeded_inputs(task: &Task, seeded: &[Seeded]) -> Vec<(String, Vec<u8>)> {
    let stored = stored_names();
    let mut inputs = Vec::new();
    let mut answers = Vec::new();
    let first = seeded.first().filter(|_| task.has_generator());
    let generated = first.map(|&(_, rows, cols)| (InputShape::GENERATED.name, rows, cols));
    for (name, rows, cols) in generated.into_iter().chain(seeded.iter().copied()).unique() {
        let shape = task.shapes().into_iter().find(|shape| shape.name == name);
        let shape = shape.unwrap_or_else(|| panic!("{} has no shape `{name}`", task.name));
        let size = size(rows, cols);
        let name_for = |seed: u64| match seed {
            1 => format!("seeded-{name}-{rows}x{cols}"),
            _ => format!("seeded-{name}-{rows}x{cols}-seed{seed}"),
        };
        let stored_seed = (1..=SEEDS_TRIED).find(|&seed| stored.contains(&name_for(seed)));
        let seed = stored_seed.unwrap_or_else(|| eventful_seed(task, shape, size, &mut answers));
        inputs.extend(input(task, shape, size, seed).map(|input| (name_for(seed), input)));
    }
    assert!(!inputs.is_empty(), "none of the shapes in `seeded_snapshots!` has a legal input");
    inputs
}

/// The first seed whose answer is above 0, and if possible not among the `answers` so far.
fn eventful_seed(task: &Task, shape: InputShape, size: Size, answers: &mut Vec<Vec<u8>>) -> u64 {
    let mut first_eventful = None;
    for seed in 1..=SEEDS_TRIED {
        let Some(input) = input(task, shape, size, seed) else { break };
        let case = task.read_case("", &input[..]).unwrap_or_else(|why| panic!("{why}")).value;
        if case.is_eventful() && !answers.contains(&case.answer) {
            answers.push(case.answer.into());
            return seed;
        }
        first_eventful = first_eventful.or(case.is_eventful().then_some(seed));
    }
    first_eventful.unwrap_or(1)
}

pub fn input(task: &Task, shape: InputShape, size: Size, seed: u64) -> Option<Vec<u8>> {
    let mut input = Vec::new();
    match task.generate(shape, size, seed, &mut input) {
        Ok(_) => Some(input),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => panic!("{error}"),
    }
}

/// The snapshots of the crate under test, without those of the maze that a new crate starts as.
fn stored_names() -> Vec<String> {
    let folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let files = fs::read_dir(folder.join("tests/snapshots")).into_iter().flatten().flatten();
    let names = files.filter_map(|file| {
        let is_own = !fs::read_to_string(file.path()).ok()?.contains("source: xtask/template");
        let name = file.file_name().into_string().ok().filter(|_| is_own)?;
        Some(name.strip_prefix("steps@")?.strip_suffix(".snap")?.to_owned())
    });
    names.collect()
}
