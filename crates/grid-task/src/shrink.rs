//! Makes a failing input smaller and plainer, for as long as it still fails.
//!
//! Cuts come first: whole test cases, then lines, rows and columns, from half of them down to
//! one. Cutting alone gets stuck, because a failure often needs several cells to move together,
//! so fresh inputs that are smaller than the best so far are tried as well. Last, numbers and
//! cells are lowered. No input is tried twice, so this ends; the time limits make it end soon.

mod by_size;

use std::io;
use std::iter::successors;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use grid_core::Size;
use itertools::{Itertools, iproduct};

use crate::format::{Cut, ParsedInput, ValueId};
use crate::{Case, Draft, Format, Seen, Series, Task};

/// A larger grid that still fails needs its size, and not a lucky draw.
const MOST_FRESH_CELLS: usize = 100;

/// Up to this many lower values are tried one by one, since symbols have no order to bisect.
const MOST_TRIED_IN_ORDER: u64 = 10;

/// How hard to try.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// No input is tried after this.
    deadline: Instant,
    /// Nor after this much CPU time: the shrinker's own, and what [`Task::meter`] counts.
    pub cpu_time: Duration,
    /// How many fresh inputs to try whenever cutting is stuck.
    pub fresh_inputs: usize,
}

impl Effort {
    /// The usual effort, for a test that starts a process.
    pub fn until(deadline: Instant) -> Self {
        Self { deadline, cpu_time: Duration::MAX, fresh_inputs: 60 }
    }
}

impl Task {
    /// The smallest case found for which `fails` holds, starting from one for which it does.
    /// `fails` sees only legal inputs, and each `true` from it makes that case the best so far.
    /// Without a solution no other input has an answer, so the case stays as it is.
    pub fn shrink(
        &self,
        case: Case,
        effort: Effort,
        fails: &mut dyn FnMut(&Case) -> io::Result<bool>,
    ) -> io::Result<Case> {
        if !self.has_solution() {
            return Ok(case);
        }
        let spent_before = cpu_time_so_far(self);
        let has_time = &|| {
            let spent = cpu_time_so_far(self).saturating_sub(spent_before);
            spent < effort.cpu_time && Instant::now() < effort.deadline
        };
        if self.format().is_free() {
            return by_size::shrink(self, case, has_time, fails);
        }
        let Ok(best) = self.format().read(&case.input) else { return Ok(case) };
        let mut tried = Seen::default();
        tried.insert(&case.input);
        let mut shrinker = Shrinker {
            task: self,
            format: self.format(),
            fails,
            effort,
            has_time,
            series: Series::new(self, 0),
            tried,
            best,
            case,
        };
        loop {
            while shrinker.cut()? || shrinker.start_afresh()? {}
            // Lowering can free a row for cutting, and the other way round.
            while shrinker.lower()? || shrinker.cut()? {
                shrinker.cut()?;
            }
            if !shrinker.start_just_below()? {
                break;
            }
        }
        Ok(shrinker.case)
    }
}

/// Each method returns whether it improved on `best`.
struct Shrinker<'a> {
    task: &'a Task,
    format: &'a Format,
    fails: &'a mut dyn FnMut(&Case) -> io::Result<bool>,
    effort: Effort,
    has_time: &'a dyn Fn() -> bool,
    series: Series<'a>,
    tried: Seen,
    best: ParsedInput,
    /// `best` as text, with its answer.
    case: Case,
}

