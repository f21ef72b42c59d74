//! Writes files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::iter::successors;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

use crate::interrupt;
use crate::output::terminal::shown;

/// Writes the file that the user named, in place of any that is there.
/// A symlink keeps pointing at it, and it keeps its permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = interrupt::postponed(|| -> io::Result<File> {
        let target = link_target(path)?;
        let file = staged(&target, b"")?;
        // Copy the permissions before writing, so that private data is never readable by others.
        if let Ok(old) = target.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file().write_all(bytes)?;
        Ok(file.persist(&target)?)
    });
    written.map(drop).with_context(|| format!("cannot write {}", shown(path)))
}

/// Where symlinks lead from `path`, whether or not a file is there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    /// The same limit as Linux has.
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let target =
        successors(Some(path.to_owned()), follow).take(MOST_LINKS).find(|path| !path.is_symlink());
    target.ok_or_else(|| io::Error::other("its symlinks form a loop"))
}

/// Whether something other than these bytes is at `path`.
pub fn is_taken(path: &Path, bytes: &[u8]) -> bool {
    path.symlink_metadata().is_ok() && !holds(path, bytes)
}

/// Writes a file that the user did not name, so never in place of another.
pub fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    if holds(path, bytes) {
        return Ok(());
    }
    let written = interrupt::postponed(|| {
        staged(path, bytes).and_then(|file| Ok(file.persist_noclobber(path)?))
    });
    // Another process may have just written the same bytes.
    if written.is_err() && holds(path, bytes) {
        return Ok(());
    }
    written.map(drop).with_context(|| format!("cannot write {}", shown(path)))
}

/// Writes under the first numbered name that is free or already holds these bytes.
pub fn create_numbered(name: impl Fn(u32) -> PathBuf, bytes: &[u8]) -> Result<PathBuf> {
    for path in (1..u32::MAX).map(name).filter(|path| !is_taken(path, bytes)) {
        match create(&path, bytes) {
            // Another process has just taken the name.
            Err(_) if is_taken(&path, bytes) => {}
            written => return written.map(|()| path),
        }
    }
    bail!("no name is free")
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() == bytes.len() as u64)
        && fs::read(path).is_ok_and(|contents| contents == bytes)
}

/// A complete copy beside `path`, which is deleted unless it is moved into place.
fn staged(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Use `File::create_new` for the usual permissions. `tempfile` would make the file private.
    let mut file = tempfile::Builder::new()
        .make_in(folder.unwrap_or(".".as_ref()), |name| File::create_new(name))?;
    file.as_file_mut().write_all(bytes)?;
    Ok(file)
}
