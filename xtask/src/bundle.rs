//! `cargo xtask bundle`: a solver and the parts of grid-core that it uses, as one source file.
//!
//! [`PARTS`] declares what can go in. The compiler says which of those a solver needs: a part
//! stays only if the bundle does not compile without it.

mod wrap;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use crate::workspace::Problem;
use crate::{Arguments, Outcome, Workspace, print, samples};
use wrap::{Comments, wrap};

const CORE: &str = "crates/grid-core/src";

/// Each module that a bundle may hold, and its folder. A part needs only those after it.
const PARTS: [(&str, &str); 15] = [
    ("strict_reader", "xtask/bundle"),
    ("tiles", CORE),
    ("scanner", CORE),
    ("frames", CORE),
    ("state_search", CORE),
    ("search", CORE),
    ("regions", CORE),
    ("direction", CORE),
    ("neighbours", CORE),
    ("grid_text", CORE),
    ("grid_turns", CORE),
    ("grid_builders", CORE),
    ("size_text", CORE),
    ("grid", CORE),
    ("size", CORE),
];

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<Outcome> {
    let solver = if arguments.flag("--textbook") { "textbook" } else { "solver" };
    let problem = workspace.problems(&[arguments.one_name("problem")?])?.remove(0);
    print(source(workspace, &problem, solver)?.trim_end())?;
    Ok(Outcome::Passed)
}

/// The bundle of the module `solver`, once it has compiled and passed the samples.
pub fn source(workspace: &Workspace, problem: &Problem, solver: &'static str) -> Result<String> {
    let own = if problem.has_file { &[solver][..] } else { &[solver, "input"] };
    let src = problem.folder.join("src");
    let own: Vec<Module> =
        own.iter().map(|name| Module::read(&src, name, Comments::All)).try_collect()?;
    let root = workspace.shell.current_dir();
    let parts =
        PARTS.iter().map(|(name, folder)| Module::read(&root.join(folder), name, Comments::None));
    let mut parts: Vec<Module> = parts.try_collect()?;

    let folder = workspace.shell.create_temp_dir()?;
    let check = |parts: &[Module]| {
        compile(&assemble(problem, &own, parts), folder.path(), "--emit=metadata")
    };
    let whole = check(&parts)?;
    ensure!(
        whole.status.success(),
        "{}\nthe bundle does not compile. A judge has std and edition 2021 only: a solver can use \
         grid-core's helpers, but not itertools or another crate",
        String::from_utf8_lossy(&whole.stderr).trim_end()
    );
    for (name, _) in PARTS {
        let fewer = parts.iter().filter(|part| part.name != name).cloned().collect_vec();
        if check(&fewer)?.status.success() {
            parts = fewer;
        }
    }

    let text = assemble(problem, &own, &parts);
    let built = compile(&text, folder.path(), "-O")?;
    ensure!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let solvers = [samples::MAIN_SOLVER.to_owned()];
    let rows = samples::run_problem(problem, &folder.path().join("main"), &solvers, None)?;
    if !rows.iter().all(samples::Row::has_passed) {
        bail!("the bundle fails a sample\n\n{}", samples::report(&rows));
    }
    Ok(text)
}

#[derive(Clone)]
struct Module {
    name: &'static str,
    text: String,
}

impl Module {
    fn read(folder: &Path, name: &'static str, comments: Comments) -> Result<Self> {
        Ok(Self { name, text: wrap(folder, "", name, comments)? })
    }
}

fn assemble(problem: &Problem, own: &[Module], parts: &[Module]) -> String {
    let modules = || own.iter().chain(parts);
    let solver = own[0].name;
    let answer = if problem.has_file {
        format!("{solver}::solve(&mut Scanner::new(&text), &mut Frames::default())")
    } else {
        format!("input::parse(text.as_bytes()).map(|parsed| {solver}::solve(&parsed.value))")
    };
    format!(
        "\
//! Made by `cargo xtask bundle {}`. The solver comes first.

#![allow(dead_code, unused_imports)]

// Both `crate::Grid` and `grid_core::Grid` now lead here.
extern crate self as grid_core;
use {{{}}};

fn main() {{
\tlet text = std::io::read_to_string(std::io::stdin()).expect(\"text\");
\tmatch {answer} {{
\t\tOk(answer) => println!(\"{{answer}}\"),
\t\tErr(error) => {{
\t\t\teprintln!(\"error: {{error}}\");
\t\t\tstd::process::exit(2);
\t\t}}
\t}};
}}
{}",
        problem.name,
        modules().map(|module| format!("{}::*", module.name)).join(", "),
        modules().map(|module| &module.text).join("")
    )
}

fn compile(text: &str, folder: &Path, goal: &str) -> Result<Output> {
    fs::write(folder.join("main.rs"), text)?;
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "--allow=warnings", goal, "--out-dir"]);
    Ok(rustc.arg(folder).arg(folder.join("main.rs")).output()?)
}
