//! Finds the files that may be programs, and says why each of the others is skipped.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use itertools::Itertools;
use judge::Language;
use walkdir::WalkDir;

use crate::output::terminal::shown;
use crate::problems::names::words;

const BUILD_FOLDERS: &str = "target build out obj dist node_modules __pycache__ venv";
/// In a folder these are counted as skipped. Notes, pictures and the like are not.
const OTHER_LANGUAGES: &str = "cs dart hs ipynb kts lua php rb scala swift ts";

/// Why a path is not judged.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    Lacking(u32),
    OtherProblem,
    OtherSite,
    NoClue,
    NotSource,
    ScratchOrTest,
    BuildFolder,
    Link,
    /// Its problem was a guess. These commands would judge it all the same.
    FailsFirstSample(Vec<String>),
}

impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Lacking(_) => "for a problem that is not built in",
            Self::OtherProblem => "for another problem",
            Self::OtherSite => "for a site other than Baekjoon",
            Self::NoClue => "no problem's number, title or address",
            Self::NotSource => "no source file in a language that gridlab runs",
            Self::ScratchOrTest => "a scratch file or a test driver",
            Self::BuildFolder => "a build folder",
            Self::Link => "a link to a folder, or to no source file",
            Self::FailsFirstSample(commands) => {
                return write!(
                    f,
                    "its problem is a guess, and it fails the first sample. To judge it anyway:\n  {}",
                    commands.join("\n  ")
                );
            }
        })
    }
}

/// Each file below `folder` that looks like a program, and each folder that is not entered, with
/// the reason to skip it if there is one. Hidden files and folders are left out.
pub fn in_folder(folder: &Path) -> Result<Vec<(PathBuf, Option<Skip>)>> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut walk =
        walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut found = Vec::new();
    while let Some(entry) = walk.next() {
        let path = entry.map_err(|error| {
            let cause = error.io_error().map_or(String::new(), ToString::to_string);
            anyhow!("{}: cannot read: {cause}", shown(error.path().unwrap_or(folder)))
        });
        let path = path?.into_path();
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if path.is_dir() && path.is_symlink() {
            found.push((path, Some(Skip::Link)));
        } else if path.is_dir() && is_build_folder(&path) {
            walk.skip_current_dir();
            found.push((path, Some(Skip::BuildFolder)));
        } else if !path.is_dir()
            && (Language::of(&path).is_some() || OTHER_LANGUAGES.split(' ').contains(&&*ending))
        {
            found.push((path.clone(), reason_to_skip(&path)));
        }
    }
    Ok(found)
}

/// What speaks against judging a file, whatever its problem is.
pub fn reason_to_skip(file: &Path) -> Option<Skip> {
    let Ok(target) = file.canonicalize() else { return Some(Skip::Link) };
    if Language::of(file).is_none() || !target.is_file() {
        return Some(Skip::NotSource);
    }
    // A compiler's error would print the start of whatever a stranger's link leads to.
    if Language::of(&target).is_none() {
        return Some(Skip::Link);
    }
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let words = words(&name);
    let mut ends = words.first().into_iter().chain(words.last());
    let is_test = ends.any(|word| ["test", "tests", "spec", "conftest"].contains(&word.as_str()))
        || ["Test", "Tests"].iter().any(|word| name.starts_with(word) || name.ends_with(word));
    // Emacs leaves `#name#` and `.#name`, and VS Code's Code Runner the last.
    let is_scratch = (name.starts_with('#') && name.ends_with('#'))
        || name.starts_with('.')
        || name.starts_with("tempCodeRunnerFile");
    (is_test || is_scratch).then_some(Skip::ScratchOrTest)
}

fn is_build_folder(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_debug_bundle = folder.extension().is_some_and(|ending| ending == "dSYM");
    BUILD_FOLDERS.split(' ').contains(&&*name)
        || name.starts_with("cmake-build-")
        || is_debug_bundle
}

/// The file's text, for the address of its problem. Empty if it cannot be read.
pub fn text_of(file: &Path) -> String {
    /// An address stands in a comment at the top or the end of a short program.
    const MOST_READ: u64 = 1 << 20;
    let mut bytes = Vec::new();
    let _ = File::open(file).and_then(|file| file.take(MOST_READ).read_to_end(&mut bytes));
    String::from_utf8_lossy(&grid_core::decode(&bytes)).into_owned()
}

/// A line for each reason, with a count and an example. Each wrong guess is a reason of its own.
pub fn summary(skipped: &[(PathBuf, Skip)]) -> Vec<String> {
    let sorted = skipped.iter().sorted_by_key(|(_, why)| why);
    let reasons =
        sorted.dedup_by_with_count(|(_, one), (_, other)| one.to_string() == other.to_string());
    let line = |(count, (path, why)): (usize, &(PathBuf, Skip))| match (count, why) {
        (_, Skip::FailsFirstSample(_)) => format!("not judged: {}: {why}", shown(path)),
        (1, _) => format!("skipped {}: {why}", shown(path)),
        _ => format!("skipped {} and {} more: {why}", shown(path), count - 1),
    };
    reasons.map(line).collect()
}
