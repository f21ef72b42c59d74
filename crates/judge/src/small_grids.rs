//! Small random grids that are legal for the judge, as varied as they can be made.

use grid_core::{Grid, Problem, Rng, Shape, Size};
use itertools::Itertools;

/// How much longer than the shortest useful side a side can get.
const GROWTH: usize = 18;

pub struct SmallGrids<'a> {
    problem: &'a Problem,
    shapes: Vec<&'static Shape>,
    rng: Rng,
    turn: usize,
}

impl<'a> SmallGrids<'a> {
    pub fn new(problem: &'a Problem, seed: u64) -> Self {
        let shapes = problem.shapes.iter().filter(|shape| !shape.wide).collect();
        Self { problem, shapes, rng: Rng::new(seed), turn: 0 }
    }

    /// The shortest legal side that leaves a cell off the border.
    pub fn least_useful_side(&self) -> usize {
        3.clamp(*self.problem.limits.sides.start(), *self.problem.limits.sides.end())
    }

    /// A named grid of a series of `count`, along which the sizes grow.
    pub fn nth_of(&mut self, nth: usize, count: usize) -> (String, Grid<i32>) {
        let least = self.least_useful_side();
        let reach = 3 + (GROWTH - 3) * nth / count.max(1);
        let mut length =
            || (least + self.rng.index(reach / 3..=reach)).min(*self.problem.limits.sides.end());
        let size = Size::new(length(), length()).expect("small sides");
        self.any(size)
    }

    /// In turn: a shape as it is, a shape with a few cells changed, and noise.
    pub fn any(&mut self, size: Size) -> (String, Grid<i32>) {
        self.turn += 1;
        let shape = self.shapes.iter().cycle().nth(self.turn / 3);
        let (Some(shape), kind @ 0..2) = (shape, self.turn % 3) else {
            return ("noise".to_owned(), self.noise(size));
        };
        let mut cells = shape.generate(size, self.rng.index(0..=1 << 30) as u64);
        if kind == 0 {
            return (shape.name.to_owned(), cells);
        }
        for _ in 0..self.rng.index(1..=size.cells().div_ceil(8)) {
            let at = (self.rng.index(0..=size.rows() - 1), self.rng.index(0..=size.cols() - 1));
            cells[at] = self.rng.value(self.problem.limits.values.clone());
        }
        (format!("{}-altered", shape.name), self.legal(cells))
    }

    /// Each grid draws on its own few values, so that densities vary from grid to grid.
    pub fn noise(&mut self, size: Size) -> Grid<i32> {
        let values = self.problem.limits.values.clone();
        let palette =
            (0..self.rng.index(3..=8)).map(|_| self.rng.value(values.clone())).collect_vec();
        let cells = Grid::from_fn(size, |_| palette[self.rng.index(0..=palette.len() - 1)]);
        self.legal(cells)
    }

    /// `cells` with the border cleared, if the judge promises that.
    pub fn legal(&self, mut cells: Grid<i32>) -> Grid<i32> {
        if self.problem.limits.empty_border {
            cells.size().border().for_each(|at| cells[at] = 0);
        }
        cells
    }
}
