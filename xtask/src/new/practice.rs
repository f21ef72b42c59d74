//! A crate in which to practise one of the catalogue's problems.

use std::path::Path;

use anyhow::Result;
use xshell::Shell;

use super::CrateDraft;
use crate::Workspace;
use crate::workspace::files_below;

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
    let entry = problem.folder;
    let shell = &workspace.shell;
    let mut draft = CrateDraft::empty(shell, name)?;
    draft.overlay(shell, "xtask/overlays/practice", name)?;
    copy_data(shell, &entry, &mut draft)?;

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

/// Copies the problem file, the samples and any hard inputs.
fn copy_data(shell: &Shell, entry: &Path, draft: &mut CrateDraft) -> Result<()> {
    for source in files_below(shell, entry)? {
        let path = source.strip_prefix(entry)?;
        let has_ending = |ending: &str| path.extension() == Some(ending.as_ref());
        let is_sample =
            path.starts_with("samples") && ["in", "out", "ans"].into_iter().any(has_ending);
        let is_hard_input = path.starts_with("hard") && has_ending("in");
        if is_sample || is_hard_input || path == Path::new("problem.toml") {
            *draft.file(path) = shell.read_file(&source)?;
        }
    }
    Ok(())
}
