//! Makes a failing grid smaller and plainer, for as long as it still fails the same way.
//!
//! Cuts come first, from half the grid down to single lines. Cutting alone gets stuck, because
//! a failure often needs several cells to move together, so fresh grids that are smaller than
//! the best so far are tried as well. Last, cells are lowered. Every step makes the grid smaller
//! or its sum lower, so this ends; the deadline makes it end soon.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::iter::successors;
use std::ops::Range;
use std::time::Instant;

use grid_core::{Grid, Problem, Size};
use itertools::{Itertools, iproduct};

use crate::small_grids::SmallGrids;
use crate::{Case, Contestant, Failure, Progress, Run};

/// Fresh grids that the program is tried on, and how many are searched for them when a
/// known mistake tells which are worth a run.
const FRESH_RUNS: usize = 40;
const FRESH_SEARCHED: usize = 4000;

pub fn shrink(
    problem: &Problem,
    failure: &mut Failure,
    contestant: &mut dyn Contestant,
    progress: &mut dyn FnMut(Progress<'_>),
    deadline: Instant,
) -> io::Result<()> {
    let (random, hasher, tried) = (SmallGrids::new(problem, 0), RandomState::new(), HashSet::new());
    let mut shrinker =
        Shrinker { problem, failure, contestant, progress, deadline, random, hasher, tried };
    (shrinker.progress)(Progress::Shrinking(&shrinker.failure.case));
    while shrinker.cut()? || shrinker.start_afresh()? {}
    while shrinker.lower()? | shrinker.cut()? {}
    Ok(())
}

struct Shrinker<'a> {
    problem: &'a Problem,
    /// The best so far.
    failure: &'a mut Failure,
    contestant: &'a mut dyn Contestant,
    progress: &'a mut dyn FnMut(Progress<'_>),
    deadline: Instant,
    random: SmallGrids<'a>,
    hasher: RandomState,
    tried: HashSet<u64>,
}

impl Shrinker<'_> {
    fn best(&self) -> &Grid<i32> {
        &self.failure.case.cells
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// Removes runs of rows and of columns. Returns whether any could go.
    fn cut(&mut self) -> io::Result<bool> {
        let before = self.best().size();
        for length in halvings(before.rows().max(before.cols()) / 2) {
            for of_rows in [true, false] {
                let mut start = 0;
                loop {
                    let size = self.best().size();
                    if start + length > if of_rows { size.rows() } else { size.cols() }
                        || !self.has_time()
                    {
                        break;
                    }
                    let lines = start..start + length;
                    let (rows, cols) = if of_rows { (lines, 0..0) } else { (0..0, lines) };
                    if !self.attempt(without(self.best(), rows, cols))? {
                        start += length;
                    }
                }
            }
        }
        Ok(self.best().size() != before)
    }

    /// Tries new grids with fewer cells, smallest first. Returns whether one fails.
    fn start_afresh(&mut self) -> io::Result<bool> {
        let least = self.random.least_useful_side();
        let sizes = iproduct!(least..least + 8, least..least + 8)
            .flat_map(|(rows, cols)| Size::new(rows, cols))
            .filter(|size| size.cells() < self.best().size().cells())
            .sorted_by_key(|size| size.cells())
            .collect_vec();
        if sizes.is_empty() {
            return Ok(false);
        }
        let searched = if self.failure.mistake.is_some() { FRESH_SEARCHED } else { FRESH_RUNS };
        for nth in 0..searched {
            let (_, cells) = self.random.any(sizes[nth * sizes.len() / searched]);
            if self.attempt(Some(cells))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Sets runs of cells to the lowest value, and then single cells to any lower one.
    fn lower(&mut self) -> io::Result<bool> {
        let (size, lowest) = (self.best().size(), *self.problem.limits.values.start());
        let positions = size.positions().collect_vec();
        let mut changed = false;
        for run in halvings(size.cells()).flat_map(|length| positions.chunks(length)) {
            let highest = if let [at] = run { self.best()[*at] - 1 } else { lowest };
            for value in (lowest..=highest).take(10) {
                if !self.has_time() || run.iter().all(|&at| self.best()[at] == value) {
                    break;
                }
                let mut cells = self.best().clone();
                for &at in run {
                    cells[at] = value;
                }
                if self.attempt(Some(cells))? {
                    changed = true;
                    break;
                }
            }
        }
        Ok(changed)
    }

    /// Makes `cells` the best so far, if it is legal and fails the same way.
    fn attempt(&mut self, cells: Option<Grid<i32>>) -> io::Result<bool> {
        let Some(cells) = cells.map(|cells| self.random.legal(cells)) else { return Ok(false) };
        if !self.has_time()
            || !self.problem.limits.allows(&cells)
            || !self.tried.insert(self.hasher.hash_one(&cells))
        {
            return Ok(false);
        }
        let case = Case::new(self.problem, "shrunk", cells);
        // A diagnosed program is very likely right wherever its mistake is, which saves the run.
        let is_small = case.cells.size().cells() <= 1000;
        if self
            .failure
            .mistake
            .is_some_and(|mistake| is_small && (mistake.solve)(&case.cells) == case.expected)
        {
            return Ok(false);
        }
        let run = self.contestant.run(&case.input)?;
        let fails_alike = run.verdict(case.expected) == self.failure.verdict
            && symptom(&run) == symptom(&self.failure.run);
        if fails_alike {
            (self.progress)(Progress::Shrinking(&case));
            (self.failure.case, self.failure.run) = (case, run);
        }
        Ok(fails_alike)
    }
}

/// What tells one bug from another: how the program ended, and whether it printed one token.
fn symptom(run: &Run) -> (Option<&str>, usize) {
    (run.crash.as_deref(), run.output.split_ascii_whitespace().take(2).count())
}

fn halvings(start: usize) -> impl Iterator<Item = usize> {
    successors(Some(start.max(1)), |&length| (length > 1).then_some(length / 2))
}

fn without(cells: &Grid<i32>, rows: Range<usize>, cols: Range<usize>) -> Option<Grid<i32>> {
    let size =
        Size::new(cells.size().rows() - rows.len(), cells.size().cols() - cols.len()).ok()?;
    let past =
        |line: usize, gap: &Range<usize>| if line < gap.start { line } else { line + gap.len() };
    Some(Grid::from_fn(size, |(row, col)| cells[(past(row, &rows), past(col, &cols))]))
}
