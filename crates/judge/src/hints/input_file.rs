//! Finds the line at which a program opens a file for its input.
//!
//! Many right programs have such a line that the judge's defines switch off. So the text only
//! gives suspects, and a run must bear one out.

use std::path::{Component, Path};

use super::{Hint, HintKind};
use crate::{Finding, Program};

/// Calls that open the file which a string literal after them names.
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
    const MOST_SUSPECTS: usize = 4;
    let ignores_stdin = finding.fails_all.is_some_and(|all| all.is_constant);
    let lines: Vec<&str> = source.lines().collect();
    let suspects =
        lines.iter().enumerate().filter_map(|(index, line)| Some((index, opened_file(line)?)));
    for (index, name) in suspects.take(MOST_SUSPECTS) {
        let is_conditional =
            lines[index.saturating_sub(3)..=index].iter().any(|line| is_condition(line));
        let is_in_message = finding.run.messages.lines().any(|line| {
            line.contains(name) && (line.contains("No such file") || line.contains("no such file"))
        });
        if is_in_message || (ignores_stdin && !is_conditional) || reads_it(program, name, finding) {
            let text = format!(
                "This opens the file `{name}`, but the judge gives the input on stdin. Remove it before you submit."
            );
            return Some(Hint::new(HintKind::InputFile, text, Some(index + 1)));
        }
    }
    None
}

/// Whether the program does something else once the file is there.
fn reads_it(program: &Program, name: &str, finding: &Finding) -> bool {
    let path = Path::new(name);
    let stays_inside =
        path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    if !stays_inside {
        return false;
    }
    // A name that no file can have is no evidence.
    let Ok(run) = program.run_with_file(&finding.case.input, path) else { return false };
    !finding.varies && run.ended_well() && !run.is_like(&finding.run)
}

/// The name in a call that opens a file for reading, outside a line comment.
fn opened_file(line: &str) -> Option<&str> {
    let start = OPENERS.iter().filter_map(|opener| line.find(opener)).min()?;
    let before = line[..start].trim_start();
    let is_comment =
        before.contains("//") || before.contains("/*") || before.starts_with(['#', '*']);
    let mut literals = line[start..].split(['"', '\'']).skip(1).step_by(2);
    let name = literals.next()?;
    let is_for_writing =
        literals.next().is_some_and(|mode| matches!(mode, "w" | "wt" | "wb" | "w+" | "a"));
    let is_file = name.contains('.') && !name.starts_with("/dev/");
    (is_file && !is_comment && !is_for_writing).then_some(name)
}

fn is_condition(line: &str) -> bool {
    let mut words = line.split(|character: char| !character.is_alphanumeric());
    line.contains('?')
        || line.contains("/*")
        || words.any(|word| matches!(word, "if" | "ifdef" | "ifndef" | "else" | "try"))
}
