//! Which inputs a program is tried on: only legal ones, smallest first.

mod admission;
pub mod extra_cases;
pub mod generated;
mod large_cases;
mod oracle;
pub mod schedule;
mod small_cases;
pub mod trust_in_solution;

use std::io;
use std::num::NonZeroUsize;

use grid_core::{Size, printable};
use grid_task::{Case, Draft, Dropped, InputShape, Ruling, Seen, Series, Task};

use extra_cases::Supply;
use generated::Generated;
use trust_in_solution::start_of;

/// The choice of cases. The same plan always gives the same ones.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Varies all that is random.
    pub seed: u64,
    /// How many small random inputs there are, beside the samples, edge cases and large inputs.
    pub small_cases: usize,
    /// How many inputs are validated and solved at once. The cases do not depend on it.
    pub jobs: NonZeroUsize,
    /// Whether the hard shapes and the stored hard inputs follow the large inputs.
    pub has_hard_cases: bool,
    /// Whether the inputs in which nothing happens come last, or not at all.
    pub has_trivial_cases: bool,
    /// How many more small inputs follow the large ones.
    pub extras: Extras,
}

/// How many extra small cases a program gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extras {
    /// None.
    None,
    /// As many as it can run in a few seconds.
    ForAWhile,
    /// All, however slow it is.
    All,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            seed: 1,
            small_cases: 150,
            jobs: NonZeroUsize::MIN,
            has_hard_cases: true,
            has_trivial_cases: true,
            extras: Extras::ForAWhile,
        }
    }
}

/// The cases of a plan.
#[derive(Clone, Debug, Default)]
pub struct Suite {
    /// In the order in which to run them.
    pub cases: Vec<Case>,
    /// The reason for each generated input that was dropped.
    pub dropped: Vec<Dropped>,
    /// Why a pass may prove little, or a failure may be the solution's. Safe to print.
    pub warnings: Vec<String>,
}

impl Plan {
    /// The samples, the edge cases, the small random inputs, every shape at full size, and
    /// the hard cases. The trivial ones among them all come last. A task without a solution has only its samples.
    ///
    /// # Errors
    /// If the solution fails a sample, too few inputs are legal, or a program cannot be run.
    pub fn suite(self, task: &Task) -> io::Result<Suite> {
        let mut planner = Planner::with_small_cases(Self { extras: Extras::None, ..self }, task)?;
        if let Some(mut generated) = planner.generated.take() {
            while let Some(cases) = generated.next_batch()? {
                planner.suite.cases.extend(cases.into_iter().filter(|case| case.is_compared));
            }
            planner.suite.dropped.extend(generated.progress.dropped);
            planner.suite.warnings.extend(generated.progress.too_slow_from.map(|size| {
                format!("the solution is too slow from {size} on, so such inputs are left out")
            }));
        }
        planner.finish()
    }
}

struct Planner<'a> {
    task: &'a Task,
    plan: Plan,
    series: Series<'a>,
    seen: Seen,
    suite: Suite,
    /// Where the format is free: the cases that follow those of the suite.
    generated: Option<Generated<'a>>,
}

impl<'a> Planner<'a> {
    fn with_small_cases(plan: Plan, task: &'a Task) -> io::Result<Self> {
        let mut planner = Planner {
            task,
            plan,
            series: Series::new(task, plan.seed),
            seen: Seen::default(),
            suite: Suite::default(),
            generated: None,
        };
        planner.samples()?;
        if task.format().is_free() {
            planner.first_generated_cases()?;
        } else if task.has_solution() {
            planner.try_generator()?;
            let first_generated = planner.suite.cases.len();
            planner.edge_cases()?;
            planner.small_cases(plan.small_cases)?;
            planner.several_cases()?;
            for case in &mut planner.suite.cases[first_generated..] {
                case.may_be_screened = true;
            }
        }
        Ok(planner)
    }

    fn finish(mut self) -> io::Result<Suite> {
        let task = self.task;
        if task.has_solution() {
            let mut size = task.format().largest();
            // Without limits, nobody knows how large a legal input may be.
            if !task.format().is_free() {
                size = self.large_cases()?;
            }
            if self.plan.has_hard_cases {
                self.hard_cases(size)?;
            }
            self.suite.warnings.extend(trust_in_solution::of_answers(task, &self.suite.cases)?);
        }
        self.suite.cases.retain(|case| self.plan.has_trivial_cases || !task.is_trivial(case));
        self.suite.cases.sort_by_key(|case| task.is_trivial(case));
        Ok(self.suite)
    }

    fn samples(&mut self) -> io::Result<()> {
        for sample in &self.task.samples {
            let name = printable(sample.name.as_bytes());
            let refusal = |why: String| io::Error::other(format!("sample {name}: {why}"));
            let draft = Draft::new(&sample.name, sample.input.clone());
            let case = self.task.case(draft)?.map_err(|dropped| refusal(dropped.to_string()))?;
            if let Some(answer) = &sample.answer {
                require_agreement(&case, answer)?.map_err(refusal)?;
            }
            self.seen.insert(&case.input);
            self.suite.cases.push(case);
        }
        Ok(())
    }

    /// Fails if none of the generator's inputs can be used. Without this test, our own random
    /// inputs would hide a broken generator.
    fn try_generator(&mut self) -> io::Result<()> {
        /// A generator with no usable input in this many tries counts as broken.
        const TRIES: usize = 20;
        let useful = self.series.least_useful_size();
        let size = self.series.legal_size(useful.rows() + 3, useful.cols() + 3);
        let request = (InputShape::GENERATED, size);
        if self.task.generator.is_some() && self.draw_for(vec![request], TRIES)? > 0 {
            return Err(self.too_few(&format!("none of the generator's {TRIES} inputs was used")));
        }
        Ok(())
    }

    /// Requests one input of random noise, and one from the generator if there is one.
    fn of_any_shape(&self, name: &'static str, size: Size) -> Vec<(InputShape, Size)> {
        let generated = self.task.generator.is_some().then_some(InputShape::GENERATED);
        let shapes = [InputShape::RANDOM].into_iter().chain(generated);
        shapes.map(|shape| (shape.renamed(name), size)).collect()
    }
}

/// Checks the solution's answer against the answer that is `stored` with a sample.
fn require_agreement(case: &Case, stored: &[u8]) -> io::Result<Result<(), String>> {
    let mut as_stored = case.clone();
    as_stored.answer = stored.into();
    Ok(match as_stored.judge(&case.answer)? {
        Ruling::Right => Ok(()),
        Ruling::Rejected(why) => {
            Err(format!("the checker rejects the solution's answer: {}", printable(why.as_bytes())))
        }
        Ruling::WrongLines => {
            Err("the solution breaks its lines elsewhere than the sample; mend one of them"
                .to_owned())
        }
        Ruling::Wrong => Err(format!(
            "the solution answers `{}`, but the sample says `{}`; mend one of them",
            start_of(&case.answer),
            start_of(stored)
        )),
    })
}
