//! `cargo xtask new`: copies `xtask/template` into `crates/`, and registers it in `gridlab`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{Outcome, Workspace, print};

const MANIFEST: &str = "crates/gridlab/Cargo.toml";
const LIST: &str = "crates/gridlab/src/problems.rs";
const LOCK: &str = "Cargo.lock";

/// Rust's keywords, built-in crates and types, and what cargo, Windows or the template use.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield alloc core proc_macro std test clippy rustfmt bool char str f32 f64 \
    i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize build deps examples incremental aux con \
    nul prn baseline checks problems";

pub fn run(workspace: &Workspace, name: &str) -> Result<Outcome> {
    let (shell, folder) = (&workspace.shell, workspace.crate_folder(name));
    check_name(shell, name)?;
    ensure!(folder.symlink_metadata().is_err(), "crates/{name} already exists");

    let originals =
        [MANIFEST, LIST, LOCK].map(|path| shell.read_file(path).map(|text| (path, text)));
    let originals = originals.into_iter().collect::<Result<Vec<_>, _>>()?;
    if let Err(error) = scaffold(shell, name, &folder) {
        shell.remove_path(&folder)?;
        for (path, text) in originals {
            shell.write_file(path, text)?;
        }
        return Err(error.context("nothing was changed"));
    }
    print(&format!(
        "Added crates/{name} and registered it in gridlab.\n\
         Try `cargo xtask samples {name}`; docs/adding-a-problem.md says what to edit."
    ))?;
    Ok(Outcome::Passed)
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

fn scaffold(shell: &Shell, name: &str, folder: &Path) -> Result<()> {
    let identifier = name.replace('-', "_");
    let fill_in =
        |text: &str| text.replace("problem-name", name).replace("problem_name", &identifier);
    copy_template(shell, Path::new("xtask/template"), folder, &fill_in)?;
    insert_after_last(shell, MANIFEST, ".path = \"../", &format!("{name}.path = \"../{name}\""))?;
    insert_after_last(shell, LIST, "::PROBLEM,", &format!("    &{identifier}::PROBLEM,"))?;
    cmd!(shell, "cargo update --workspace --quiet").quiet().run()?;
    // The name decides where lines break and how imports sort. Without rustfmt, all else still works.
    let _ = cmd!(shell, "cargo fmt --package {name}").quiet().run();
    Ok(())
}

fn copy_template(
    shell: &Shell,
    from: &Path,
    to: &Path,
    fill_in: &dyn Fn(&str) -> String,
) -> Result<()> {
    for source in shell.read_dir(from)? {
        let name = source.file_name().unwrap_or_default().to_string_lossy();
        // The manifest has a suffix, or cargo would take the template for a crate.
        let target = to.join(fill_in(name.trim_end_matches(".template")));
        if source.is_dir() {
            copy_template(shell, &source, &target, fill_in)?;
        } else {
            shell.write_file(target, fill_in(&shell.read_file(&source)?))?;
        }
    }
    Ok(())
}

fn insert_after_last(shell: &Shell, path: &str, marker: &str, line: &str) -> Result<()> {
    let text = shell.read_file(path)?;
    let mut lines: Vec<&str> = text.lines().collect();
    let last = lines.iter().rposition(|line| line.contains(marker));
    lines.insert(1 + last.with_context(|| format!("{path} has no list of problems"))?, line);
    Ok(shell.write_file(path, lines.join("\n") + "\n")?)
}
