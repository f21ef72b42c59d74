//! `cargo xtask new`: copies `xtask/template` into `crates/`, and registers it in `gridlab`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::workspace::files_below;
use crate::{Arguments, Outcome, Workspace, print};

const MANIFEST: &str = "crates/gridlab/Cargo.toml";
const LIST: &str = "crates/gridlab/src/problems.rs";
const LOCK: &str = "Cargo.lock";

/// Rust's keywords, built-in crates and types, and what cargo, Windows or the template use.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield alloc core proc_macro std test clippy rustfmt bool char str f32 f64 \
    i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize build deps examples incremental aux con \
    nul prn problems";

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<Outcome> {
    let listing = listing(workspace, arguments.option("--title")?, arguments.option("--number")?)?;
    let name = arguments.one_name("name")?;
    let shell = &workspace.shell;
    let folder = workspace.crate_folder(name);
    check_name(shell, name)?;
    ensure!(folder.symlink_metadata().is_err(), "crates/{name} already exists");

    let originals =
        [MANIFEST, LIST, LOCK].map(|path| shell.read_file(path).map(|text| (path, text)));
    let originals = originals.into_iter().collect::<Result<Vec<_>, _>>()?;
    if let Err(error) = scaffold(shell, name, &listing, &folder) {
        shell.remove_path(&folder)?;
        for (path, text) in originals {
            shell.write_file(path, text)?;
        }
        return Err(error.context("nothing was changed"));
    }
    print(&format!(
        "Added crates/{name} and registered it in gridlab. To make it yours:\n  \
         1. edit crates/{name}/problem.toml and crates/{name}/src/solver.rs\n  \
         2. put the statement's examples in crates/{name}/samples\n  \
         3. cargo xtask samples {name} && cargo xtask snapshots {name}\n\
         docs/adding-a-problem.md has an example."
    ))?;
    Ok(Outcome::Passed)
}

/// The first lines of the problem file.
fn listing(workspace: &Workspace, title: Option<&str>, number: Option<&str>) -> Result<String> {
    let mut lines = Vec::new();
    if let Some(title) = title {
        ensure!(!title.contains(char::is_control), "a title cannot have control characters");
        // Without those, a JSON string is a TOML string too.
        let title = tinyjson::JsonValue::from(title.to_owned()).stringify()?;
        lines.push(format!("title = {title}\n"));
    }
    if let Some(number) = number {
        let number: u32 = number.parse().ok().context("--number takes a whole number")?;
        let is_free = workspace.problems(&[&number.to_string()]).is_err();
        ensure!(is_free, "this workspace has problem {number} already");
        lines.push(format!("number = {number}\n"));
    }
    Ok(lines.concat())
}

fn check_name(shell: &Shell, name: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.split(['-', '_']).all(is_word)
            && name.len() <= 40,
        "{name:?} will not do: use up to 40 small letters, digits and hyphens, a letter first"
    );
    let identifier = name.replace('-', "_");
    ensure!(!RESERVED.split(' ').any(|word| word == identifier), "{name:?} is a reserved word");
    let is_taken =
        shell.read_file(LOCK)?.replace('-', "_").contains(&format!("name = \"{identifier}\""));
    ensure!(!is_taken, "{name:?} is taken by a crate that this workspace has or uses");
    Ok(())
}

fn scaffold(shell: &Shell, name: &str, listing: &str, folder: &Path) -> Result<()> {
    let identifier = name.replace('-', "_");
    let fill_in =
        |text: &str| text.replace("problem-name", name).replace("problem_name", &identifier);
    let template = shell.current_dir().join("xtask/template");
    for source in files_below(shell, &template)? {
        let path = source.strip_prefix(&template)?.to_string_lossy();
        let opening = if path == "problem.toml" { listing } else { "" };
        // The manifest has a suffix, or cargo would take the template for a crate.
        let target = folder.join(fill_in(path.trim_end_matches(".template")));
        shell.write_file(target, format!("{opening}{}", fill_in(&shell.read_file(&source)?)))?;
    }
    insert_after_last(shell, MANIFEST, ".path = \"../", &format!("{name}.path = \"../{name}\""))?;
    insert_after_last(shell, LIST, "::PROBLEM,", &format!("    &{identifier}::PROBLEM,"))?;
    cmd!(shell, "cargo update --workspace --quiet").quiet().run()?;
    // The name decides where lines break and how imports sort. Without rustfmt, all else still works.
    let _ = cmd!(shell, "cargo fmt --package {name}").quiet().run();
    Ok(())
}

fn insert_after_last(shell: &Shell, path: &str, marker: &str, line: &str) -> Result<()> {
    let text = shell.read_file(path)?;
    let mut lines: Vec<&str> = text.lines().collect();
    let last = lines.iter().rposition(|line| line.contains(marker));
    lines.insert(1 + last.with_context(|| format!("{path} has no list of problems"))?, line);
    Ok(shell.write_file(path, lines.join("\n") + "\n")?)
}
