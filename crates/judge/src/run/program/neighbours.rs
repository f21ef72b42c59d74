//! Which of the files round a source its build may read, as for an `#include`.
//!
//! A compile error quotes them, and a report may be published. So hidden files, where keys and
//! tokens live, are never among them.

use std::path::{Path, PathBuf};
use std::{env, fs};

const SOURCE_ENDINGS: &str = "c cc cpp cxx h hh hpp hxx inc inl rs";

/// The files, and the whole folders, that may be read in `folder`.
pub fn readable_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(folder) = folder.canonicalize() else { return Vec::new() };
    let home = env::home_dir().and_then(|home| home.canonicalize().ok());
    if home.is_some_and(|home| home.starts_with(&folder)) {
        let is_source = |file: &PathBuf| {
            let ending = file.extension().unwrap_or_default();
            file.is_file() && SOURCE_ENDINGS.split(' ').any(|own| ending.eq_ignore_ascii_case(own))
        };
        return entries(&folder).filter(|path| is_plain(path)).filter(is_source).collect();
    }
    without_hidden(&folder)
}

/// A right on a folder covers all below it. So a folder that holds anything else than plain files
/// is given entry by entry.
fn without_hidden(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    let all: Vec<PathBuf> = entries(path).collect();
    let readable: Vec<PathBuf> = all
        .iter()
        .filter(|entry| is_plain(entry))
        .flat_map(|entry| without_hidden(entry))
        .collect();
    if readable == all && fs::read_dir(path).is_ok() { vec![path.to_owned()] } else { readable }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Neither hidden nor a link. A right on a link would be one on whatever it leads to.
fn is_plain(path: &Path) -> bool {
    !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".") && !path.is_symlink()
}
