//! The snapshots that differ from what the solvers draw now, and whether they may be accepted.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

use super::diff;
use super::storyboard::Storyboard;
use crate::Workspace;
use crate::advice::{WHEN_ALL_AGREE, WHEN_THEY_DISAGREE};
use crate::samples::{MAIN_SOLVER, SampleVerdict, briefs, expected_answer, ruling};
use crate::workspace::Problem;

/// The header of the maze's snapshots, with which a new crate starts. Once the crate is another
/// problem, a comparison with them says nothing.
const TEMPLATE_HEADER: &str = "source: xtask/template\n";

/// What each solver draws for one input. It is empty for one that adds nothing to the main solver's.
pub type Drawings = BTreeMap<String, String>;

/// A snapshot that differs from what a solver draws now.
#[derive(Clone)]
pub struct Change {
    pub name: String,
    /// Such as `cheese, example-1, src/solver.rs`.
    pub subject: String,
    file: PathBuf,
    /// `None` for a new input, and in place of the template's snapshot.
    pub before: Option<String>,
    /// `None` if the input is gone.
    pub after: Option<String>,
    /// Why it must not be accepted: a sample has another answer, or the solvers disagree.
    pub objections: Vec<String>,
}

/// The changes that must not be accepted come first, and then the shortest.
pub fn changes_in(
    workspace: &Workspace,
    problem: &Problem,
    drawn: &BTreeMap<String, Drawings>,
) -> Result<Vec<Change>> {
    let folder = problem.folder.join("tests/snapshots");
    let stored = fs::read_dir(&folder).into_iter().flatten().flatten().filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        Some(name.strip_prefix("steps@")?.strip_suffix(".snap")?.to_owned())
    });
    let mut changes = Vec::new();
    for name in stored.chain(drawn.keys().cloned()).sorted().dedup() {
        let file = folder.join(format!("steps@{name}.snap"));
        let subject = format!("{}, {name}", problem.name);
        remove_stale_proposal(workspace, &file, drawn.get(&name))?;
        let before = stored_drawing(&file, drawn.get(&name));
        let gone = Change { name, subject, file, before, after: None, objections: Vec::new() };
        let Some(drawings) = drawn.get(&gone.name) else {
            changes.push(gone);
            continue;
        };
        for (drawing, solvers) in new_drawings(gone.before.as_deref(), drawings) {
            let wrong_answer = wrong_answer(workspace, problem, &gone.name, drawing)?;
            let advice = where_to_look(&problem.name, drawings, wrong_answer.is_some());
            let files = solvers.iter().map(|solver| format!("src/{solver}.rs")).join(" and ");
            changes.push(Change {
                subject: format!("{}, {files}", gone.subject),
                after: Some(drawing.clone()),
                objections: wrong_answer.into_iter().chain(advice).collect(),
                ..gone.clone()
            });
        }
    }
    changes.sort_by_key(|change| {
        (!change.is_refused(), change.before.as_ref().map(String::len), change.subject.clone())
    });
    Ok(changes)
}

/// `cargo test` leaves a `.snap.new` for `cargo insta review`, and the code may have changed since.
fn remove_stale_proposal(workspace: &Workspace, file: &Path, now: Option<&Drawings>) -> Result<()> {
    let proposal = file.with_extension("snap.new");
    let (_, body) = header_and_body(&fs::read_to_string(&proposal).unwrap_or_default());
    if now.is_none_or(|drawings| drawings[MAIN_SOLVER] != body) {
        workspace.shell.remove_path(proposal)?;
    }
    Ok(())
}

/// What is in `file`, unless that is the template's snapshot of a maze that the crate no longer solves.
fn stored_drawing(file: &Path, drawings: Option<&Drawings>) -> Option<String> {
    let (header, body) = header_and_body(&fs::read_to_string(file).ok()?);
    let is_current = drawings.is_some_and(|drawings| drawings[MAIN_SOLVER] == body);
    (header != TEMPLATE_HEADER || is_current).then_some(body)
}

/// Each drawing that is not the stored one, with the solvers that draw it.
fn new_drawings<'a>(
    before: Option<&str>,
    drawings: &'a Drawings,
) -> HashMap<&'a String, Vec<&'a String>> {
    let new = drawings.iter().filter(|(_, drawing)| !drawing.is_empty() && before != Some(drawing));
    new.map(|(solver, drawing)| (drawing, solver)).into_group_map()
}

