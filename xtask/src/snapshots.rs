//! `cargo xtask snapshots`: shows or accepts what has changed in the step-by-step snapshots.
//!
//! The snapshot tests are asked to draw into a folder, once for each solver, and not to assert.
//! insta takes no part in that, so none of its settings can hide a change.

mod diff;
mod storyboard;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Result;
use itertools::Itertools;
use xshell::cmd;

use crate::advice::{WHEN_ALL_AGREE, WHEN_THEY_DISAGREE};
use crate::samples::{MAIN_SOLVER, Ruling, expected_answer, first_difference, ruling};
use crate::workspace::Problem;
use crate::{Arguments, Outcome, Workspace, backtrace, print, printable};
use storyboard::Storyboard;

/// After this many of a problem's changes, each gets only its sentence.
const SHOWN_IN_FULL: usize = 2;

/// The header of the maze's snapshots, with which a new crate starts. Once the crate is another
/// problem, a comparison with them says nothing.
const TEMPLATE_HEADER: &str = "source: xtask/template\n";

/// What each solver draws for one input.
type Drawings = BTreeMap<String, String>;

pub fn run(workspace: &Workspace, mut arguments: Arguments<'_>) -> Result<Outcome> {
    let accept = arguments.flag("--accept");
    let shown_in_full = if arguments.flag("--full") { usize::MAX } else { SHOWN_IN_FULL };
    let wanted = arguments.names()?;
    let mut changes = Vec::new();
    let mut has_failed = false;
    for problem in workspace.problems(&wanted)? {
        let Some(drawn) = redraw(workspace, &problem)? else {
            print(&format!("FAILED: could not draw the snapshots of {}.", problem.name))?;
            has_failed = true;
            continue;
        };
        let found = changes_in(workspace, &problem, &drawn)?;
        for (nth, change) in found.iter().enumerate() {
            print(&printable(&change.describe(nth < shown_in_full)))?;
        }
        if found
            .iter()
            .skip(shown_in_full)
            .any(|change| change.before.is_some() && change.after.is_some())
        {
            print("Add --full to see the frames of these too.\n")?;
        }
        if let Some(answer) = answer_of_all_seeded(&drawn) {
            print(&printable(&format!(
                "Note: every seeded snapshot of {name} answers {answer}, so they show little. Name other \
                 shapes or sizes in crates/{name}/tests/{name}.rs, or add a generator.\n",
                name = problem.name
            )))?;
        }
        changes.extend(found);
    }

    let (refused, acceptable): (Vec<_>, Vec<_>) =
        changes.iter().partition(|change| change.is_refused());
    let contradictions = refused.iter().filter_map(|change| change.contradiction.as_ref());
    let diagnoses = refused.iter().filter_map(|change| change.diagnosis.as_ref());
    for objection in contradictions.chain(diagnoses).unique() {
        print(&printable(&format!(
            "{}: {objection}",
            if accept { "Not accepted" } else { "FAILED" }
        )))?;
    }
    if accept && !acceptable.is_empty() {
        acceptable.iter().try_for_each(|change| change.accept(workspace))?;
        print(&format!("Accepted {} snapshot(s).", acceptable.len()))?;
        if !refused.is_empty() {
            let subjects = refused.iter().map(|change| &change.subject).join("\n  ");
            print(&printable(&format!("These were not saved:\n  {subjects}")))?;
        }
    } else if !acceptable.is_empty() && !refused.is_empty() {
        print(&format!("Fix that first. {} other snapshot(s) changed too.", acceptable.len()))?;
    } else if !acceptable.is_empty() {
        let again = ["cargo xtask snapshots"].iter().chain(&wanted).join(" ");
        print(&format!(
            "{} snapshot(s) changed. If that is right: {again} --accept",
            acceptable.len()
        ))?;
    } else if refused.is_empty() && !has_failed {
        print("No snapshot has changed.")?;
    }
    let is_settled = !has_failed && refused.is_empty() && (accept || acceptable.is_empty());
    Ok(if is_settled { Outcome::Passed } else { Outcome::Failed })
}

