//! Which inputs a program is tried on: only legal ones, smallest first.

use std::collections::HashSet;

use grid_core::{Grid, Problem, Size};
use itertools::iproduct;

use crate::small_grids::SmallGrids;

/// An input and its right answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// Where it comes from: a sample, a kind of edge case or a shape.
    pub name: String,
    /// The grid.
    pub cells: Grid<i32>,
    /// The grid in the judge's format.
    pub input: Vec<u8>,
    /// Our solver's answer.
    pub expected: u64,
}

impl Case {
    /// Solves a grid.
    ///
    /// # Panics
    /// If `cells` has a value that the problem cannot read.
    pub fn new(problem: &Problem, name: impl Into<String>, cells: Grid<i32>) -> Self {
        let input = problem.text(&cells);
        let instance = problem.parse(&input[..]).expect("a readable grid").value;
        Self { name: name.into(), cells, input, expected: instance.solve() }
    }
}

/// The choice of cases. The same plan always gives the same ones.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// Varies all that is random.
    pub seed: u64,
    /// How many small random grids there are, beside the samples, edge cases and large grids.
    pub small_cases: usize,
}

impl Default for Plan {
    fn default() -> Self {
        Self { seed: 1, small_cases: 150 }
    }
}

impl Plan {
    /// The samples, the edge cases, the small random grids, and then every shape at full size.
    pub fn cases(self, problem: &Problem) -> Vec<Case> {
        let limits = &problem.limits;
        let mut random = SmallGrids::new(problem, self.seed);
        let mut grids = samples(problem);
        grids.extend(edge_cases(problem, &mut random));
        grids.extend((0..self.small_cases).map(|nth| random.nth_of(nth, self.small_cases)));

        let (thin, full) = (random.least_useful_side(), *limits.sides.end());
        let sizes = [(thin, full), (full, thin)].map(|(rows, cols)| Size::new(rows, cols));
        grids.extend(
            sizes.into_iter().flatten().map(|size| ("thin".to_owned(), random.noise(size))),
        );
        for (size, shape) in
            iproduct!(Size::new(full, full), problem.shapes).filter(|(_, shape)| !shape.wide)
        {
            grids.push((shape.name.to_owned(), shape.generate(size, self.seed)));
        }

        let mut seen = HashSet::new();
        let cases = grids.into_iter().filter(|(_, cells)| limits.allows(cells));
        cases
            .map(|(name, cells)| Case::new(problem, name, cells))
            .filter(|case| seen.insert(case.input.clone()))
            .collect()
    }
}

fn samples(problem: &Problem) -> Vec<(String, Grid<i32>)> {
    let grids = problem.samples.iter().filter_map(|sample| {
        Some((sample.name.to_owned(), problem.parse(sample.input).ok()?.value.cells()))
    });
    grids.collect()
}

fn edge_cases(problem: &Problem, random: &mut SmallGrids<'_>) -> Vec<(String, Grid<i32>)> {
    const TRIES: usize = 400;
    let (values, least) = (&problem.limits.values, *problem.limits.sides.start());
    let useful = random.least_useful_side();
    let mut grids = Vec::new();

    let sizes = [(least, least), (least, least + 6), (least + 1, least + 1), (useful, useful + 5)];
    for size in sizes.into_iter().flat_map(|(rows, cols)| Size::new(rows, cols)) {
        grids.extend([size, size.transposed()].map(|size| ("edge".to_owned(), random.noise(size))));
    }
    let plain = iproduct!([useful, useful + 3], [*values.start(), *values.end()]);
    for (side, value) in plain {
        let uniform = Size::new(side, side).map(|size| random.legal(Grid::filled(size, value)));
        grids.extend(uniform.map(|cells| ("uniform".to_owned(), cells)));
    }

    // For each value, a grid whose answer changes if it is taken for the one above or below.
    for (value, off) in iproduct!(values.clone().take(10), [-1, 1])
        .filter(|(value, off)| values.contains(&(value + off)))
    {
        let answer = |cells: Grid<i32>| Case::new(problem, "", cells).expected;
        let telling = (0..TRIES).map(|nth| random.nth_of(nth, 4 * TRIES).1).find(|cells| {
            answer(cells.clone())
                != answer(cells.map(|cell| if cell == value { cell + off } else { cell }))
        });
        grids.extend(telling.map(|cells| (format!("value-{value}-matters"), cells)));
    }
    grids
}
