//! Which inputs a program is tried on: only legal ones, smallest first.

mod admission;
pub mod extra_cases;
mod oracle;
pub mod trust_in_solution;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use grid_core::{Size, printable};
use grid_task::{Case, Draft, Dropped, Series, Shape, Task, Variety, same_answer};
use itertools::{Itertools, iproduct};

use crate::parallel;
use admission::Admission;
use trust_in_solution::start_of;

/// The choice of cases. The same plan always gives the same ones.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// Varies all that is random.
    pub seed: u64,
    /// How many small random inputs there are, beside the samples, edge cases and large inputs.
    pub small_cases: usize,
    /// How many inputs are validated and solved at once. The cases do not depend on it.
    pub jobs: NonZeroUsize,
    /// Whether the hard shapes and the stored hard inputs follow the large inputs.
    pub has_hard_cases: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self { seed: 1, small_cases: 150, jobs: NonZeroUsize::MIN, has_hard_cases: true }
    }
}

/// The cases of a plan.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Suite {
    /// In the order in which to run them.
    pub cases: Vec<Case>,
    /// The reason for each generated input that was dropped.
    pub dropped: Vec<Dropped>,
    /// The size of the large cases, if none was legal at full size.
    pub reduced_size: Option<Size>,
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
        let mut planner = Planner {
            task,
            jobs: self.jobs,
            series: Series::new(task, self.seed),
            hasher: RandomState::new(),
            seen: HashSet::new(),
            suite: Suite::default(),
            smallest_crash: None,
        };
        planner.samples()?;
        if task.has_solution() {
            planner.try_generator()?;
            planner.edge_cases()?;
            let first_random = planner.suite.cases.len();
            planner.small_cases(self.small_cases)?;
            planner.several_cases()?;
            for case in &mut planner.suite.cases[first_random..] {
                case.may_be_screened = true;
            }
            planner.large_cases()?;
            if self.has_hard_cases {
                planner.hard_cases(self.seed)?;
            }
            planner
                .suite
                .warnings
                .extend(trust_in_solution::of_answers(task, &planner.suite.cases)?);
            planner.suite.warnings.extend(planner.crash());
        }
        planner.suite.cases.sort_by_key(|case| task.is_trivial(case));
        Ok(planner.suite)
    }
}

struct Planner<'a> {
    task: &'a Task,
    jobs: NonZeroUsize,
    series: Series<'a>,
    hasher: RandomState,
    seen: HashSet<u64>,
    suite: Suite,
    /// The shortest input on which the solution has crashed.
    smallest_crash: Option<Vec<u8>>,
}