/// What comparing a crate's solvers says about the place of a fault.
fn where_to_look(problem: &str, drawings: &Drawings, is_wrong: bool) -> Option<String> {
    if !drawings.values().filter(|drawing| !drawing.is_empty()).all_equal() {
        return Some(format!("{problem}'s solvers disagree.\n  {WHEN_THEY_DISAGREE}"));
    }
    (is_wrong && drawings.len() > 1).then(|| {
        format!("all of {problem}'s solvers give the same wrong answer.\n  {WHEN_ALL_AGREE}")
    })
}

/// Says so if `name` is a sample, and the answer in `drawing` is wrong for it.
fn wrong_answer(
    workspace: &Workspace,
    problem: &Problem,
    name: &str,
    drawing: &str,
) -> Result<Option<String>> {
    let sample = problem.samples()?.inputs.into_iter().find(|sample| sample.name == name);
    let Some(sample) = sample else { return Ok(None) };
    let Some(expected) = expected_answer(&sample) else { return Ok(None) };
    let Some(answer) = Storyboard::parse(drawing).answer else { return Ok(None) };
    // Cargo has built it along with the tests that drew the snapshots.
    let binary = workspace.target_folder().join("debug").join(&problem.name);
    let ruling = ruling(Some(&binary), &sample.input, &answer, &expected)?;
    let [answer, expected] = briefs(&answer, &expected);
    let objection = match ruling {
        SampleVerdict::Right => return Ok(None),
        SampleVerdict::Differs => format!("its .out file says {expected}"),
        SampleVerdict::Rejected(reason) => reason,
    };
    Ok(Some(format!("{}, {name} now answers {answer}, but {objection}.", problem.name)))
}

/// insta's header, without the two lines of dashes around it, and the snapshot itself.
fn header_and_body(snapshot: &str) -> (String, String) {
    let snapshot = snapshot.replace("\r\n", "\n");
    let (_, header, body) =
        snapshot.splitn(3, "---\n").collect_tuple().unwrap_or(("", "", snapshot.as_str()));
    (header.to_owned(), body.trim_end().to_owned())
}

impl Change {
    pub fn is_refused(&self) -> bool {
        !self.objections.is_empty()
    }

    /// `closer_look` is what the tests wrote about a digest: groups of words and two snapshots,
    /// with a NUL between any two parts.
    pub fn describe(&self, is_in_full: bool, closer_look: &str) -> String {
        let subject = &self.subject;
        match (&self.before, &self.after) {
            (None, None) => format!("{subject}: the template's snapshot is no longer needed."),
            (Some(_), None) => format!("{subject}: its input is gone."),
            (None, Some(after)) => format!("{subject}: a new snapshot.\n\n{after}\n"),
            (Some(before), Some(after)) => {
                let diff = diff::between(before, after);
                if !is_in_full {
                    return format!("{subject}: {}.", diff.sentence);
                }
                let exhibits = closer_look.split('\0').tuples().map(|(words, before, after)| {
                    if before.is_empty() {
                        return format!("\n{words}\n");
                    }
                    let diff = diff::between(before, after);
                    format!("\n{words}\n\nOn it, {}.\n\n{}\n", diff.sentence, diff.picture)
                });
                let details = [diff.picture, diff.rest].into_iter().filter(|part| !part.is_empty());
                format!(
                    "{subject}: {}.\n\n{}\n{}",
                    diff.sentence,
                    details.format("\n\n"),
                    exhibits.format("")
                )
            }
        }
    }

    pub fn accept(&self, workspace: &Workspace) -> Result<()> {
        let shell = &workspace.shell;
        shell.remove_path(self.file.with_extension("snap.new"))?;
        let Some(after) = &self.after else { return Ok(shell.remove_path(&self.file)?) };
        let (mut header, _) = header_and_body(&shell.read_file(&self.file).unwrap_or_default());
        if header.is_empty() || header == TEMPLATE_HEADER {
            "source: cargo xtask snapshots\n".clone_into(&mut header);
        }
        Ok(shell.write_file(&self.file, format!("---\n{header}---\n{after}\n"))?)
    }
}
