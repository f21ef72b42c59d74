//! Gives the input to a program that opens a file for it.
//!
//! Nothing may be written outside a run's folder. So a path that leads elsewhere is replaced in our
//! own copy of the source.

use std::path::{Component, Path};

use bstr::ByteSlice;
use itertools::{Itertools, iproduct};

/// What stands in place of every path that leads elsewhere.
const STAND_IN: &str = "gridlab-input.txt";

/// The files in a run's folder that get the input, for the `paths` that a program opens.
pub fn in_run_folder(paths: &[String]) -> Vec<&str> {
    paths.iter().map(|path| if stays_inside(path) { path } else { STAND_IN }).unique().collect()
}

/// The source, with a file of [`in_run_folder`] in each string that is one of the other `paths`.
pub fn redirected(source: &[u8], paths: &[String]) -> Vec<u8> {
    let mut source = source.to_vec();
    let elsewhere = paths.iter().filter(|path| !stays_inside(path));
    let spellings = elsewhere.flat_map(|path| [path.clone(), path.replace('\\', r"\\")]);
    for (path, quote) in iproduct!(spellings, ["\"", "'", "`"]) {
        // A folder may be joined to it, as in `__dirname + "/../in.txt"` and `${__dirname}/../in.txt`.
        for opening in [quote, &format!("{quote}/"), "}/"] {
            let stand_in = format!("{opening}{STAND_IN}{quote}");
            source = source.replace(format!("{opening}{path}{quote}"), stand_in);
        }
    }
    source
}

/// Whether `path` is the same file of a run's folder on every system.
fn stays_inside(path: &str) -> bool {
    let is_plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    !path.contains(['\\', ':', '~'])
        && Path::new(path).file_name().is_some()
        && Path::new(path).components().all(is_plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_paths_that_lead_elsewhere_are_replaced() {
        let paths = ["data/in.txt", "../in.txt", "/in.txt", r"C:\in.txt"].map(String::from);
        assert_eq!(in_run_folder(&paths), ["data/in.txt", STAND_IN]);
        let kept = r#"'data/in.txt' "../../in.txt" "/in.txt.bak" "#;
        let source = format!(r#"{kept}'/in.txt' "C:\\in.txt" r'C:\in.txt' `${{dir}}/../in.txt`"#);
        let expected = format!(r#"{kept}'X' "X" r'X' `${{dir}}/X`"#).replace('X', STAND_IN);
        assert_eq!(redirected(source.as_bytes(), &paths).to_str(), Ok(&*expected));
    }
}
