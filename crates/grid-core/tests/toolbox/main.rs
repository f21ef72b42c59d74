//! What a solver uses. One test binary links faster than four.

mod allocator;
mod grid;
mod scanner;
mod search;
