//! What a picture shows: a colour and a label for each cell, and what the colours mean.

use grid_core::{Position, Size};

use super::palette::{Ink, Ramp};

pub struct Scene<'a> {
    pub title: String,
    pub subtitle: String,
    /// How many letters the page must have room for: the same all through an animation.
    pub subtitle_room: usize,
    pub size: Size,
    /// A cell's colour, and the text to write on it if there is room.
    pub cell: Box<dyn Fn(Position) -> (Ink, Option<String>) + 'a>,
    pub legend: Vec<Key>,
}

#[derive(Clone)]
pub enum Key {
    Swatch(Ink, String),
    Scale(Ramp, (i64, i64), &'static str),
}
