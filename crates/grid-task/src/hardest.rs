//! Searches for a problem's worst case by hill climbing: change the input a little, and keep the
//! change unless it makes the input easier.

use std::io;

use grid_core::{Method, Rng, Size};

use crate::format::Fullness;
use crate::{Case, Draft, Series, Shape, Steps, Task};

/// What makes one input harder than another. Neither measure depends on the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    best: Case,
    score: f64,
}

impl Task {
    /// Starts from the hardest of the task's shapes at this size.
    ///
    /// Without a size, it takes the largest at which an input has at most 30 KB. A change of a few
    /// cells makes little difference to a larger one.
    ///
    /// # Errors
    /// If no shape has a legal input, or one of the task's programs cannot be run.
    pub fn climb(
        &self,
        hardness: Hardness,
        size: Option<Size>,
        seed: u64,
    ) -> io::Result<Climb<'_>> {
        if hardness == Hardness::Run && !self.has_steps() {
            return Err(io::Error::other(
                "the solution is a program whose steps cannot be counted",
            ));
        }
        let size = size.unwrap_or_else(|| self.size_to_climb());
        let mut start: Option<(Case, f64)> = None;
        for shape in self.shapes().into_iter().filter(|shape| shape.is_one_legal_test_case()) {
            let Ok(case) = self.fullest_case(shape, size, seed)? else { continue };
            let score = self.score(&case, hardness)?;
            if start.as_ref().is_none_or(|&(_, best)| score > best) {
                start = Some((case, score));
            }
        }
        let (best, score) =
            start.ok_or_else(|| io::Error::other(format!("found no legal input of {size}")))?;
        Ok(Climb { task: self, hardness, rng: Rng::new(seed), best, score })
    }

    fn size_to_climb(&self) -> Size {
        /// Small enough to store, and for a change of a few cells to matter.
        const MOST_BYTES: usize = 30_000;
        let mut series = Series::new(self, 0);
        let mut size = self.format.largest();
        loop {
            // The last value usually has the most digits, so this shape gives the longest input.
            let draft = series.paint(Shape::UNIFORM_LAST, size, Fullness::AtTheLimits);
            let smaller = series.legal_size(size.rows() * 9 / 10, size.cols() * 9 / 10);
            if smaller == size || draft.is_none_or(|draft| draft.input.len() <= MOST_BYTES) {
                return size;
            }
            size = smaller;
        }
    }

    #[expect(clippy::cast_precision_loss, reason = "no run has 2^53 steps")]
    fn score(&self, case: &Case, hardness: Hardness) -> io::Result<f64> {
        if hardness == Hardness::Answer {
            return Ok(case.numbers().next().unwrap_or(f64::MIN));
        }
        Ok(match self.steps_by(Method::Solver, &case.input).map_err(io::Error::other)? {
            Steps::Trace(story) => story.steps() as f64,
            Steps::Frames(recording) => recording.count as f64,
        })
    }
}

impl Climb<'_> {
    /// Tries one change. One that is just as hard is kept too, because it may lead to a harder one.
    ///
    /// # Errors
    /// If one of the task's programs cannot be run.
    pub fn step(&mut self) -> io::Result<()> {
        let format = &self.task.format;
        let input = format.read(&self.best.input).ok();
        let changed = input.and_then(|input| format.mutated(&input, &mut self.rng));
        let changed = changed.map(|input| format.write(&input));
        let Some(changed) = changed.filter(|changed| *changed != self.best.input) else {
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

    /// The hardest case so far.
    pub fn best(&self) -> &Case {
        &self.best
    }

    /// Its answer's first number or its number of steps. `None` if its answer has no number.
    pub fn score(&self) -> Option<f64> {
        Some(self.score).filter(|&score| score > f64::MIN)
    }
}
