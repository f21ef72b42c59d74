//! Names the known mistake that a program makes, or stays silent.
//!
//! A mistake is named only if the program gives its answer on every grid tried, and many
//! of those are grids on which that answer is wrong. One disagreement rules it out.

use std::io;
use std::time::Instant;

use grid_core::{Mistake, Problem};
use itertools::Itertools;

use crate::small_grids::SmallGrids;
use crate::{Case, Contestant};

/// Grids of any kind, and then grids on which a suspected mistake shows.
const GENERAL: usize = 20;
const TELLING: usize = 12;
/// How many grids are searched for those.
const SEARCHED: usize = 3000;

pub fn diagnose(
    problem: &Problem,
    contestant: &mut dyn Contestant,
    deadline: Instant,
) -> io::Result<Option<&'static Mistake>> {
    let mut random = SmallGrids::new(problem, 0);
    // Each suspect, with the number of its wrong answers that the program has shared.
    let mut suspects = problem.mistakes.iter().map(|mistake| (mistake, 0)).collect_vec();
    for nth in 0..SEARCHED {
        if suspects.is_empty() || Instant::now() > deadline {
            break;
        }
        let case = Case::new(problem, "", random.nth_of(nth % GENERAL, GENERAL).1);
        let answers =
            suspects.iter().map(|(mistake, _)| (mistake.solve)(&case.cells)).collect_vec();
        if nth >= GENERAL && answers.iter().all(|&answer| answer == case.expected) {
            continue;
        }
        let run = contestant.run(&case.input)?;
        let agreeing = suspects.into_iter().zip(answers).filter(|&(_, answer)| run.says(answer));
        suspects = agreeing
            .map(|((mistake, shared), answer)| {
                (mistake, shared + usize::from(answer != case.expected))
            })
            .collect();
        if let ([(mistake, TELLING..)], GENERAL..) = (&suspects[..], nth) {
            return Ok(Some(mistake));
        }
    }
    Ok(None)
}
