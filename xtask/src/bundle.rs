//! `cargo xtask bundle`: a solver and the libraries that it uses, as one source file.

mod libraries;
mod wrap;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use crate::workspace::Problem;
use crate::{Arguments, Workspace, print, samples};

/// The modules of grid-core's `portable/`. Each is bundled if the solver, or an earlier bundled
/// module, uses one of its words. So a module may use only those that are listed after it.
const PARTS: [(&str, &str); 16] = [
    ("strict_reader", "read_numbers read_symbols"),
    ("tiles", "tiles"),
    ("steps", "steps_from steps_in_box Steps"),
    ("search", "bfs distances fewest_steps"),
    ("weighted", "dijkstra zero_one_bfs"),
    ("flood_fill", "reachable regions region_sizes Regions"),
    ("disjoint_sets", "DisjointSets"),
    ("visited", "Visited"),
    ("paths", "Paths Space or_minus_one"),
    ("scanner", "Scanner"),
    ("frames", "Frames"),
    ("grid_text", "Grid"),
    ("grid_copies", "Grid"),
    ("grid", "Grid"),
    ("neighbours", "Size"),
    ("size", "Size"),
];

const USE_ITERTOOLS: &str = "\nuse crate::itertools;\n";

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<()> {
    let solver = if arguments.flag("--textbook") { "textbook" } else { "solver" };
    let wanted = arguments.one_name("problem")?;
    let problem = workspace
        .problem(wanted)
        .or_else(|unknown| workspace.catalogue_problem(wanted).ok_or(unknown))?;
    let text = source(workspace, &problem, solver)?;
    require_samples(workspace, &problem, solver, &text)?;
    print(text.trim_end())
}

/// The bundle of the module `solver`.
pub fn source(workspace: &Workspace, problem: &Problem, solver: &'static str) -> Result<String> {
    let code = problem
        .source(solver)
        .with_context(|| format!("{} has no src/{solver}.rs", problem.name))?;
    // A solver that takes no `Scanner` takes what the crate's own parser gives.
    let has_own_parser = !code.contains("Scanner");
    let mut names = vec![solver];
    names.extend(has_own_parser.then_some("input"));
    let used = code.split("crate::").skip(1).filter_map(|path| path.split("::").next());
    names.extend(used.filter(|name| problem.source(name).is_some()).unique());
    let own =
        names.iter().unique().map(|name| wrap::module(&problem.module(name), &with_itertools));
    let mut modules: String = own.try_collect()?;
    let portable = workspace.crate_folder("grid-core/src/portable");
    for (part, its_words) in PARTS {
        let mut words =
            modules.split(|character: char| !character.is_alphanumeric() && character != '_');
        if words.any(|word| its_words.split(' ').contains(word)) {
            modules += &wrap::module(&portable.join(part), &wrap::compact)?;
            names.push(part);
        }
    }
    if modules.contains(USE_ITERTOOLS) {
        modules += &libraries::modules(workspace)?;
    }

    Ok(main(problem, &names, has_own_parser) + &modules)
}

/// The bundle `text` must compile, and pass the samples.
fn require_samples(
    workspace: &Workspace,
    problem: &Problem,
    solver: &str,
    text: &str,
) -> Result<()> {
    let folder = workspace.shell.create_temp_dir()?;
    compile(text, folder.path())?;
    // The bundle takes no notice of `--solver`. It is named so that a failure names its file.
    let solvers = [solver.to_owned()];
    // A bundle holds no checker, so the crate's own binary rules on its answers.
    let is_crate = problem.folder.join("Cargo.toml").is_file();
    let checker =
        if is_crate { workspace.build(&[&problem.name])?.remove(&problem.name) } else { None };
    let bundle = folder.path().join("main");
    let rows = samples::run_problem(problem, &bundle, checker.as_deref(), &solvers, None)?;
    if !rows.iter().all(samples::Row::has_passed) {
        bail!("the bundle fails a sample\n\n{}", samples::report(&rows));
    }
    Ok(())
}

/// In a bundle itertools is a module, so a file that names it must import it.
fn with_itertools(source: &str) -> String {
    let is_used = wrap::compact(source).contains("itertools::");
    format!("{source}{}", if is_used { USE_ITERTOOLS } else { "" })
}

/// What stands above the `modules`, of which the solver is the first.
fn main(problem: &Problem, modules: &[&str], has_own_parser: bool) -> String {
    let solver = modules[0];
    let answer = if has_own_parser {
        format!("input::parse(text.as_bytes()).map(|parsed| {solver}::solve(&parsed.value))")
    } else {
        format!("{solver}::solve(&mut Scanner::new(&text), &mut Frames::default())")
    };
    format!(
        "\
//! Made by `cargo xtask bundle {}`. The solver comes first.

#![allow(dead_code, unused_imports)]

// Both `crate::Grid` and `grid_core::Grid` now lead here.
extern crate self as grid_core;
use {{{}}};

fn main() {{
    let text = std::io::read_to_string(std::io::stdin()).expect(\"text\");
    match {answer} {{
        Ok(answer) => println!(\"{{answer}}\"),
        Err(error) => {{
            eprintln!(\"error: {{error}}\");
            std::process::exit(2);
        }}
    }};
}}

",
        problem.name,
        modules.iter().map(|module| format!("{module}::*")).join(", "),
    )
}

fn compile(text: &str, folder: &Path) -> Result<()> {
    fs::write(folder.join("main.rs"), text)?;
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "--allow=warnings", "-O", "--out-dir"]);
    let built = rustc.arg(folder).arg(folder.join("main.rs")).output()?;
    ensure!(
        built.status.success(),
        "{}\nthe bundle does not compile. An online judge has std and edition 2021 only: a solver \
         can use grid-core's helpers and itertools, but no other crate",
        String::from_utf8_lossy(&built.stderr).trim_end()
    );
    Ok(())
}
