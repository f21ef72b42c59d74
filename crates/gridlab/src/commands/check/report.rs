//! One failure in full, for people.

use std::path::Path;

use anyhow::Result;
use grid_core::printable;
use grid_task::{Case, Task, Walkthrough};
use itertools::Itertools;
use judge::{Build, Finding, Hint, HintKind, Verdict, clipped};

use super::{Group, Outcome, comparison, failing_input, replay};
use crate::output::quote::{LAST_MESSAGES, compiler_error, first_lines, last_messages, prints};
use crate::output::steps::show;
use crate::output::terminal::{self, BOLD, shown, styled};

/// The verdict, the input and what the program made of it. No paragraph, if it has passed.
pub fn failure(outcome: &Outcome<'_>) -> Vec<String> {
    let task = &outcome.group.task;
    let title = styled(BOLD, &format!("{}: {}", outcome.entrant.shown_name(), outcome.verdict()));
    let Some(finding) = &outcome.judgement.finding else {
        return outcome.rejection().map_or(Vec::new(), |run| vec![title, compiler_error(run)]);
    };
    let case = &finding.case;
    let first = &finding.first_case;
    let shrunk = if case.input == first.input {
        String::new()
    } else if extent(task, case) == extent(task, first) {
        ", simplified".to_owned()
    } else {
        format!(", shrunk to {}", extent(task, case))
    };
    let mut parts = vec![format!("{title} on {}{shrunk}", label(task, first))];
    parts.extend(failing_input::show(task, finding));
    parts.push(comparison::compare(finding));
    parts.extend(finding.run.objection().map(|why| {
        format!("Other answers may be right too, but the checker says: {}", clipped(why, 300))
    }));
    parts
}

/// What may be the cause.
pub fn hints(outcome: &Outcome<'_>) -> Vec<String> {
    let mut parts = Vec::from_iter(outcome.hint.as_ref().map(|hint| point_at(outcome, hint)));
    let Some(finding) = &outcome.judgement.finding else { return parts };
    // A hint already quotes the important part of stderr. What came before it is shown with the steps.
    let is_shown_whole = failing_input::is_small(&finding.case) && finding.run.crash.is_none();
    if parts.is_empty() && !is_shown_whole {
        parts.extend(last_messages(&finding.run));
    }
    parts.extend(advice(outcome));
    parts
}

/// A hint that a reader need not wait for before seeing the rest of the report.
pub fn slow_hint(outcome: &Outcome<'_>) -> Option<String> {
    let Build::Ready(program) = &outcome.build else { return None };
    let is_open =
        outcome.hint.is_none() && outcome.options.is_plain_text() && program.is_c_or_cpp();
    let finding = outcome.judgement.finding.as_ref().filter(|_| is_open)?;
    Some(point_at(outcome, &program.hint(finding, true)?))
}

/// The right steps, and the commands to go on with.
pub fn help(outcome: &Outcome<'_>) -> Result<Vec<String>> {
    let Outcome { options, scratch, group, entrant, .. } = outcome;
    let Group { problem, task, .. } = group;
    let mut parts = Vec::new();
    let Some(finding) = &outcome.judgement.finding else { return Ok(parts) };
    let case = &finding.case;
    let is_small = failing_input::is_small(case);
    if is_small {
        let is_quoted = finding.run.crash.is_some()
            && outcome.hint.is_none()
            && finding.run.messages.lines().count() <= LAST_MESSAGES;
        parts.extend(prints(&finding.run).filter(|_| !is_quoted));
        if !task.solvers().is_empty() && is_about_the_grid(finding, outcome.hint.as_ref()) {
            parts.extend(steps(task, case)?.map(|steps| format!("What should happen:\n{steps}")));
        }
    }
    if let Some(path) = outcome.saved.as_ref().filter(|_| options.parts.input.is_empty()) {
        if let Some(problem) = problem.as_ref().filter(|_| !is_small && !task.solvers().is_empty())
        {
            parts.push(format!(
                "The grid is too large to show. To see it:\n  gridlab explain {} {} --step 0 --out grid.png",
                replay::quoted(&problem.argument()),
                replay::quoted(path.as_os_str())
            ));
        }
        let command = replay::command(options, scratch, group, entrant, Some(path));
        parts.push(format!("Saved as {}. To run it again:\n  {command}", shown(path)));
    }
    Ok(parts)
}

/// What a program printed for the one input that it was given, if it passed.
pub fn output_of_one_input(outcome: &Outcome<'_>) -> Vec<String> {
    let options = outcome.options;
    let is_shown =
        !options.parts.input.is_empty() && !options.is_of_many() && outcome.judgement.cases == 1;
    let run = outcome.judgement.last_right_run.iter().filter(|_| is_shown);
    let parts = run.flat_map(|run| {
        let output = format!("Its output:\n{}", first_lines(&run.output, 200));
        [Some(output), prints(run)]
    });
    parts.flatten().collect()
}

fn point_at(outcome: &Outcome<'_>, hint: &Hint) -> String {
    let text = hint.text.lines().map(|line| clipped(line, 300)).join("\n");
    let Some(line) = hint.line else { return text };
    let place = styled(BOLD, &format!("{}:{line}", outcome.entrant.shown_name()));
    let code = hint.code.as_deref().unwrap_or_default().replace('\t', " ");
    format!("{place}\n  {}\n{text}", clipped(code, 200))
}

