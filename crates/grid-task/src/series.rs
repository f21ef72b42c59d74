//! A seeded supply of inputs for one task, as varied as they can be made.

use std::io;

use grid_core::{Drawing, Rng, Size};
use itertools::{Itertools, iproduct};

use crate::format::{DrawOptions, Fullness};
use crate::shape::Painter;
use crate::{InputShape, Task, compiled, random};

/// How much longer than the shortest useful side a small input's side can get.
const GROWTH: usize = 18;
/// A generator that writes large inputs, whatever size it is asked for, gets no more requests for
/// small ones after this many bytes. They would all be held in memory.
const MOST_FOR_SMALL_REQUESTS: usize = 16 << 20;

/// An input that has not been validated or solved yet; see [`Task::case`].
#[derive(Clone, Debug)]
pub struct Draft {
    /// Where it comes from.
    pub name: String,
    /// The input in the online judge's format.
    pub input: Vec<u8>,
    /// The size that the generator was asked for, where the format is free and cannot tell it.
    pub size: Option<Size>,
}

impl Draft {
    /// Names an input.
    pub fn new(name: impl Into<String>, input: Vec<u8>) -> Self {
        Self { name: name.into(), input, size: None }
    }
}

/// Draws inputs. A method gives `None` if the format leaves no room for what it was asked.
pub struct Series<'a> {
    task: &'a Task,
    shapes: Vec<InputShape>,
    rng: Rng,
    turn: usize,
    /// What the generator has written for small requests, beyond 100 bytes a cell.
    excess_bytes: usize,
    /// Once the generator has failed, it is not asked again.
    generator_failure: Option<io::Error>,
}

impl<'a> Series<'a> {
    /// The same seed and calls give the same inputs.
    pub fn new(task: &'a Task, seed: u64) -> Self {
        let shapes =
            task.shapes().into_iter().filter(|shape| !shape.wide && !shape.is_hard).collect();
        Self {
            task,
            shapes,
            rng: Rng::new(seed),
            turn: 0,
            excess_bytes: 0,
            generator_failure: None,
        }
    }

    /// If the task's generator has failed, tells why there were no inputs from it.
    pub fn require_working_generator(&mut self) -> io::Result<()> {
        self.generator_failure.take().map_or(Ok(()), Err)
    }

    /// The smallest size that leaves a cell off the border, if the format allows one.
    pub fn least_useful_size(&self) -> Size {
        self.legal_size(3, 3)
    }

    /// The size with the nearest sides that the format allows.
    pub fn legal_size(&self, rows: usize, cols: usize) -> Size {
        let (smallest, largest) = (self.task.format().smallest(), self.task.format().largest());
        if self.task.format().is_free() && self.task.format().free_size.is_none() {
            return Size::new(rows, cols).unwrap_or(smallest);
        }
        let rows = rows.min(largest.rows()).max(smallest.rows());
        Size::new(rows, cols.min(largest.cols()).max(smallest.cols())).unwrap_or(smallest)
    }

    /// An input of this shape. At the largest size, its lists and layers go to their limits too.
    pub fn shape(&mut self, shape: InputShape, size: Size) -> Option<Draft> {
        let is_largest = size == self.task.format().largest();
        self.paint(shape, size, if is_largest { Fullness::Large } else { Fullness::Small })
    }

    pub(crate) fn paint(
        &mut self,
        shape: InputShape,
        size: Size,
        fullness: Fullness,
    ) -> Option<Draft> {
        let input = match shape.painter {
            Painter::Own(Drawing::Cells(draw)) => {
                let cells = draw(size, &mut Rng::new(random::seed(&mut self.rng)));
                self.task.tracing()?.text(&cells)
            }
            Painter::Own(Drawing::Text(write)) => {
                let name = format!("the shape `{}`", shape.name);
                let meter = &self.task.meter;
                self.written_by(
                    &|seed, size| compiled::generate(&name, write, seed, size, meter),
                    size,
                )?
            }
            Painter::Pattern { pattern, uses_corners } => {
                self.draw(&[DrawOptions { size, pattern, fullness, uses_corners }])?
            }
            Painter::Generator => self.written_by(self.task.generator.as_ref()?, size)?,
            Painter::Joined => self.joined(size, fullness)?,
        };
        Some(Draft::new(shape.name, input))
    }

    /// One input with a test case of each shape in turn. Test cases that break a promise are left
    /// out, because one would make the whole input illegal.
    fn joined(&mut self, size: Size, fullness: Fullness) -> Option<Vec<u8>> {
        /// Enough to expose a program that is slow for each test case.
        const TEST_CASES: usize = 12;
        /// With more than this, reading alone would take most of a time limit.
        const MOST_BYTES: usize = 4 << 20;
        let mut inputs: Vec<Vec<u8>> = Vec::new();
        for shape in self.shapes.clone().into_iter().cycle().take(3 * TEST_CASES) {
            let Some(draft) = self.paint(shape, size, fullness) else { continue };
            if matches!(self.task.keeps_all_promises(&draft.input), Ok(Ok(()))) {
                inputs.push(draft.input);
            }
            let bytes: usize = inputs.iter().map(Vec::len).sum();
            if inputs.len() == TEST_CASES || (inputs.len() >= 2 && bytes > MOST_BYTES) {
                break;
            }
        }
        self.task.format().joined(&inputs).filter(|_| !inputs.is_empty())
    }