impl Planner<'_> {
    fn samples(&mut self) -> io::Result<()> {
        for sample in &self.task.samples {
            let refusal = |why: String| {
                let name = printable(sample.name.as_bytes());
                io::Error::other(format!(
                    "sample {name}: {why}{}",
                    trust_in_solution::hint(self.task, &sample.input)
                ))
            };
            let draft = Draft::new(&sample.name, sample.input.clone());
            let case = self.task.case(draft)?.map_err(|dropped| refusal(dropped.to_string()))?;
            if let Some(answer) = &sample.answer {
                require_agreement(&case, answer)?.map_err(refusal)?;
            }
            self.seen.insert(self.hasher.hash_one(&case.input));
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
        let request = Wanted { name: Shape::GENERATED.name, shape: Shape::GENERATED, size };
        if self.task.has_generator() && self.draw_for(vec![request], TRIES)? > 0 {
            return Err(self.too_few(&format!("none of the generator's {TRIES} inputs was used")));
        }
        Ok(())
    }

    /// Requests one input of random noise, and one from the generator if there is one.
    fn of_any_shape(&self, name: &'static str, size: Size) -> Vec<Wanted> {
        let generated = self.task.has_generator().then_some(Shape::GENERATED);
        let shapes = [Shape::RANDOM].into_iter().chain(generated);
        shapes.map(|shape| Wanted { name, shape, size }).collect()
    }

    fn edge_cases(&mut self) -> io::Result<()> {
        let least = self.task.format.smallest();
        let useful = self.series.least_useful_size();
        let grown = |size: Size, down: usize, across: usize| {
            self.series.legal_size(size.rows() + down, size.cols() + across)
        };
        let thin = [(least, 6), (useful, 5)].into_iter();
        let thin = thin.flat_map(|(size, more)| [grown(size, 0, more), grown(size, more, 0)]);
        let edges = [least, least, least, grown(least, 1, 1)].into_iter().chain(thin);
        let uniform =
            iproduct!([useful, grown(useful, 3, 3)], [Shape::UNIFORM, Shape::UNIFORM_LAST]);
        let requests = edges
            .flat_map(|size| self.of_any_shape("edge", size))
            .chain(uniform.map(|(size, shape)| Wanted { name: "uniform", shape, size }));
        self.draw_for(requests.collect(), 10)?;
        let telling = self.series.telling_values();
        self.keep(telling).map(drop)
    }

    fn small_cases(&mut self, wanted: usize) -> io::Result<()> {
        /// Give up if fewer than one input in this many is legal: the search would take too long.
        const WORST_ODDS: usize = 40;
        /// How many inputs are generated and solved together, so that all jobs have work.
        const BATCH: usize = 50;
        /// A legal input is set aside if its answer is too common. Stop looking for other answers
        /// after setting aside this many for each case wanted.
        const MOST_SET_ASIDE: usize = 8;
        let mut variety = Variety::default();
        let mut chosen = Vec::new();
        let mut set_aside = Vec::new();
        let mut repeats = 0;
        let mut drawn = 0;
        let first = self.suite.cases.len();
        while chosen.len() < wanted
            && set_aside.len() < MOST_SET_ASIDE * wanted
            && drawn < WORST_ODDS * (chosen.len() + set_aside.len() + 5)
        {
            let batch = drawn..drawn + BATCH.min(wanted - chosen.len());
            drawn = batch.end;
            let drafts = batch.filter_map(|nth| self.series.small(nth % wanted, wanted)).collect();
            let seen = self.suite.cases.len();
            let admissions = self.keep(drafts)?;
            repeats +=
                admissions.iter().filter(|&&admission| admission == Admission::Duplicate).count();
            for case in self.suite.cases[seen..].iter().cloned() {
                if variety.admit(&case) { chosen.push(case) } else { set_aside.push(case) }
            }
        }
        self.suite.cases.truncate(first);
        self.suite.cases.extend(chosen.into_iter().chain(set_aside).take(wanted));
        let kept = self.suite.cases.len() - first;
        // A tiny problem may simply have no more inputs; then most draws were repeats.
        if kept < wanted && (2 * repeats < drawn || self.suite.cases.is_empty()) {
            return Err(self.too_few(&format!("only {kept} of {drawn} small inputs were legal")));
        }
        Ok(())
    }

    /// Adds inputs of several test cases, to catch a program that does not reset its state.
    fn several_cases(&mut self) -> io::Result<()> {
        const COUNTS: [usize; 5] = [2, 2, 3, 5, 10];
        /// Enough to catch such a program, which fails on most of them.
        const WANTED: usize = 30;
        if !self.task.format.allows_several_cases() {
            return Ok(());
        }
        let singles = self.suite.cases.iter().map(|case| case.input.clone()).collect_vec();
        let mut singles = singles.into_iter().rev().cycle();
        let dropped_before = self.suite.dropped.len();
        let mut kept = 0;
        for round in 0..2 * WANTED {
            // If most random test cases break a promise, an input with several of them is almost
            // never legal. So the later rounds join test cases that are known to be legal.
            let draft = |count| {
                if round < WANTED {
                    return self.series.several(count);
                }
                let joined = self.task.format.joined(&singles.by_ref().take(count).collect_vec());
                Some(Draft::new("several-cases", joined?))
            };
            let drafts = COUNTS.into_iter().filter_map(draft).collect();
            kept += self
                .keep(drafts)?
                .iter()
                .filter(|&&admission| admission == Admission::Kept)
                .count();
            if kept >= WANTED {
                break;
            }
        }
        if kept == 0
            && let Some(why) = self.suite.dropped[dropped_before..].last()
        {
            self.suite.warnings.push(format!(
                "no input of several test cases could be used, so state that is not reset would \
                 go unseen; on the last, {why}"
            ));
        }
        Ok(())
    }

    fn large_cases(&mut self) -> io::Result<()> {
        /// Extra large inputs from the generator. It counts as one shape, but varies with the seed.
        const MORE_GENERATED: usize = 5;
        /// With this many large inputs or fewer, warn that a slow program may pass.
        const FEW_SHAPES: usize = 3;
        let full = self.task.format.largest();
        let useful = self.series.least_useful_size();
        let least = self.task.format.smallest();
        let thin = [least, useful].into_iter().flat_map(|thin| {
            [(thin.rows(), full.cols()), (full.rows(), thin.cols())]
                .map(|(rows, cols)| self.series.legal_size(rows, cols))
        });
        let thin = thin.unique().flat_map(|size| self.of_any_shape("thin", size));
        self.draw_for(thin.collect(), 5)?;

        // If no full-size input is legal, halve the sides, up to three times. A validator may limit
        // what the format cannot, such as rows times columns.
        for divisor in [1, 2, 4, 8] {
            let size = self.series.legal_size(full.rows() / divisor, full.cols() / divisor);
            let shapes =
                self.task.shapes().into_iter().filter(|shape| !shape.wide && !shape.is_hard);
            let more = if self.task.has_generator() { MORE_GENERATED } else { 0 };
            let shapes = std::iter::repeat_n(Shape::GENERATED, more).chain(shapes);
            let requests =
                shapes.map(|shape| Wanted { name: shape.name, shape, size }).collect_vec();
            let count = requests.len();
            let dropped_before = self.suite.dropped.len();
            let kept_before = self.suite.cases.len();
            let unmet = self.draw_for(requests, 3)?;
            if unmet < count {
                let mut kept = self.suite.cases[kept_before..].iter().map(|case| &case.name);
                if kept.len() <= FEW_SHAPES && unmet > count / 2 {
                    self.suite.warnings.push(format!(
                        "the promises leave few large inputs ({}), so a slow program may pass; \
                         legal ones from a `generator` would help",
                        kept.join(", ")
                    ));
                }
                self.suite.reduced_size = (divisor > 1).then_some(size);
                return Ok(());
            }
            let dropped = &self.suite.dropped[dropped_before..];
            if dropped.iter().any(|why| !why.is_illegal()) {
                break;
            }
        }
        Err(self.too_few("no large input was legal"))
    }

    /// Adds the hard shapes and the stored hard inputs. An illegal shape is skipped without a note,
    /// because the promises of most problems rule out some.
    fn hard_cases(&mut self, seed: u64) -> io::Result<()> {
        let task = self.task;
        let size = self.suite.reduced_size.unwrap_or(task.format.largest());
        let shapes = task.shapes().into_iter().filter(|shape| shape.is_hard).collect_vec();
        let mut outcomes = Vec::new();
        let mut take = |outcome| {
            outcomes.push(outcome);
            ControlFlow::Continue(())
        };
        parallel::in_order(
            self.jobs,
            &shapes,
            |&shape| task.fullest_case(shape, size, seed),
            &mut take,
        )?;
        parallel::in_order(
            self.jobs,
            &task.hard_inputs,
            |stored| task.hard_case(stored),
            &mut take,
        )?;
        for outcome in outcomes {
            match outcome {
                Ok(case) if self.seen.insert(self.hasher.hash_one(&case.input)) => {
                    self.suite.cases.push(case);
                }
                Err(dropped) if !dropped.is_illegal() => self.suite.dropped.push(dropped),
                _ => {}
            }
        }
        Ok(())
    }
}

/// A kind of input that the suite should have.
#[derive(Clone, Copy)]
struct Wanted {
    name: &'static str,
    shape: Shape,
    size: Size,
}

/// Checks the solution's answer against the answer that is `stored` with a sample.
fn require_agreement(case: &Case, stored: &str) -> io::Result<Result<(), String>> {
    let mut as_stored = case.clone();
    stored.trim_end().clone_into(&mut as_stored.answer);
    Ok(match as_stored.check(&case.answer)? {
        Some(ruling) => ruling.map_err(|why| {
            format!("the checker rejects the solution's answer: {}", printable(why.as_bytes()))
        }),
        None if same_answer(stored, &case.answer) => Ok(()),
        None => Err(format!(
            "the solution answers `{}`, but the sample says `{}`; mend one of them",
            start_of(&case.answer),
            start_of(stored)
        )),
    })
}