/// The paragraphs that follow the hint, in the report and in the JSON.
pub fn advice(outcome: &Outcome<'_>) -> Vec<String> {
    let mut advice = Vec::new();
    if outcome.failed_run().is_some_and(|run| run.was_denied) {
        advice.push(judge::DENIED.to_owned());
    }
    let Some(finding) = &outcome.judgement.finding else { return advice };
    let hint = outcome.hint.as_ref();
    let is_small = failing_input::is_small(&finding.case);
    if let Some(file) = hint.and_then(|hint| hint.input_file.as_deref()) {
        let file = replay::quoted(file.as_ref());
        advice.push(format!("To judge it as it is, add `--copy-input-to {file}`."));
    }
    advice.extend_from_slice(&outcome.time_out);
    if let Some(inputs) = finding.fails_all {
        advice.push(format!(
            "It fails on every input: all {inputs} that were tried. This one is only an example."
        ));
    }
    if finding.trivial_only {
        advice.push(
            "All else passed. This input is trivial: nothing happens in it. The statement allows it,\n\
            but the online judge may never ask, as accepted programs fail here too.\n\
            `--skip-trivial` leaves such inputs out."
                .to_owned(),
        );
    }
    if finding.hard_only {
        advice.push(
            "The ordinary cases passed. This input is legal, but it was made to be hard, and the\n\
            online judge's tests may be easier. `--skip-hard` leaves such inputs out."
                .to_owned(),
        );
    }
    if outcome.group.task.format().is_free() && finding.verdict == Verdict::WrongAnswer {
        advice.push(
            "`expected` is only what the other program printed, so either may be the wrong one.\n\
            Make sure that the statement allows this input, and work its answer out by hand."
                .to_owned(),
        );
    }
    advice.extend(likely_cause(finding, hint, is_small).map(String::from));
    if let Some(mistake) = finding.mistake {
        advice.push(format!("Likely cause: your answers match {}.", mistake.diagnosis));
    }
    if is_about_the_grid(finding, hint) && is_certainly_legal(&outcome.group.task, &finding.case) {
        advice.push("This input is legal, so a right program must pass it.".to_owned());
    }
    advice
}

fn likely_cause(finding: &Finding, hint: Option<&Hint>, is_small: bool) -> Option<&'static str> {
    if finding.varies {
        return Some(
            "The result varies from run to run on this same input. Look for uninitialised\n\
            memory, an index out of bounds, or a dependence on time or chance.",
        );
    }
    let has_many_words =
        finding.run.tokens().contains(&b' ') && grid_task::words(&finding.case.answer).count() <= 1;
    let likely = match finding.verdict {
        Verdict::WrongAnswer if finding.has_extra_output => {
            "The output ends with the right answer, and the rest looks like debugging output.\n\
            Print the answer and nothing else: prompts and debugging go to stderr."
        }
        Verdict::WrongAnswer if has_many_words => {
            "Print the answer and nothing else: prompts and debugging go to stderr."
        }
        Verdict::RuntimeError if finding.run.messages.contains("\nRecursionError:") => {
            "Python allows 1000 nested calls unless `sys.setrecursionlimit` raises that. If this\n\
            input should not need so many, the recursion never ends."
        }
        Verdict::RuntimeError
            if finding.run.failure_status().is_some() && finding.run.messages.is_empty() =>
        {
            "Any status but 0 is a runtime error, even after the right answer. Look for a call such\n\
            as `exit(1)`, or a `main` that returns something other than 0."
        }
        Verdict::MemoryLimit
            if is_small && hint.is_none_or(|hint| hint.kind != HintKind::Memory) =>
        {
            "On an input this small, a likely cause is recursion that never ends, a queue that\n\
            keeps growing, or an array that is far too large."
        }
        _ => return None,
    };
    Some(likely)
}

/// Whether the bug may depend on this grid, so that showing its steps would help.
fn is_about_the_grid(finding: &Finding, hint: Option<&Hint>) -> bool {
    matches!(finding.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        && finding.fails_all.is_none()
        && !finding.trivial_only
        && !finding.run.was_denied
        && !finding.has_extra_output
        && hint.is_none_or(|hint| hint.kind != HintKind::Setup)
}

/// A problem file may leave out a promise of the statement. A built-in problem has them all.
fn is_certainly_legal(task: &Task, case: &Case) -> bool {
    task.file.number.is_some()
        && task.has_all_promises()
        && task.format().validate(&case.input).is_ok()
}

/// `None` if there is nothing to show but the input.
fn steps(task: &Task, case: &Case) -> Result<Option<String>> {
    match task.read_steps(&case.input[..])?.value {
        Walkthrough::Frames(recording) if recording.is_of_input => Ok(None),
        steps => show(task, steps).as_text(terminal::size().0).map(Some),
    }
}

/// Where a case comes from, and its size. A shape's name would tell a learner nothing.
pub fn label(task: &Task, case: &Case) -> String {
    let is_a_file = task.samples.iter().any(|sample| sample.name == case.name)
        || case.name.starts_with("hard-")
        || case.name.contains(['.', '/', '<'])
        || Path::new(&case.name).is_file();
    let kind = if case.is_hard { "a hard input" } else { "a generated input" };
    let origin = if is_a_file { &printable(case.name.as_bytes()) } else { kind };
    format!("{origin} ({})", extent(task, case))
}

/// The size of a case's grid. If it has none, or may have several, its number of lines.
pub fn extent(task: &Task, case: &Case) -> String {
    let lines = match case.input.split_inclusive(|&byte| byte == b'\n').count() {
        1 => "1 line".to_owned(),
        count => format!("{count} lines"),
    };
    match case.size {
        // A generator may round a size, or use only one side of it.
        Some(size) if task.format().is_free() => format!("{lines}, generated for {size}"),
        Some(size) if !task.format().allows_several_cases() => size.to_string(),
        _ => lines,
    }
}