/// The drawings by the name of their input, unless the tests did not get to their end.
fn redraw(workspace: &Workspace, problem: &Problem) -> Result<Option<BTreeMap<String, Drawings>>> {
    let shell = &workspace.shell;
    let folder = shell.create_temp_dir()?;
    let name = &problem.name;
    let test =
        cmd!(shell, "cargo test --package {name} --no-default-features --test {name} step_by_step");
    let mut test = Command::from(test.env("GRIDLAB_DRAW_INTO", folder.path()));
    let output = test.env("RUST_BACKTRACE", "1").stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        eprintln!("{}", backtrace::shortened(&String::from_utf8_lossy(&output.stdout), name));
        return Ok(None);
    }
    let file_name =
        |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut drawn: BTreeMap<String, Drawings> = BTreeMap::new();
    for solver in shell.read_dir(folder.path())? {
        for file in shell.read_dir(&solver)? {
            let drawings = drawn.entry(file_name(&file)).or_default();
            drawings.insert(file_name(&solver), shell.read_file(&file)?);
        }
    }
    // A crate whose tests draw nothing must not pass for unchanged.
    Ok(Some(drawn).filter(|drawn| !drawn.is_empty()))
}

/// If there are several seeded snapshots and all have the same answer, the start of that answer.
fn answer_of_all_seeded(drawn: &BTreeMap<String, Drawings>) -> Option<String> {
    let seeded = drawn.iter().filter(|(name, _)| name.starts_with("seeded-"));
    let answers =
        seeded.filter_map(|(_, drawings)| Storyboard::parse(drawings.get(MAIN_SOLVER)?).answer);
    let (count, answer) = answers.dedup_with_count().exactly_one().ok()?;
    (count > 1).then(|| first_difference(&answer, "")[0].brief(24))
}

/// A snapshot that differs from what a solver draws now.
struct Change {
    /// Such as `cheese, example-1, src/solver.rs`.
    subject: String,
    file: PathBuf,
    /// `None` for a new input, and in place of the template's snapshot.
    before: Option<String>,
    /// `None` if the input is gone.
    after: Option<String>,
    /// Says so if the new answer is wrong for the sample.
    contradiction: Option<String>,
    /// What comparing the crate's solvers says about the place of the fault.
    diagnosis: Option<String>,
}

/// The changes that must not be accepted come first, and then the shortest.
fn changes_in(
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
        let main = drawn.get(&name).and_then(|drawings| drawings.get(MAIN_SOLVER));
        let main = main.cloned().unwrap_or_default();
        let before = fs::read_to_string(&file).ok().and_then(|snapshot| {
            let (header, body) = header_and_body(&snapshot);
            (header != TEMPLATE_HEADER || body == main).then_some(body)
        });
        let subject = format!("{}, {name}", problem.name);
        let Some(drawings) = drawn.get(&name) else {
            changes.push(Change {
                subject,
                file,
                before,
                after: None,
                contradiction: None,
                diagnosis: None,
            });
            continue;
        };
        let dissenters = drawings.keys().filter(|&solver| !agrees(&drawings[solver], &main));
        let dissenters = dissenters.map(|solver| format!("src/{solver}.rs")).join(" and ");
        let dissent = (!dissenters.is_empty()).then(|| {
            format!(
                "{}'s src/solver.rs disagrees with {dissenters}.\n  {WHEN_THEY_DISAGREE}",
                problem.name
            )
        });
        let moved = drawings.iter().filter(|(solver, drawing)| match &before {
            Some(before) => {
                !agrees(drawing, before) || (*solver == MAIN_SOLVER && *drawing != before)
            }
            None => *solver == MAIN_SOLVER || !agrees(drawing, &main),
        });
        // Solvers that have changed alike are one change.
        for (drawing, solvers) in moved.map(|(solver, drawing)| (drawing, solver)).into_group_map()
        {
            let files = solvers.iter().map(|solver| format!("src/{solver}.rs")).join(" and ");
            let contradiction = contradiction(workspace, problem, &name, drawing)?;
            let is_wrong_for_all = contradiction.is_some() && drawings.len() > 1;
            let agreement = is_wrong_for_all.then(|| {
                format!(
                    "all of {}'s solvers give the same wrong answer.\n  {WHEN_ALL_AGREE}",
                    problem.name
                )
            });
            changes.push(Change {
                subject: format!("{subject}, {files}"),
                file: file.clone(),
                before: before.clone(),
                after: Some(drawing.clone()),
                contradiction,
                diagnosis: dissent.clone().or(agreement),
            });
        }
    }
    changes.sort_by_key(|change| {
        (!change.is_refused(), change.before.as_ref().map(String::len), change.subject.clone())
    });
    Ok(changes)
}

