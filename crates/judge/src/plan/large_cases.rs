//! The inputs of full size: every shape, and then the hard cases.

use std::io;

use grid_core::Size;
use grid_task::InputShape;
use itertools::Itertools;

use super::{Plan, Planner};
use crate::parallel;

impl Planner<'_> {
    /// Returns their size, which is the largest unless no such input is legal.
    pub(super) fn large_cases(&mut self) -> io::Result<Size> {
        /// Extra large inputs from the generator. It counts as one shape, but varies with the seed.
        const MORE_GENERATED: usize = 5;
        /// With this many large inputs or fewer, warn that a slow program may pass.
        const FEW_SHAPES: usize = 3;
        let full = self.task.format().largest();
        let useful = self.series.least_useful_size();
        let least = self.task.format().smallest();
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
            let more = if self.task.generator.is_some() { MORE_GENERATED } else { 0 };
            let shapes = std::iter::repeat_n(InputShape::GENERATED, more).chain(shapes);
            let requests = shapes.map(|shape| (shape, size)).collect_vec();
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
                if divisor > 1 {
                    let warning =
                        format!("no full-size input was legal, so the large ones are {size}");
                    self.suite.warnings.push(warning);
                }
                return Ok(size);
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
    pub(super) fn hard_cases(&mut self, size: Size) -> io::Result<()> {
        let task = self.task;
        let Plan { jobs, seed, .. } = self.plan;
        let shapes = task.shapes().into_iter().filter(|shape| shape.is_hard).collect_vec();
        let drawn = parallel::map(jobs, &shapes, |&shape| task.fullest_case(shape, size, seed))?;
        let stored = parallel::map(jobs, &task.hard_inputs, |stored| task.hard_case(stored))?;
        for outcome in drawn.into_iter().chain(stored) {
            match outcome {
                Ok(case) if self.seen.insert(&case.input) => self.suite.cases.push(case),
                Err(dropped) if !dropped.is_illegal() => self.suite.dropped.push(dropped),
                _ => {}
            }
        }
        Ok(())
    }
}
