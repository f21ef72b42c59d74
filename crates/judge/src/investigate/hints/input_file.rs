//! Finds the line at which a program opens a file for its input or its output.
//!
//! Many right programs have such a line under `#ifndef ONLINE_JUDGE` or the like. So finding the
//! line is not enough: a run must show that it matters.

use std::path::Path;

use super::{Hint, HintKind};
use crate::{DENIED, Finding, Program, Run};

/// Calls that open a file for writing. The next string literal is the file's name.
const WRITERS: [&str; 5] =
    ["ofstream", "FileOutputStream(", "FileWriter(", "PrintStream(", "writeFileSync("];
/// Calls that open a file for reading, unless a mode such as `"w"` follows the name.
const OPENERS: [&str; 10] = [
    "open(",
    "Open(",
    "ifstream",
    "freopen_s(",
    "FileInputStream(",
    "FileReader(",
    "File(",
    "Paths.get(",
    "Path.of(",
    "readFileSync(",
];

pub fn hint(program: &Program, source: &str, finding: &Finding) -> Option<Hint> {
    /// Only this many lines that open a file are examined, because each can cost a run.
    const MOST_SUSPECTS: usize = 4;
    let lines: Vec<&str> = source.lines().collect();
    let suspects = lines.iter().enumerate().filter_map(|(index, line)| {
        Some((index, missed_file(line, &finding.run).or_else(|| opened_file(line))?))
    });
    let mut without_option = None;
    for (index, OpenedFile { name, is_for_writing }) in suspects.take(MOST_SUSPECTS) {
        if is_for_writing && finding.run.is_silent() && finding.run.has_left_files {
            let text = format!(
                "This writes to the file `{name}`, but the answer must go to stdout. Remove it."
            );
            return Some(Hint::new(HintKind::Setup, text, Some(index + 1)));
        }
        let is_missing = tells_of_missing(&finding.run, name);
        // In `__dirname + "/in.txt"` and `${__dirname}/in.txt`, the slash only joins two parts.
        let before = lines[index].split(name).next().unwrap_or_default();
        let is_joined = before.trim_end_matches(['"', '\'', ' ']).ends_with('+');
        let path = if is_joined { name.trim_start_matches('/') } else { name };
        let path = path.rsplit("}/").next().unwrap_or(path);
        if is_for_writing || (program.input_files().iter().any(|own| own == path) && !is_missing) {
            continue;
        }
        let supplied =
            program.run_variant(&finding.case.input, |folder| folder.input_files.push(path.into()));
        let differs = |run: &Run| !finding.varies && !run.is_like(&finding.run);
        let reads_it = supplied.as_ref().is_some_and(|run| run.exceeded.is_none() && differs(run));
        if is_missing || reads_it {
            let text = format!(
                "This opens the file `{name}`, but the input comes on stdin. Remove it before you submit."
            );
            let hint = Hint::new(HintKind::Setup, text, Some(index + 1));
            // The program may look in another folder, and then a copy of the input would not help.
            let finds_the_copy = supplied.is_some_and(|run| {
                complaints(&run).next().is_none() && (is_missing || !run.is_like(&finding.run))
            });
            if finds_the_copy {
                return Some(Hint { input_file: Some(path.to_owned()), ..hint });
            }
            without_option.get_or_insert(hint);
        }
    }
    without_option
}

/// A call that the sandbox certainly refuses, and that the run gets to. C and C++ report no error
/// there, and go on with a null pointer or a closed stream.
pub fn denied_line(program: &Program, source: &str, finding: &Finding) -> Option<Hint> {
    if !program.is_confined() || !program.is_c_or_cpp() || finding.varies || finding.run.was_denied
    {
        return None;
    }
    let denied_argument = |line: &str| match opened_file(line) {
        Some(OpenedFile { name, is_for_writing }) => {
            let is_outside = name.starts_with('/') || name.starts_with("../");
            (is_outside && (is_for_writing || Path::new(name).exists()))
                .then(|| format!("\"{name}\""))
        }
        None => line.contains("socket(AF_INET,").then(|| "AF_INET".to_owned()),
    };
    let (index, line, argument) = source
        .lines()
        .enumerate()
        .find_map(|(index, line)| Some((index, line, denied_argument(line)?)))?;
    // With a crash put into that argument, a run that gets there ends in another way.
    let trapped = line.replace(&argument, &format!("(__builtin_trap(), {argument})"));
    let text = source.replace(line, &trapped).into();
    let run = program.run_variant(&finding.case.input, |folder| folder.text = text)?;
    (run.crash != finding.run.crash).then(|| Hint::new(HintKind::Setup, DENIED, Some(index + 1)))
}

/// The lines in which a runtime says that it cannot open a file.
fn complaints(run: &Run) -> impl Iterator<Item = &str> {
    const COMPLAINTS: [&str; 4] =
        ["No such file", "no such file", "cannot find the", "ermission denied"];
    run.messages.lines().filter(|line| COMPLAINTS.iter().any(|complaint| line.contains(complaint)))
}

/// Only the end of `path` is looked for, because a runtime may resolve `..` and backslashes.
fn tells_of_missing(run: &Run, path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    !name.is_empty() && complaints(run).any(|line| line.contains(name))
}

/// A string that names a file which the run could not open, as in `path = "in.txt"`.
fn missed_file<'a>(line: &'a str, run: &Run) -> Option<OpenedFile<'a>> {
    if is_comment(line) || opened_file(line).is_some_and(|file| file.is_for_writing) {
        return None;
    }
    let name = literals(line).find(|name| is_file(name) && tells_of_missing(run, name))?;
    Some(OpenedFile { name, is_for_writing: false })
}

fn literals(code: &str) -> impl Iterator<Item = &str> {
    code.split(['"', '\'', '`']).skip(1).step_by(2)
}

fn is_file(name: &str) -> bool {
    name.len() > 2 && name.contains('.') && !name.trim_start_matches(['.', '/']).starts_with("dev/")
}

fn is_comment(start_of_line: &str) -> bool {
    ["#", "*", "//", "/*"].iter().any(|mark| start_of_line.trim_start().starts_with(mark))
}

struct OpenedFile<'a> {
    name: &'a str,
    is_for_writing: bool,
}

/// The file that a call opens, outside a line comment.
fn opened_file(line: &str) -> Option<OpenedFile<'_>> {
    let start = OPENERS.iter().chain(&WRITERS).filter_map(|opener| line.find(opener)).min()?;
    let before = &line[..start];
    let is_comment = is_comment(before) || before.contains("//") || before.contains("/*");
    let mut literals = literals(&line[start..]);
    let name = literals.next()?;
    let is_for_writing = WRITERS.iter().any(|writer| line[start..].starts_with(writer))
        || literals.next().is_some_and(|mode| matches!(mode, "w" | "wt" | "wb" | "w+" | "a"));
    (is_file(name) && !is_comment).then_some(OpenedFile { name, is_for_writing })
}
