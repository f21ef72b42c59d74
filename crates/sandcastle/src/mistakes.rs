//! Solvers that are wrong in ways that people's programs often are.

use grid_core::{Grid, Mistake, Position, ScanError, Scanner, Traceable};

use crate::{Castle, reference};

pub const ALL: &[Mistake] = &[
    Mistake::new(
        "same-wave",
        "letting a fallen cell count as empty within the same wave",
        |input, _| waves(input, |_, now, at| empty(now, now.size().neighbours8(at)) >= now[at]),
    ),
    Mistake::new("strictly-more", "using > where the rule has >=", |input, _| {
        waves(input, |before, _, at| empty(before, before.size().neighbours8(at)) > before[at])
    }),
    Mistake::new("four-neighbours", "looking at 4 neighbours instead of 8", |input, _| {
        waves(input, |before, _, at| empty(before, before.size().neighbours4(at)) >= before[at])
    }),
    Mistake::new("last-wave", "counting the last wave, in which nothing falls", |input, _| {
        Ok((reference::solve(&Castle::scan(input)?) + 1).to_string())
    }),
    Mistake::new("never-zero", "counting a wave when nothing ever falls", |input, _| {
        Ok(reference::solve(&Castle::scan(input)?).max(1).to_string())
    }),
];

/// Counts waves. `falls` sees the grid as it was before the wave, and as it is during the scan.
fn waves(
    input: &mut Scanner<'_>,
    falls: fn(&Grid<i32>, &Grid<i32>, Position) -> bool,
) -> Result<String, ScanError> {
    let mut now = Castle::scan(input)?.cells();
    let mut waves = 0;
    loop {
        let before = now.clone();
        for at in before.size().positions() {
            if now[at] != 0 && falls(&before, &now, at) {
                now[at] = 0;
            }
        }
        if now == before {
            return Ok(waves.to_string());
        }
        waves += 1;
    }
}

fn empty(sand: &Grid<i32>, neighbours: impl Iterator<Item = Position>) -> i32 {
    neighbours.map(|near| i32::from(sand[near] == 0)).sum()
}
