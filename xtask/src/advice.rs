//! Where to look when a crate has several solvers. `samples` and `snapshots` say the same.

pub const WHEN_ALL_AGREE: &str = "Look at what they share: the parser (the crate's own, and \
    crates/grid-core), and the sample's .out file.";

pub const WHEN_THEY_DISAGREE: &str =
    "The fault is in one of them, or in a part of crates/grid-core that only some of them use.";
