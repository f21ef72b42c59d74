//! Searches for a problem's worst case by hill climbing: change the input a little, and keep the
//! change unless it makes the input easier.

use std::io;

use grid_core::{Rng, Size};

use crate::format::Fullness;
use crate::{Case, Draft, InputShape, Series, Task, Walkthrough};

/// The most that an input has, unless a size is asked for. It is small enough to store, and for a
/// change of a few cells to matter.
const MOST_BYTES: usize = 30_000;

/// What makes one input harder than another. Neither measure depends on the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hardness {
    /// The first number of the answer.
    Answer,
    /// How many steps the task's own solver shows.
    Run,
}

/// A search that has got somewhere. The same seed and number of steps give the same input.
pub struct Climb<'a> {
    task: &'a Task,
    hardness: Hardness,
    rng: Rng,
    /// The hardest case so far.
    pub best: Case,
    score: f64,
    most_bytes: usize,
}

impl Task {
    /// Starts from the hardest of the task's shapes at this size. Trying them all can take long, so
    /// `on_best` is told of each case that is the best so far.
    ///
    /// Without a size, the input keeps within 30 KB, if any does.
    ///
    /// # Errors
    /// If no shape has a legal input, or one of the task's programs cannot be run.
    pub fn climb(
        &self,
        hardness: Hardness,
        size: Option<Size>,
        seed: u64,
        mut on_best: impl FnMut(&Case),
    ) -> io::Result<Climb<'_>> {
        if hardness == Hardness::Run && self.solvers().is_empty() {
            return Err(io::Error::other(
                "the solution is a program whose steps cannot be counted",
            ));
        }
        let most_bytes = if size.is_some() { usize::MAX } else { MOST_BYTES };
        let size_with_full_lists = size.or_else(|| self.size_to_climb(Fullness::AtTheLimits));
        let size = size_with_full_lists.or_else(|| self.size_to_climb(Fullness::Small));
        let size = size.unwrap_or(self.format().smallest());
        let nearest = Some(self.nearest_size(size));
        // A generator may write another size than it was asked for.
        let rank =
            |case: &Case, score| (case.input.len() <= most_bytes, case.size == nearest, score);

        let mut start: Option<(Case, f64)> = None;
        for shape in self.shapes().into_iter().filter(|shape| shape.is_one_legal_test_case()) {
            let case = if size_with_full_lists.is_some() {
                self.fullest_case(shape, size, seed)?
            } else {
                let draft = Series::new(self, seed).paint(shape, size, Fullness::Small);
                let Some(draft) = draft else { continue };
                self.case(draft)?
            };
            let Ok(case) = case else { continue };
            let score = self.score(&case, hardness)?;
            if start
                .as_ref()
                .is_none_or(|(best, its_score)| rank(&case, score) > rank(best, *its_score))
            {
                on_best(&case);
                start = Some((case, score));
            }
        }
        let (best, score) =
            start.ok_or_else(|| io::Error::other(format!("found no legal input of {size}")))?;
        let most_bytes = most_bytes.max(best.input.len());
        Ok(Climb { task: self, hardness, rng: Rng::new(seed), best, score, most_bytes })
    }

    /// About the largest size at which an input has at most [`MOST_BYTES`]. `None` if even the
    /// smallest grid is too much, as with a list of 100,000 queries.
    fn size_to_climb(&self, fullness: Fullness) -> Option<Size> {
        // The last value usually has the most digits, so this shape gives the longest input.
        let fits = |series: &mut Series<'_>, size| {
            let draft = series.paint(InputShape::UNIFORM_LAST, size, fullness);
            draft.is_none_or(|draft| draft.input.len() <= MOST_BYTES)
        };
        if !fits(&mut Series::new(self, 0), self.format().smallest()) {
            return None;
        }
        let mut series = Series::new(self, 0);
        let mut size = self.format().largest();
        while size != self.format().smallest() && !fits(&mut series, size) {
            size = series.legal_size(size.rows() * 9 / 10, size.cols() * 9 / 10);
        }
        Some(size)
    }

    #[expect(clippy::cast_precision_loss, reason = "no run has 2^53 steps")]
    fn score(&self, case: &Case, hardness: Hardness) -> io::Result<f64> {
        if hardness == Hardness::Answer {
            return Ok(case.numbers().next().unwrap_or(f64::MIN));
        }
        let steps = self.steps_by(self.solvers()[0], &case.input[..]).map_err(io::Error::other)?;
        Ok(match steps.value {
            Walkthrough::Trace(story) => story.steps as f64,
            Walkthrough::Frames(recording) => recording.count as f64,
        })
    }
}

impl Climb<'_> {
    /// Tries one change. One that is just as hard is kept too, because it may lead to a harder one.
    pub fn step(&mut self) -> io::Result<()> {
        let format = self.task.format();
        let input = format.read(&self.best.input).ok();
        let changed = input.and_then(|input| format.mutated(&input, &mut self.rng));
        let changed = changed.map(|input| format.write(&input));
        let Some(changed) = changed
            .filter(|changed| *changed != self.best.input && changed.len() <= self.most_bytes)
        else {
            return Ok(());
        };
        let Ok(case) = self.task.case(Draft::new("hardest", changed))? else { return Ok(()) };
        let score = self.task.score(&case, self.hardness)?;
        if score >= self.score {
            self.best = case;
            self.score = score;
        }
        Ok(())
    }

    /// The best case's first number or number of steps. `None` if its answer has no number.
    pub fn score(&self) -> Option<f64> {
        Some(self.score).filter(|&score| score > f64::MIN)
    }
}
