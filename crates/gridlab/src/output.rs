//! What the commands write: text on the terminal, pictures and files.

pub mod files;
pub mod json_answer;
pub mod picture;
pub mod quote;
pub mod steps;
pub mod terminal;
