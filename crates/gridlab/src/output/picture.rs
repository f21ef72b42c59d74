//! Pictures of a solver's steps: what is drawn (`scene`), how it is laid out (`page`), and the file formats.

mod canvas;
mod encode;
pub mod of_frames;
pub mod of_trace;
mod page;
mod palette;
mod scene;

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::steps::Show;
use crate::output::{files, terminal};
use page::Page;
pub use scene::Scene;

/// The longest side of the grid in a picture, in pixels.
const STILL_SIDE: usize = 1000;
const ANIMATION_SIDE: usize = 640;
const MOST_FRAMES: usize = 60;

/// A file whose name says which picture it is to hold.
#[derive(Clone)]
pub enum Destination {
    Png(PathBuf),
    Gif(PathBuf),
}

impl Destination {
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(|path| {
            match path.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref()
            {
                Some("png") => Ok(Self::Png(path)),
                Some("gif") => Ok(Self::Gif(path)),
                _ => Err("the name must end in .png or .gif"),
            }
        })
    }

    pub fn write(&self, show: &dyn Show, step: Option<u64>) -> Result<()> {
        let draw = |scene: &Scene<'_>, side| Page::new(scene.size, side).draw(scene);
        let (path, bytes) = match (self, step) {
            (Self::Png(path), _) => (path, encode::png(&draw(&show.still(step)?, STILL_SIDE))?),
            (Self::Gif(path), None) => {
                let scenes = show.animation(MOST_FRAMES)?;
                (path, encode::gif(scenes.iter().map(|scene| draw(scene, ANIMATION_SIDE)))?)
            }
            (Self::Gif(_), Some(_)) => bail!("one step is no animation; use --out FILE.png"),
        };
        files::replace(path, &bytes)?;
        terminal::note(&format!("wrote {}", terminal::shown(path)));
        Ok(())
    }
}
