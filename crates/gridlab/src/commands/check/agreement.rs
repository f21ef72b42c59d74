//! What a pass shows when only a generator makes the inputs, and gridlab does not know the limits.

use judge::{Progress, Verdict};

use super::{Outcome, replay};

/// What became of the generator's inputs, if the program passed on those alone.
pub fn generated<'a>(outcome: &'a Outcome<'_>) -> Option<&'a Progress> {
    outcome.judgement.generated.as_ref().filter(|_| outcome.verdict() == Verdict::Accepted)
}

/// What could still be wrong at the problem's largest size.
pub fn untried(outcome: &Outcome<'_>) -> Vec<&'static str> {
    let full_size = outcome.group.task.format().free_size;
    let is_full = |size| full_size.is_some() && size == full_size;
    let mut untried = Vec::new();
    untried.extend((!is_full(outcome.judgement.largest_agreed)).then_some("overflow"));
    untried.extend((!is_full(outcome.judgement.largest_timed)).then_some("time"));
    untried
}

/// For the table, if the largest size was not reached.
pub fn bound(outcome: &Outcome<'_>) -> Option<String> {
    let size = generated(outcome).and(outcome.judgement.largest_agreed)?;
    (!untried(outcome).is_empty()).then(|| format!("up to {size} only"))
}

pub fn remarks(outcome: &Outcome<'_>) -> Vec<String> {
    let Some(generated) = generated(outcome) else { return Vec::new() };
    let Outcome { options, scratch, group, entrant, judgement, .. } = outcome;
    let inputs = judgement.cases_agreed;
    let mut claim = format!("it agrees with the solution on {inputs} inputs");
    claim.extend(judgement.largest_agreed.map(|size| format!(" up to {size}")));
    match (group.task.format().free_size, &untried(outcome)[..]) {
        (None, _) => claim.extend([
            ". Overflow and time are untried.\nTo try them, give the problem's largest size:\n  ",
            &replay::command(options, scratch, group, entrant, None),
        ]),
        (Some(_), []) => {}
        (Some(full), rest) => claim.extend([format!(". Untried at {full}: "), rest.join(" and ")]),
    }
    let mut remarks = vec![claim];
    remarks.extend(generated.too_slow_from.map(|size| {
        format!("the solution is too slow from {size} on, so there the answers were not compared")
    }));
    if generated.kept_repeating {
        remarks.push(format!("the generator's inputs kept repeating: only {inputs} differed"));
    }
    remarks.extend(generated.dropped.last().map(|why| {
        format!("{} inputs could not be used; on the last, {why}", generated.dropped.len())
    }));
    remarks
}
