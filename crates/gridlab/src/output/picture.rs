//! Pictures of a solver's steps: what is drawn (`scene`), how it is laid out (`page`), and the file formats.

mod canvas;
mod encode;
pub mod of_frames;
pub mod of_trace;
mod page;
mod palette;
mod scene;

use anyhow::Result;

use page::Page;
pub use scene::Scene;

/// The longest side of the grid in a picture, in pixels.
const STILL_SIDE: usize = 1000;
const ANIMATION_SIDE: usize = 640;

/// The bytes of a PNG file.
pub fn png(scene: &Scene<'_>) -> Result<Vec<u8>> {
    encode::png(&Page::new(scene.size, STILL_SIDE).draw(scene))
}

/// The bytes of an animated GIF file.
pub fn gif<'a>(scenes: impl ExactSizeIterator<Item = Scene<'a>>) -> Result<Vec<u8>> {
    encode::gif(scenes.map(|scene| Page::new(scene.size, ANIMATION_SIDE).draw(&scene)))
}
