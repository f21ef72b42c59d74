//! The small inputs: edge cases, random ones, and inputs of several test cases.

use std::io;

use grid_core::Size;
use grid_task::{Case, Draft, InputShape, Variety};
use itertools::{Itertools, iproduct};

use super::Planner;
use super::extra_cases::Supply;
use super::generated::Generated;

impl Planner<'_> {
    pub(super) fn edge_cases(&mut self) -> io::Result<()> {
        let least = self.task.format().smallest();
        let useful = self.series.least_useful_size();
        let grown = |size: Size, down: usize, across: usize| {
            self.series.legal_size(size.rows() + down, size.cols() + across)
        };
        let thin = [(least, 6), (useful, 5)].into_iter();
        let thin = thin.flat_map(|(size, more)| [grown(size, 0, more), grown(size, more, 0)]);
        let edges = [least, least, least, grown(least, 1, 1)].into_iter().chain(thin);
        let uniform = iproduct!(
            [useful, grown(useful, 3, 3)],
            [InputShape::UNIFORM, InputShape::UNIFORM_LAST]
        );
        let requests = edges
            .flat_map(|size| self.of_any_shape("edge", size))
            .chain(uniform.map(|(size, shape)| (shape.renamed("uniform"), size)));
        self.draw_for(requests.collect(), 10)?;
        let telling = self.series.telling_values();
        self.keep(telling).map(drop)
    }

    pub(super) fn small_cases(&mut self, wanted: usize) -> io::Result<()> {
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
            let dropped_before = self.suite.dropped.len();
            let unused = self.keep(drafts)?.into_iter().filter(|&is_kept| !is_kept).count();
            repeats += unused - (self.suite.dropped.len() - dropped_before);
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

    /// Where the format is free: the generator's first inputs, which show whether the problem's
    /// programs work at all.
    pub(super) fn first_generated_cases(&mut self) -> io::Result<()> {
        let mut generated = Generated::new(self.plan, self.task);
        let cases = generated.next_batch()?.unwrap_or_default();
        let has_input = |case: &Case| case.is_compared && !case.input.trim_ascii().is_empty();
        if !cases.iter().any(has_input)
            && (self.plan.small_cases > 0 || self.suite.cases.is_empty())
        {
            self.suite.dropped = generated.progress.dropped;
            if self.suite.dropped.is_empty() {
                return Err(io::Error::other("the generator printed no input to compare on"));
            }
            return Err(self.too_few("the solution answered none of the generator's first inputs"));
        }
        self.suite.cases.extend(cases);
        self.generated = Some(generated);
        Ok(())
    }

    /// Adds inputs of several test cases, to catch a program that does not reset its state.
    pub(super) fn several_cases(&mut self) -> io::Result<()> {
        const COUNTS: [usize; 5] = [2, 2, 3, 5, 10];
        /// Enough to catch such a program, which fails on most of them.
        const WANTED: usize = 30;
        if !self.task.format().allows_several_cases() {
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
                let joined = self.task.format().joined(&singles.by_ref().take(count).collect_vec());
                Some(Draft::new("several-cases", joined?))
            };
            let drafts = COUNTS.into_iter().filter_map(draft).collect();
            kept += self.keep(drafts)?.into_iter().filter(|&is_kept| is_kept).count();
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
}