impl Shrinker<'_> {
    fn cut(&mut self) -> io::Result<bool> {
        let mut improved = self.drop_test_cases()?;
        let extents = self.format.extents(&self.best);
        let longest = extents.iter().map(|&id| self.format.extent(&self.best, id)).max();
        for (length, &id) in iproduct!(halvings(longest.unwrap_or(0) / 2), &extents) {
            improved |= self.cut_runs(id, length)?;
        }
        Ok(improved)
    }

    /// Drops runs of test cases. Where the format needs them, it makes them plain instead.
    fn drop_test_cases(&mut self) -> io::Result<bool> {
        let mut improved = false;
        for length in halvings(self.best.test_cases() / 2) {
            let mut start = 0;
            while start + length <= self.best.test_cases() && (self.has_time)() {
                let run = start..start + length;
                if self.attempt(self.format.without_test_cases(&self.best, run.clone()))? {
                    improved = true;
                } else {
                    improved |= self.attempt(self.format.with_plain_test_cases(&self.best, run))?;
                    start += length;
                }
            }
        }
        Ok(improved)
    }

    /// Removes runs of `length` of whatever the number at `id` counts.
    fn cut_runs(&mut self, id: ValueId, length: usize) -> io::Result<bool> {
        let mut improved = false;
        let mut start = 0;
        while (self.has_time)()
            && let Some(last) = self.format.extent(&self.best, id).checked_sub(length)
            && start <= last
        {
            let choices = if self.format.is_square_side(id) { 3 } else { 1 };
            let mut is_cut = false;
            for first_column in [start, 0, last].into_iter().take(choices) {
                let cut = Cut { range: start..start + length, first_column };
                is_cut = is_cut || self.attempt(self.format.cut(&self.best, id, &cut))?;
            }
            improved |= is_cut;
            start += if is_cut { 0 } else { length };
        }
        Ok(improved)
    }

    /// Tries new inputs that are smaller than the best, the smallest first.
    fn start_afresh(&mut self) -> io::Result<bool> {
        let least = self.series.least_useful_size();
        let sizes = iproduct!(0..8, 0..8)
            .map(|(down, across)| {
                self.series.legal_size(least.rows() + down, least.cols() + across)
            })
            .unique()
            .filter(|size| self.case.size.is_none_or(|best| size.cells() < best.cells()))
            .sorted_by_key(|size| size.cells())
            .collect_vec();
        self.try_fresh(&sizes, self.effort.fresh_inputs)
    }

    /// Tries new inputs with a row or a column less than the best, where a failure is likeliest.
    fn start_just_below(&mut self) -> io::Result<bool> {
        let Some(best) = self.case.size else { return Ok(false) };
        let sizes = [(1, 1), (1, 0), (0, 1)].map(|(fewer_rows, fewer_cols)| {
            self.series.legal_size(best.rows() - fewer_rows, best.cols() - fewer_cols)
        });
        let is_worth_it =
            |size: &Size| size.cells() < best.cells() && size.cells() <= MOST_FRESH_CELLS;
        self.try_fresh(
            &sizes.into_iter().filter(is_worth_it).unique().collect_vec(),
            2 * self.effort.fresh_inputs,
        )
    }

    fn try_fresh(&mut self, sizes: &[Size], count: usize) -> io::Result<bool> {
        let count = if sizes.is_empty() { 0 } else { count };
        for nth in 0..count {
            let draft = self.series.any(sizes[nth * sizes.len() / count]);
            let input = draft.and_then(|draft| self.format.read(&draft.input).ok());
            if self.attempt(input.filter(|input| input.volume() < self.best.volume()))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn lower(&mut self) -> io::Result<bool> {
        let mut improved = false;
        for id in self.format.grid_ids(&self.best) {
            improved |= self.lower_cells(id)?;
        }
        for id in self.format.parameters(&self.best) {
            let index = self.format.index_of(&self.best, id);
            improved |= self
                .lower_index(index, |format, best, lower| format.with_index(best, id, lower))?
                .is_some();
        }
        Ok(improved)
    }

    /// Sets runs of cells to the plainest value, and then single cells to any lower one.
    fn lower_cells(&mut self, id: ValueId) -> io::Result<bool> {
        let mut indices = self.format.cell_indices(&self.best, id);
        let cells = indices.len();
        let runs = halvings(cells).flat_map(|length| {
            (0..cells).step_by(length).map(move |start| start..cells.min(start + length))
        });
        let mut improved = false;
        for run in runs {
            let highest = indices[run.clone()].iter().copied().max().unwrap_or(0);
            let highest = if run.len() == 1 { highest } else { highest.min(1) };
            let lowest = self.lower_index(highest, |format, best, lower| {
                let mut lowered = indices.clone();
                lowered[run.clone()].fill(lower);
                format.with_cell_indices(best, id, &lowered)
            })?;
            if let Some(lowest) = lowest {
                indices[run].fill(lowest);
                improved = true;
            }
        }
        Ok(improved)
    }

    /// Looks for a low index below `index` at which the input still fails, and returns it.
    /// `with_index` makes the input to try from the best so far.
    fn lower_index(
        &mut self,
        index: u64,
        with_index: impl Fn(&Format, &ParsedInput, u64) -> Option<ParsedInput>,
    ) -> io::Result<Option<u64>> {
        let mut lowest = None;
        let mut untried = 0..index;
        while !untried.is_empty() && (self.has_time)() {
            // Index 0 is tried before any bisecting, because most values do not matter.
            let is_in_order = untried.start == 0 || index <= MOST_TRIED_IN_ORDER;
            let next =
                if is_in_order { untried.start } else { untried.start.midpoint(untried.end) };
            if self.attempt(with_index(self.format, &self.best, next))? {
                lowest = Some(next);
                untried.end = next;
            } else {
                untried.start = next + 1;
            }
        }
        Ok(lowest)
    }

    /// Makes `input` the best so far, if it is new, no larger, legal, and fails.
    fn attempt(&mut self, input: Option<ParsedInput>) -> io::Result<bool> {
        let Some(input) = input.filter(|input| input.volume() <= self.best.volume()) else {
            return Ok(false);
        };
        let text = self.format.write(&input);
        if !(self.has_time)() || !self.tried.insert(&text) {
            return Ok(false);
        }
        let Ok(case) = self.task.case(Draft::new("shrunk", text))? else { return Ok(false) };
        let fails = (self.fails)(&case)?;
        if fails {
            self.best = input;
            self.case = case;
        }
        Ok(fails)
    }
}

fn cpu_time_so_far(task: &Task) -> Duration {
    ThreadTime::now().as_duration() + task.meter.total()
}

fn halvings(start: usize) -> impl Iterator<Item = usize> {
    successors(Some(start.max(1)), |&length| (length > 1).then_some(length / 2))
}
