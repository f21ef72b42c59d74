//! The cases of a problem whose format is free, so that only its generator can make inputs.
//!
//! A generator may write megabytes, so inputs are made a few at a time, as programs need them.

use std::io;
use std::ops::{ControlFlow, Range};

use grid_core::{Rng, Size};
use grid_task::{Case, Dropped, Seen, Series, Task};
use itertools::Itertools;

use super::extra_cases::{MOST_CASES, Supply};
use crate::{Extras, Plan, parallel};

/// The most rows or columns of a small input.
const LONGEST_SMALL_SIDE: usize = 15;
/// Small inputs grow over this many, and then start again. They are made a round at a time.
const ROUND: usize = 30;
/// A round is cut short after this many bytes.
const BATCH_BYTES: usize = 8 << 20;
/// After this many repeated inputs in a row, the generator has no other small ones.
const MOST_REPEATS: usize = 2 * ROUND;
/// One small input may make the solution loop for ever. With this many, it is too slow.
const SMALL_TIME_OUTS: usize = 3;

/// Each program goes on from a clone of its own.
#[derive(Clone)]
pub struct Generated<'a> {
    task: &'a Task,
    plan: Plan,
    /// The size and the seed of each input: the small ones, the large ones, and the extra ones.
    requests: Vec<(Size, u64)>,
    large: Range<usize>,
    pub progress: Progress,
}

/// How far one program has got through the inputs.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    next_request: usize,
    seen: Seen,
    repeats_in_a_row: usize,
    small_time_outs: usize,
    /// Whether small inputs were given up on, because they kept repeating.
    pub kept_repeating: bool,
    /// From this many cells on, the solution is too slow, and is not asked.
    pub too_slow_from: Option<Size>,
    /// The reason for each input that could not be used.
    pub dropped: Vec<Dropped>,
}

impl<'a> Generated<'a> {
    pub(super) fn new(plan: Plan, task: &'a Task) -> Self {
        let mut rng = Rng::new(plan.seed);
        let series = Series::new(task, plan.seed);
        let round = plan.small_cases.clamp(1, ROUND);
        let mut small = |nth: usize| {
            let reach = (LONGEST_SMALL_SIDE * (nth % round + 1)).div_ceil(round);
            let shortest = if nth + 1 == round { reach } else { 1 };
            series.legal_size(rng.index(shortest..=reach), rng.index(shortest..=reach))
        };
        let mut sizes = (0..plan.small_cases).map(&mut small).collect_vec();
        sizes.extend(task.format().free_size.iter().flat_map(|&full| large_sizes(full)));
        let large = plan.small_cases..sizes.len();
        if plan.extras != Extras::None {
            sizes.extend((0..MOST_CASES).map(&mut small));
        }
        // Every language can read such a seed into its plain integer.
        let requests =
            sizes.into_iter().map(|size| (size, rng.index(0..=1 << 30) as u64)).collect();
        Self { task, plan, requests, large, progress: Progress::default() }
    }
}

impl Supply for Generated<'_> {
    fn extras_left(&self) -> Option<usize> {
        let made = self.progress.next_request;
        (made >= self.large.end).then(|| self.requests.len() - made)
    }

    fn next_batch(&mut self) -> io::Result<Option<Vec<Case>>> {
        let progress = &mut self.progress;
        let start = progress.next_request;
        if start == self.requests.len() {
            return Ok(None);
        }
        let is_large = self.large.contains(&start);
        let last = if start < self.large.start { self.large.start } else { self.requests.len() };
        let end = if is_large { start + 1 } else { last.min(start + ROUND) };
        progress.kept_repeating |= progress.repeats_in_a_row >= MOST_REPEATS;
        if progress.kept_repeating && !is_large {
            progress.next_request = last;
            return Ok(Some(Vec::new()));
        }

        let too_slow_from = progress.too_slow_from.map_or(usize::MAX, Size::cells);
        let make_one = |&(size, seed): &(Size, u64)| {
            let draft = self.task.generated(seed, size)?;
            if size.cells() >= too_slow_from {
                return Ok(self
                    .task
                    .keeps_promises(&draft.input)?
                    .map(|()| Case::uncompared(draft)));
            }
            Ok(match self.task.case(draft.clone())? {
                Err(Dropped::TimedOut) => Ok(Case::uncompared(draft)),
                outcome => outcome,
            })
        };
        let mut cases: Vec<Case> = Vec::new();
        parallel::in_order(self.plan.jobs, &self.requests[start..end], make_one, |_, made| {
            let was_too_slow = progress.too_slow_from;
            cases.extend(progress.record(made, is_large));
            let bytes: usize = cases.iter().map(|case| case.input.len() + case.answer.len()).sum();
            if bytes < BATCH_BYTES && progress.too_slow_from == was_too_slow {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        cases.sort_by_key(|case| case.input.len());
        Ok(Some(cases))
    }
}

impl Progress {
    /// Returns the case to run, if there is one.
    fn record(&mut self, made: Result<Case, Dropped>, is_large: bool) -> Option<Case> {
        self.next_request += 1;
        let mut case = made.map_err(|why| self.dropped.push(why)).ok()?;
        let cells = |size: Option<Size>| size.map_or(usize::MAX, Size::cells);
        let is_new_time_out = !case.is_compared && cells(case.size) < cells(self.too_slow_from);
        if is_new_time_out && (is_large || self.small_time_outs + 1 >= SMALL_TIME_OUTS) {
            self.too_slow_from = case.size;
        } else if is_new_time_out {
            self.small_time_outs += 1;
            self.dropped.push(Dropped::TimedOut);
        }
        let is_new = self.seen.insert(&case.input);
        self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
        case.may_be_screened = !is_large;
        // Timing alone says nothing of a small input.
        (is_new && (is_large || case.is_compared)).then_some(case)
    }
}

/// Sizes that double up to `full`, one row, one column, the largest square, and `full` a few times.
fn large_sizes(full: Size) -> Vec<Size> {
    const SEEDS_AT_FULL_SIZE: usize = 4;
    let (rows, cols) = (full.rows(), full.cols());
    let doubling = (1..usize::BITS).map(|halvings| (rows >> halvings, cols >> halvings));
    let doubling = doubling.take_while(|&(rows, cols)| rows.max(cols) > LONGEST_SMALL_SIDE);
    let wanted = doubling.chain([(1, cols), (rows, 1), (rows.min(cols), rows.min(cols))]);
    let sizes = wanted.filter_map(|(rows, cols)| Size::new(rows.max(1), cols.max(1)).ok());
    let sizes = sizes.filter(|&size| size != full).unique().sorted_by_key(|size| size.cells());
    sizes.chain([full; SEEDS_AT_FULL_SIZE]).collect()
}
