//! What the commands write: text on the terminal, pictures and files.

pub mod answer;
pub mod files;
pub mod picture;
pub mod quote;
pub mod terminal;
