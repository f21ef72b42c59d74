//! Pixels, rectangles and text.

use std::convert::Infallible;
use std::ops::Range;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::ascii::FONT_9X18;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};

use super::palette::{Ink, PAPER};

pub const LETTER_WIDTH: usize = 9;
pub const LETTER_HEIGHT: usize = 18;

pub struct Canvas {
    pub width: usize,
    pub height: usize,
    /// Palette indices, row by row.
    pub pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![PAPER.0; width * height] }
    }

    /// Whatever lies outside the canvas is left out.
    pub fn fill(&mut self, across: Range<usize>, down: Range<usize>, ink: Ink) {
        let across = across.start.min(self.width)..across.end.min(self.width);
        for row in self.pixels.chunks_exact_mut(self.width).take(down.end).skip(down.start) {
            row[across.clone()].fill(ink.0);
        }
    }

    pub fn write(&mut self, left: usize, top: usize, text: &str, ink: Ink) {
        let [x, y] = [left, top].map(|distance| i32::try_from(distance).unwrap_or(0));
        let style = MonoTextStyle::new(&FONT_9X18, ink);
        let Ok(_) = Text::with_baseline(text, Point::new(x, y), style, Baseline::Top).draw(self);
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        let [width, height] =
            [self.width, self.height].map(|side| u32::try_from(side).unwrap_or(0));
        Size::new(width, height)
    }
}

impl DrawTarget for Canvas {
    type Color = Ink;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Ink>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, ink) in pixels {
            if let Ok(x) = usize::try_from(point.x)
                && let Ok(y) = usize::try_from(point.y)
            {
                self.fill(x..x + 1, y..y + 1, ink);
            }
        }
        Ok(())
    }
}
