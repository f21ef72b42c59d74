//! Solvers that are wrong in ways that people's programs often are.

use std::iter::successors;

use grid_core::{Direction, Grid, Mistake, Position, ScanError, Scanner, Traceable};

use crate::Tray;
use crate::reference::{self, outside_air};

pub const ALL: &[Mistake] = &[
    Mistake::new("holes-as-air", "treating sealed holes as outside air", |input, _| {
        hours(input, 2, |hour, at| hour.before[at] == 0)
    }),
    Mistake::new(
        "melts-during-scan",
        "letting a melted cell count as air within the same hour",
        |input, _| hours(input, 2, |hour, at| hour.air[at] || hour.now[at] != hour.before[at]),
    ),
    Mistake::new("late-hole", "letting air into an opened hole an hour late", |input, _| {
        hours(input, 2, |hour, at| hour.earlier_air[at] || hour.before[at] != hour.start[at])
    }),
    Mistake::new(
        "one-side",
        "melting cheese with air on 1 side, the rule of problem 2636",
        |input, _| hours(input, 1, |hour, at| hour.air[at]),
    ),
    Mistake::new(
        "straight-lines",
        "taking a cell for a hole when cheese lies along all four straight lines from it",
        |input, _| hours(input, 2, |hour, at| sees_an_edge(&hour.before, at)),
    ),
    Mistake::new("never-zero", "counting an hour when there is no cheese", |input, _| {
        Ok(reference::solve(&Tray::scan(input)?).max(1).to_string())
    }),
];

/// Whether some straight line from a cell, which includes that cell, has no cheese on it.
fn sees_an_edge(cheese: &Grid<i32>, from: Position) -> bool {
    Direction::ALL.into_iter().any(|direction| {
        successors(Some(from), |&at| cheese.size().step(at, direction)).all(|at| cheese[at] == 0)
    })
}

/// All that a program might take for the air during an hour.
struct Hour<'a> {
    start: &'a Grid<i32>,
    /// The cheese before this hour, and as it is during the scan.
    before: Grid<i32>,
    now: Grid<i32>,
    /// The true outside air of this hour, and of the last.
    air: Grid<bool>,
    earlier_air: Grid<bool>,
}

/// Counts hours, melting cheese with at least `sides` sides on what `is_air` takes for air.
fn hours(
    input: &mut Scanner<'_>,
    sides: usize,
    is_air: fn(&Hour<'_>, Position) -> bool,
) -> Result<String, ScanError> {
    let start = &Tray::scan(input)?.cells();
    let size = start.size();
    let air = outside_air(start);
    let mut hour =
        Hour { start, before: start.clone(), now: start.clone(), earlier_air: air.clone(), air };
    let mut hours = 0;
    while hour.now.cells().contains(&1) {
        for at in size.positions() {
            if 4 - size.neighbours4(at).filter(|&near| !is_air(&hour, near)).count() >= sides {
                hour.now[at] = 0;
            }
        }
        hour.before = hour.now.clone();
        hour.earlier_air = std::mem::replace(&mut hour.air, outside_air(&hour.now));
        hours += 1;
    }
    Ok(hours.to_string())
}
