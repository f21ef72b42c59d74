//! A crate in which to practise one of the catalogue's problems.

use anyhow::Result;

use super::CrateDraft;
use crate::Workspace;
use crate::stored_files::StoredFiles;

/// The files that a catalogue problem may have, and the call in `lib.rs` that uses each.
const OPTIONAL_MODULES: [(&str, &str); 3] = [
    ("checker", ".with_checker(checker::check)"),
    ("generator", ".with_generator(generator::generate)"),
    ("promises", ".with_implied_promises(promises::implied_promises)"),
];

/// `None` unless the catalogue has a problem of this number.
pub fn draft(workspace: &Workspace, name: &str, number: Option<u32>) -> Result<Option<CrateDraft>> {
    let Some(number) = number else { return Ok(None) };
    let Some(problem) = workspace.catalogue_problem(&number.to_string()) else { return Ok(None) };
    let entry = &problem.folder;
    let shell = &workspace.shell;
    let mut draft = CrateDraft::empty(shell, name)?;
    draft.overlay(shell, "xtask/overlays/practice", name)?;
    let hard_inputs = StoredFiles::of_hard_inputs(&entry.join("hard"))?.inputs;
    let stored = problem.samples()?.inputs.into_iter().chain(hard_inputs);
    let stored = stored.flat_map(|file| [Some(file.input), file.answer]).flatten();
    for file in stored.chain([entry.join("problem.toml")]) {
        *draft.file(file.strip_prefix(entry)?) = shell.read_file(&file)?;
    }

    *draft.file("src/reference.rs") = shell.read_file(entry.join("solver.rs"))?;

    for (module, call) in OPTIONAL_MODULES {
        let file = entry.join(format!("{module}.rs"));
        if file.is_file() {
            // What it takes from the catalogue's solver is now in the reference.
            let code = shell.read_file(file)?.replace("super::solver::", "super::reference::");
            *draft.file(format!("src/{module}.rs")) = code;
            let lib = draft.file("src/lib.rs");
            *lib = lib
                .replace("mod reference;", &format!("mod {module};\nmod reference;"))
                .replace(".with_reference(", &format!("{call}\n.with_reference("));
        }
    }

    draft.is_practice = true;
    draft.next_steps = format!(
        "Use it to practise problem {number}. Its rules are in problem.toml, and a finished solver \
         is in src/reference.rs. Next:\n  \
         1. write crates/{name}/src/solver.rs, and run cargo xtask samples {name}\n  \
         2. cargo xtask snapshots {name} --accept\n  \
         3. cargo test -p {name}\n  \
         4. cargo xtask bundle {name} > main.rs && cargo run -p gridlab -- check {number} main.rs"
    );
    Ok(Some(draft))
}
