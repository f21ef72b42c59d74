//! Finds the files that may be programs, and says why each of the others is skipped.

use std::fmt;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use judge::Language;
use walkdir::WalkDir;

use crate::output::terminal::shown;
use crate::problems::names::words;

const BUILD_FOLDERS: &str = "target build out obj dist node_modules __pycache__ venv";
/// In a folder these are counted as skipped. Notes, pictures and the like are not.
const OTHER_LANGUAGES: &str = "cs dart hs ipynb kts lua php rb scala swift ts";

/// Why a path is not judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    Lacking(u32),
    OtherProblem,
    OtherSite,
    NoClue,
    SharedTitle,
    NotSource,
    ScratchOrTest,
    BuildFolder,
    Link,
    Missing,
}

impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Lacking(_) => "for a problem that is not built in",
            Self::OtherProblem => "for another problem",
            Self::OtherSite => "for a site other than Baekjoon",
            Self::NoClue => "no problem's number, title or address",
            Self::SharedTitle => "a title that several problems share, and no number",
            Self::NotSource => "no source file in a language that gridlab runs",
            Self::ScratchOrTest => "a scratch file or a test driver",
            Self::BuildFolder => "a build folder",
            Self::Link => "a link to a folder, or to no source file",
            Self::Missing => "not there, or not readable",
        })
    }
}

/// Each file below `folder` that looks like a program, and each folder that is not entered, with
/// the reason to skip it if there is one. Hidden files and folders are left out.
pub fn in_folder(folder: &Path) -> Vec<(PathBuf, Option<Skip>)> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut walk =
        walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut found = Vec::new();
    while let Some(entry) = walk.next() {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            Err(error) => {
                found.push((error.path().unwrap_or(folder).to_owned(), Some(Skip::Missing)));
                continue;
            }
        };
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
    found
}

/// What speaks against judging a file, whatever its problem is.
pub fn reason_to_skip(file: &Path) -> Option<Skip> {
    let Ok(target) = file.canonicalize() else { return Some(Skip::Missing) };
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
    let is_scratch = name.starts_with(['.', '#', '~']) || name.starts_with("tempCodeRunnerFile");
    (is_test || is_scratch).then_some(Skip::ScratchOrTest)
}

fn is_build_folder(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_debug_bundle = folder.extension().is_some_and(|ending| ending == "dSYM");
    BUILD_FOLDERS.split(' ').contains(&&*name)
        || name.starts_with("cmake-build-")
        || is_debug_bundle
}

/// A line for each reason, with a count and an example.
pub fn summary(skipped: &[(PathBuf, Skip)]) -> Vec<String> {
    let sorted = skipped.iter().sorted_by_key(|(_, why)| *why);
    let reasons =
        sorted.dedup_by_with_count(|(_, one), (_, other)| one.to_string() == other.to_string());
    let line = |(count, (path, why)): (usize, &(PathBuf, Skip))| match count {
        1 => format!("skipped {}: {why}", shown(path)),
        _ => format!("skipped {} and {} more: {why}", shown(path), count - 1),
    };
    reasons.map(line).collect()
}
