//! Writes files whole or not at all.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use crate::terminal::shown;

/// Writes the file that the user named, in place of any that is there.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = staged(path, bytes).and_then(|file| Ok(file.persist(path)?));
    written.map(drop).with_context(|| format!("cannot write {}", shown(path)))
}

/// A complete copy beside `path`, which is deleted unless it is moved into place.
fn staged(path: &Path, bytes: &[u8]) -> std::io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Created as any file is: a temporary file proper would be private to its owner.
    let mut file = tempfile::Builder::new()
        .make_in(folder.unwrap_or(".".as_ref()), |name| File::create_new(name))?;
    file.as_file_mut().write_all(bytes)?;
    Ok(file)
}