    fn written_by(
        &mut self,
        generator: &dyn Fn(u64, Size) -> io::Result<Vec<u8>>,
        size: Size,
    ) -> Option<Vec<u8>> {
        if self.generator_failure.is_some() {
            return None;
        }
        let written = generator(random::seed(&mut self.rng), self.task.nearest_size(size));
        let text = written.map_err(|error| self.generator_failure = Some(error)).ok()?;
        // Keep an illegal input unchanged, so that it is later reported as dropped.
        Some(self.task.format().normalise(&text).unwrap_or(text))
    }

    /// Small input number `nth` of `count`. The sizes grow with `nth`. One in four has sides of 2
    /// to 10 instead, with every cell value equally likely.
    pub fn small(&mut self, nth: usize, count: usize) -> Option<Draft> {
        if self.rng.percent(25) {
            let [rows, cols] = [(); 2].map(|()| self.rng.index(2..=10));
            return self.paint(InputShape::EVEN, self.legal_size(rows, cols), Fullness::Small);
        }
        let size = self.small_size(3 + (GROWTH - 3) * nth / count.max(1));
        self.any(size)
    }

    /// A small input. In turn: a shape as it is, a shape with a few cells changed, and noise.
    /// A generator, if there is one, writes about half of them.
    pub fn any(&mut self, size: Size) -> Option<Draft> {
        let uses_generator = self.task.generator.is_some() && self.rng.percent(50);
        if uses_generator && self.excess_bytes < MOST_FOR_SMALL_REQUESTS {
            let draft = self.paint(InputShape::GENERATED, size, Fullness::Small)?;
            self.excess_bytes += draft.input.len().saturating_sub(100 * size.cells());
            return Some(draft);
        }
        self.turn += 1;
        let shape = self.shapes.iter().cycle().nth(self.turn / 3 % 1000).copied();
        match self.turn % 3 {
            0 => self.paint(shape?, size, Fullness::Small),
            1 => self.altered(shape?, size),
            _ => Some(Draft::new(
                "noise",
                self.paint(InputShape::RANDOM, size, Fullness::Small)?.input,
            )),
        }
    }

    fn altered(&mut self, shape: InputShape, size: Size) -> Option<Draft> {
        let format = self.task.format();
        let draft = self.paint(shape, size, Fullness::Small)?;
        // Keep an illegal input unchanged, so that it is later reported as dropped.
        let Ok(input) = format.read(&draft.input) else { return Some(draft) };
        let altered = format.write(&format.altered(&input, &mut self.rng)?);
        Some(Draft::new(format!("{}-altered", shape.name), altered))
    }

    /// An input of about `count` test cases of different small sizes.
    pub fn several(&mut self, count: usize) -> Option<Draft> {
        let all_options = (0..count.max(1)).map(|_| {
            let reach = self.rng.index(0..=7);
            DrawOptions::noise(self.small_size(reach))
        });
        let all_options = all_options.collect_vec();
        let generator = self.task.generator.as_ref().filter(|_| self.rng.percent(50));
        let input = if let Some(generator) = generator {
            let inputs = all_options.iter().map(|options| self.written_by(generator, options.size));
            let inputs = inputs.collect::<Option<Vec<_>>>()?;
            self.task.format().joined(&inputs)?
        } else {
            self.draw(&all_options)?
        };
        Some(Draft::new("several-cases", input))
    }

    /// For each cell value, a grid whose answer changes if that value is misread as one more or one
    /// less. The search needs a streaming parser, and the crate's own solver, which is fast enough for
    /// thousands of grids. Without those, the list is empty.
    pub fn telling_values(&mut self) -> Vec<Draft> {
        /// After this many grids, assume that the misreading changes no answer.
        const TRIES: usize = 400;
        let task = self.task;
        let Some(tracing) = task.tracing().filter(|_| !task.has_outside_solution()) else {
            return Vec::new();
        };
        let values = tracing.values.clone();
        let answer = |input: &[u8]| task.solve(input).ok().map(|answer| answer.value);
        let slips = iproduct!(values.clone().take(10), [-1, 1]);
        let slips = slips.map(|(value, off)| (value, value + off));
        let drafts =
            slips.filter(|(_, other)| values.contains(other)).filter_map(|(value, other)| {
                let input = (0..TRIES).find_map(|nth| {
                    let input = self.small(nth, 4 * TRIES)?.input;
                    let cells = tracing.read(&input[..]).ok()?.value.cells();
                    let misread = cells.map(|cell| if cell == value { other } else { cell });
                    (answer(&input)? != answer(&tracing.text(&misread))?).then_some(input)
                })?;
                Some(Draft::new(format!("value-{value}-matters"), input))
            });
        drafts.collect()
    }

    fn small_size(&mut self, reach: usize) -> Size {
        // Grids with no cell off the border show other bugs, but most bugs need more room.
        let is_thin = self.rng.percent(25);
        let least = if is_thin { self.task.format().smallest() } else { self.least_useful_size() };
        let largest = self.task.format().largest();
        // Limit the range first. Clamping afterwards would nearly always give the largest size.
        let mut side = |least: usize, most: usize| {
            let reach = reach.min(most.saturating_sub(least));
            let is_short = is_thin && self.rng.percent(50);
            least + self.rng.index(if is_short { 0..=reach.min(1) } else { reach / 3..=reach })
        };
        let (rows, cols) = (side(least.rows(), largest.rows()), side(least.cols(), largest.cols()));
        self.legal_size(rows, cols)
    }

    fn draw(&mut self, all_options: &[DrawOptions]) -> Option<Vec<u8>> {
        let format = self.task.format();
        Some(format.write(&format.draw(all_options, &mut self.rng).ok()?))
    }
}
