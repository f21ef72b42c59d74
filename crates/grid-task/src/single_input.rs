//! One input for a shape, a size and a seed, as `gen` writes it.

use std::io::{self, Write};
use std::iter::successors;

use grid_core::{Drawing, Rng, Size};

use crate::shape::Painter;
use crate::{Case, Draft, Dropped, InputShape, Series, Task};

impl Task {
    /// What its generator writes for a seed and a size.
    pub fn generated(&self, seed: u64, size: Size) -> io::Result<Draft> {
        let generator = self.generator.as_ref().ok_or(io::ErrorKind::Unsupported)?;
        let text = generator(seed, size)?;
        let input = self.format().normalise(&text).unwrap_or(text);
        Ok(Draft { size: Some(size), ..Draft::new(InputShape::GENERATED.name, input) })
    }

    /// Inputs like that of `case`, each with about half the cells of the one before.
    pub fn parts_of(&self, case: &Case) -> io::Result<Vec<Draft>> {
        if self.format().is_free() {
            let halved = |size: &Size| {
                let [rows, cols] = [size.rows(), size.cols()].map(|side| (side * 7 / 10).max(1));
                Size::new(rows, cols).ok().filter(|smaller| smaller != size)
            };
            let sizes = successors(case.size, halved).skip(1);
            return sizes.map(|size| self.generated(0, size)).collect();
        }
        let halved = |input: &Vec<u8>| self.format().halved(input);
        Ok(successors(halved(&case.input), halved).map(|input| Draft::new("part", input)).collect())
    }

    /// Writes the input of a shape, a size and a seed, and tells the size of its main grid.
    ///
    /// A shape that gives only cells takes any size. The others are legal, and take the nearest legal size.
    ///
    /// # Errors
    /// `NotFound` if no legal input is found; any other if `out` or one of its programs fails.
    pub fn generate(
        &self,
        shape: InputShape,
        size: Size,
        seed: u64,
        mut out: impl Write,
    ) -> io::Result<Option<Size>> {
        if let Painter::Own(Drawing::Cells(draw)) = shape.painter
            && let Some(tracing) = self.tracing()
        {
            return tracing
                .notation
                .write(&draw(size, &mut Rng::new(seed)), out)
                .map(|()| Some(size));
        }
        let input = self.legal_input(shape, size, seed)?;
        out.write_all(&input)?;
        Ok(self.format().size_in(&input))
    }

    /// The first of its shapes that has a legal input of this size, or else the first of all. A
    /// generator may need more room than the problem does, and a promise may rule a shape out.
    pub fn shape_for(&self, size: Size, seed: u64) -> io::Result<InputShape> {
        let shapes = self.shapes();
        let nearest = self.nearest_size(size);
        for &shape in shapes.iter().filter(|shape| !shape.is_hard) {
            if shape.takes_any_size() {
                return Ok(shape);
            }
            match self.legal_input(shape, size, seed) {
                Ok(input) if self.format().size_in(&input).is_none_or(|made| made == nearest) => {
                    return Ok(shape);
                }
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        Ok(shapes[0])
    }

    /// The nearest size within the limits of each side. It is square if the grid must be.
    pub fn nearest_size(&self, size: Size) -> Size {
        let cols = if self.format().is_square() { size.rows() } else { size.cols() };
        Series::new(self, 0).legal_size(size.rows(), cols)
    }

    fn legal_input(&self, shape: InputShape, size: Size, seed: u64) -> io::Result<Vec<u8>> {
        /// A shape with no legal input in this many tries counts as ruled out by the promises.
        const TRIES: usize = 50;
        let mut series = Series::new(self, seed);
        let mut reason = "the rules leave no room for it".to_owned();
        for draft in (0..TRIES).filter_map(|_| series.shape(shape, size)) {
            let legality = match self.format().validate(&draft.input) {
                Ok(()) => self.keeps_all_promises(&draft.input)?,
                Err(breach) => Err(Dropped::Illegal(breach.to_string())),
            };
            match legality {
                Ok(()) => return Ok(draft.input),
                Err(dropped) => reason = dropped.to_string(),
            }
        }
        series.require_working_generator()?;
        Err(io::Error::new(
            io::ErrorKind::NotFound,
            format!("found no legal input of this shape and size in {TRIES} tries: {reason}"),
        ))
    }
}
