//! Names the known mistake that a program makes, or stays silent.
//!
//! A mistake is named only if the program gives its answer on every grid tried, and many
//! of those are grids on which that answer is wrong. One disagreement rules it out, and before
//! a mistake is named, a few hundred larger grids are tried to find one.

use std::io;
use std::time::{Duration, Instant};

use bstr::BString;
use grid_core::Mistake;
use grid_task::{Series, Task, same_answer};
use itertools::Itertools;

use super::LONGEST_WAIT;
use crate::Contestant;

/// The program must give the mistake's answer on at least this many grids.
const GENERAL: usize = 20;
/// On at least this many of those grids, that answer must be wrong.
const TELLING: usize = 12;
/// The most grids that are generated in the search for those wrong answers.
const SEARCHED: usize = 3000;

/// Two mistakes can agree on most small grids, so this many larger grids are tried last.
const REFUTING: usize = 300;
/// On a slow program, this many larger grids are enough.
const LEAST_REFUTING: usize = 100;

struct Suspect {
    mistake: &'static Mistake,
    /// The mistake's answer for the current grid.
    answer: BString,
    shared_wrong_answers: usize,
}

/// Finds the known mistake whose answers the program gives. Trivial grids are used only if
/// `with_trivial` is set, because many programs have a second bug on them.
pub fn diagnose(
    task: &Task,
    with_trivial: bool,
    contestant: &mut dyn Contestant,
) -> io::Result<Option<&'static Mistake>> {
    let started = Instant::now();
    let mut series = Series::new(task, 0);
    let suspect =
        |mistake| Suspect { mistake, answer: BString::default(), shared_wrong_answers: 0 };
    let mut suspects = task.mistakes().iter().map(suspect).collect_vec();
    let mut grids_tried = 0;
    for nth in 0..SEARCHED {
        if suspects.is_empty() || started.elapsed() > LONGEST_WAIT {
            break;
        }
        let Some(draft) = series.small(nth % GENERAL, GENERAL) else { continue };
        let Ok(case) = task.case(draft)? else { continue };
        if task.is_trivial(&case) && !with_trivial {
            continue;
        }
        for suspect in &mut suspects {
            suspect.answer = task.mistaken_answer(suspect.mistake, &case.input).unwrap_or_default();
        }
        if grids_tried >= GENERAL && suspects.iter().all(|suspect| suspect.answer == case.answer) {
            continue;
        }
        let is_suspected =
            |output: &[u8]| suspects.iter().any(|suspect| same_answer(output, &suspect.answer));
        let run = contestant.run_expecting(&case.input, &is_suspected)?;
        grids_tried += 1;
        suspects.retain(|suspect| run.says(&suspect.answer));
        for suspect in &mut suspects {
            suspect.shared_wrong_answers += usize::from(suspect.answer != case.answer);
        }
        if let [only] = &suspects[..]
            && only.shared_wrong_answers >= TELLING
            && grids_tried >= GENERAL
        {
            let holds = holds_on_larger_grids(task, only.mistake, contestant, started)?;
            return Ok(holds.then_some(only.mistake));
        }
    }
    Ok(None)
}

fn holds_on_larger_grids(
    task: &Task,
    mistake: &Mistake,
    contestant: &mut dyn Contestant,
    started: Instant,
) -> io::Result<bool> {
    /// Stop after this long by the clock, if `LEAST_REFUTING` grids have been tried.
    const USUAL_WAIT: Duration = Duration::from_secs(15);
    let mut series = Series::new(task, 1);
    for nth in 0..REFUTING {
        let is_enough = nth >= LEAST_REFUTING;
        if started.elapsed() > if is_enough { USUAL_WAIT } else { LONGEST_WAIT } {
            return Ok(is_enough);
        }
        // Sides of 8 to 24, which are still small enough for a warm run.
        let Some(draft) = series.any(series.legal_size(8 + nth % 17, 8 + nth % 13)) else {
            continue;
        };
        let Ok(case) = task.case(draft)? else { continue };
        if task.is_trivial(&case) {
            continue;
        }
        let answer = task.mistaken_answer(mistake, &case.input).unwrap_or_default();
        let run = contestant.run_expecting(&case.input, &|output| same_answer(output, &answer))?;
        if !run.says(&answer) {
            return Ok(false);
        }
    }
    Ok(true)
}
