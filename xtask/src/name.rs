//! Which names a crate may have.

use anyhow::{Result, ensure};

use crate::Workspace;
use crate::registration::LOCK;

/// Rust's keywords, built-in crates and types, and what cargo, Windows or the template use.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield alloc core proc_macro std test clippy rustfmt bool char str f32 f64 \
    i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize build deps examples incremental aux con \
    nul prn problems";

pub fn check(workspace: &Workspace, name: &str) -> Result<()> {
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
    let lock = workspace.shell.read_file(LOCK)?.replace('-', "_");
    let is_taken = lock.contains(&format!("name = \"{identifier}\""));
    ensure!(!is_taken, "{name:?} is taken by a crate that this workspace has or uses");
    let is_there = workspace.crate_folder(name).symlink_metadata().is_ok();
    ensure!(!is_there, "crates/{name} already exists");
    Ok(())
}
