//! Lays a scene out: two lines of text, the grid, and the legend.

use std::ops::Range;

use grid_core::{Rng, Size};
use itertools::iproduct;

use super::canvas::{Canvas, LETTER_HEIGHT, LETTER_WIDTH};
use super::palette::{FAINT_TEXT, TEXT};
use super::scene::{Key, Scene};

const MARGIN: usize = 16;
const LINE: usize = LETTER_HEIGHT + 6;
const GRID_TOP: usize = MARGIN + 2 * LINE + 4;
/// Room for the text, however small the grid.
const LEAST_WIDTH: usize = 580;
/// In pixels. Without it, a tiny grid would fill the whole picture.
const LARGEST_CELL: usize = 64;
/// A grid of a few long rows is stretched to this, so that it stays visible.
const THINNEST: usize = 24;

pub struct Page {
    size: Size,
    /// The grid's extent in pixels.
    width: usize,
    height: usize,
}

impl Page {
    pub fn new(size: Size, longest_side: usize) -> Self {
        let cells = size.rows().max(size.cols());
        let pixels = |side: usize| match longest_side / cells {
            0 => (side * longest_side / cells).max(THINNEST),
            cell => side * cell.min(LARGEST_CELL).max(THINNEST.div_ceil(side)),
        };
        Self { size, width: pixels(size.cols()), height: pixels(size.rows()) }
    }

    pub fn draw(&self, scene: &Scene<'_>) -> Canvas {
        let least = self.width.max(LEAST_WIDTH).max(scene.subtitle_room * LETTER_WIDTH);
        let inner = scene.legend.iter().map(key_width).fold(least, usize::max);
        let legend = place_keys(&scene.legend, inner);
        let legend_top = GRID_TOP + self.height + MARGIN;
        let legend_lines = legend.last().map_or(0, |&(_, line)| line + 1);
        let mut canvas =
            Canvas::new(inner + 2 * MARGIN, legend_top + legend_lines * LINE + MARGIN / 2);

        // The font has no bold, so draw the title twice, one pixel apart.
        canvas.write(MARGIN, MARGIN, &scene.title, TEXT);
        canvas.write(MARGIN + 1, MARGIN, &scene.title, TEXT);
        canvas.write(MARGIN, MARGIN + LINE, &scene.subtitle, FAINT_TEXT);
        self.draw_grid(&mut canvas, scene, MARGIN + (inner - self.width) / 2);
        for (key, (left, line)) in scene.legend.iter().zip(legend) {
            draw_key(&mut canvas, key, MARGIN + left, legend_top + line * LINE);
        }
        canvas
    }

    /// Draws blocks: a cell each, or a pixel each where there are more cells than pixels.
    fn draw_grid(&self, canvas: &mut Canvas, scene: &Scene<'_>, left: usize) {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let (down, across) = (rows.min(self.height), cols.min(self.width));
        let side = (self.width / across).min(self.height / down);
        let gap = usize::from(side >= 8);
        // A pixel shows one of its cells, chosen at random but alike in every frame.
        // Always choosing the first would turn stripes into a solid colour.
        let mut rng = Rng::new(0);
        let mut one_of = |cells: Range<usize>| rng.index(cells.start..=cells.end - 1);
        let mut labels = Vec::new();
        for (row, col) in iproduct!(0..down, 0..across) {
            let at = (one_of(share(row, down, rows)), one_of(share(col, across, cols)));
            let (ink, label) = (scene.cell)(at);
            let (x, y) = (share(col, across, self.width), share(row, down, self.height));
            let (x, y) =
                (left + x.start..left + x.end - gap, GRID_TOP + y.start..GRID_TOP + y.end - gap);
            if let Some(label) = label.filter(|_| side > LETTER_HEIGHT) {
                labels.push((
                    x.start.midpoint(x.end),
                    y.start.midpoint(y.end),
                    lines_of(label, side),
                    ink,
                ));
            }
            canvas.fill(x, y, ink);
        }
        let fits = |lines: &[String]| {
            lines.len() * LETTER_HEIGHT < side && lines.iter().all(|line| width_of(line) < side)
        };
        if labels.iter().all(|(_, _, lines, _)| fits(lines)) {
            for (x, y, lines, ink) in labels {
                let tops = (y - lines.len() * LETTER_HEIGHT / 2..).step_by(LETTER_HEIGHT);
                for (line, top) in lines.iter().zip(tops) {
                    canvas.write(x - width_of(line) / 2, top, line, ink.contrast());
                }
            }
        }
    }
}

/// A label that is too wide for its cell, such as `7/2/1357`, is broken after each slash.
fn lines_of(label: String, side: usize) -> Vec<String> {
    if width_of(&label) < side {
        return vec![label];
    }
    label.split_inclusive('/').map(str::to_owned).collect()
}

/// The `nth` of `parts` equal shares of `0..whole`.
fn share(nth: usize, parts: usize, whole: usize) -> Range<usize> {
    nth * whole / parts..(nth + 1) * whole / parts
}

fn width_of(text: &str) -> usize {
    text.chars().count() * LETTER_WIDTH
}

/// A key is some text, a patch of colour this wide, and more text.
fn parts(key: &Key) -> (String, usize, String) {
    match key {
        Key::Swatch(_, name) => (String::new(), LETTER_HEIGHT, format!(" {name}")),
        Key::Scale(_, (low, high), name) => (format!("{name} {low} "), 93, format!(" {high}")),
    }
}

fn key_width(key: &Key) -> usize {
    let (before, patch, after) = parts(key);
    width_of(&before) + patch + width_of(&after)
}

/// Each key's distance from the left, and its line.
fn place_keys(keys: &[Key], width: usize) -> Vec<(usize, usize)> {
    let mut left = 0;
    let mut line = 0;
    let places = keys.iter().map(|key| {
        let needed = key_width(key);
        if left > 0 && left + needed > width {
            left = 0;
            line += 1;
        }
        let place = (left, line);
        left += needed + 2 * LETTER_WIDTH;
        place
    });
    places.collect()
}

fn draw_key(canvas: &mut Canvas, key: &Key, left: usize, top: usize) {
    let (before, patch, after) = parts(key);
    let start = left + width_of(&before);
    canvas.write(left, top, &before, TEXT);
    canvas.write(start + patch, top, &after, TEXT);
    canvas.fill(start..start + patch, top..top + LETTER_HEIGHT, FAINT_TEXT);
    let inside = start + 1..start + patch - 1;
    let steps = i64::try_from(inside.len()).unwrap_or(1);
    for (nth, x) in (0..).zip(inside) {
        let ink = match *key {
            Key::Swatch(ink, _) => ink,
            Key::Scale(ramp, (low, high), _) => {
                // A few values get a band each.
                let last = high.saturating_sub(low).min(steps);
                ramp.shade(nth * (last + 1) / steps, (0, last))
            }
        };
        canvas.fill(x..x + 1, top + 1..top + LETTER_HEIGHT - 1, ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_as_wide_as_its_longest_key() {
        let name = "a long meaning ".repeat(8);
        let scene = Scene {
            title: String::new(),
            subtitle: String::new(),
            subtitle_room: 0,
            size: Size::new(1, 1).unwrap(),
            legend: vec![Key::Swatch(TEXT, name.clone())],
            cell: Box::new(|_| (TEXT, None)),
        };
        let canvas = Page::new(scene.size, 100).draw(&scene);
        assert!(canvas.width > width_of(&name) + 2 * MARGIN);
    }
}