/// Whether `drawing` says what `whole` does. Beside the main solver, one that has no trace draws only
/// answers: the first paragraph, or in the snapshot of every shape the start of each line.
fn agrees(drawing: &str, whole: &str) -> bool {
    let is_start = |part: &str, all: &str, end: &str| {
        all.strip_prefix(part).is_some_and(|rest| rest.is_empty() || rest.starts_with(end))
    };
    let mut lines = drawing.lines().zip_longest(whole.lines());
    is_start(drawing, whole, "\n\n")
        || lines.all(|pair| pair.both().is_some_and(|(part, all)| is_start(part, all, ", ")))
}

fn contradiction(
    workspace: &Workspace,
    problem: &Problem,
    name: &str,
    drawing: &str,
) -> Result<Option<String>> {
    let samples = problem.folder.join("samples");
    let Some(expected) = expected_answer(&samples, name) else { return Ok(None) };
    let Some(answer) = Storyboard::parse(drawing).answer else { return Ok(None) };
    // Cargo has built it along with the tests that drew the snapshots.
    let binary = workspace.debug_binary(&problem.name);
    let ruling = ruling(&binary, &samples.join(format!("{name}.in")), &answer, &expected)?;
    let [answer, expected] = diff::answers_in_brief(&answer, &expected);
    let objection = match ruling {
        Ruling::Right => return Ok(None),
        Ruling::Differs => format!("its .out file says {expected}"),
        Ruling::Rejected(reason) => reason,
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
    fn is_refused(&self) -> bool {
        self.contradiction.is_some() || self.diagnosis.is_some()
    }

    fn describe(&self, is_in_full: bool) -> String {
        let subject = &self.subject;
        match (&self.before, &self.after) {
            (None, None) => format!("{subject}: the template's snapshot is no longer needed."),
            (Some(_), None) => format!("{subject}: its input is gone."),
            (None, Some(after)) => format!("{subject}: a new snapshot.\n\n{after}\n"),
            (Some(before), Some(after)) => {
                let diff = diff::between(&Storyboard::parse(before), &Storyboard::parse(after));
                if is_in_full {
                    format!("{subject}: {}.\n\n{}\n", diff.sentence, diff.details)
                } else {
                    format!("{subject}: {}.", diff.sentence)
                }
            }
        }
    }

    fn accept(&self, workspace: &Workspace) -> Result<()> {
        let shell = &workspace.shell;
        // What `cargo test` left for `cargo insta review` is out of date now.
        shell.remove_path(self.file.with_extension("snap.new"))?;
        let Some(after) = &self.after else { return Ok(shell.remove_path(&self.file)?) };
        let (mut header, _) = header_and_body(&shell.read_file(&self.file).unwrap_or_default());
        if header.is_empty() || header == TEMPLATE_HEADER {
            "source: cargo xtask snapshots\n".clone_into(&mut header);
        }
        Ok(shell.write_file(&self.file, format!("---\n{header}---\n{after}\n"))?)
    }
}
