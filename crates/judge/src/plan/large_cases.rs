//! The inputs of full size: every shape, and then the hard cases.

use std::hash::BuildHasher;
use std::io;
use std::ops::ControlFlow;

use grid_task::InputShape;
use itertools::Itertools;

use super::{Planner, Wanted};
use crate::parallel;

impl Planner<'_> {
    pub(super) fn large_cases(&mut self) -> io::Result<()> {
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
            let shapes = std::iter::repeat_n(InputShape::GENERATED, more).chain(shapes);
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
    pub(super) fn hard_cases(&mut self, seed: u64) -> io::Result<()> {
        let task = self.task;
        let size = self.suite.reduced_size.unwrap_or(task.format.largest());
        let shapes = task.shapes().into_iter().filter(|shape| shape.is_hard).collect_vec();
        let mut outcomes = Vec::new();
        let mut take = |outcome| {
            outcomes.push(outcome);
            ControlFlow::Continue(())
        };
        parallel::in_order(
            self.plan.jobs,
            &shapes,
            |&shape| task.fullest_case(shape, size, seed),
            &mut take,
        )?;
        parallel::in_order(
            self.plan.jobs,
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
