//! Pictures of a story: what is drawn (`scene`), how it is laid out (`page`), and the file formats.

mod canvas;
mod encode;
mod page;
mod palette;
mod scene;

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::{PathBufValueParser, TypedValueParser};
use grid_core::{Problem, Story};
use itertools::Itertools;

use crate::{files, terminal};
use page::Page;

/// The longest side of the grid in a picture, in pixels.
const STILL_SIDE: usize = 1000;
const ANIMATION_SIDE: usize = 640;
const MOST_FRAMES: u64 = 60;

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

    pub fn write(&self, problem: &Problem, story: &Story, step: Option<u64>) -> Result<()> {
        let (path, bytes) = match (self, step) {
            (Self::Png(path), _) => {
                let scene = match step {
                    Some(step) => scene::frame(problem, story, step.saturating_sub(1), step),
                    None => scene::map(problem, story),
                };
                (path, encode::png(&Page::new(story.size(), STILL_SIDE).draw(&scene))?)
            }
            (Self::Gif(path), None) => {
                let page = Page::new(story.size(), ANIMATION_SIDE);
                let steps = story.sampled_steps(MOST_FRAMES).collect_vec();
                let frames = (0..steps.len()).map(|nth| {
                    page.draw(&scene::frame(
                        problem,
                        story,
                        steps[nth.saturating_sub(1)],
                        steps[nth],
                    ))
                });
                (path, encode::gif(frames)?)
            }
            (Self::Gif(_), Some(_)) => bail!("one step is no animation; use --out FILE.png"),
        };
        files::replace(path, &bytes)?;
        terminal::note(&format!("wrote {}", terminal::shown(path)));
        Ok(())
    }
}
