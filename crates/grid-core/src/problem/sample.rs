//! The input files that ship with a problem.

/// An input that ships with a problem.
#[derive(Debug)]
pub struct Sample {
    /// The file's name, without `.in`.
    pub name: &'static str,
    /// The file's contents.
    pub input: &'static [u8],
    /// The contents of the answer file beside it.
    pub answer: Option<&'static [u8]>,
}

/// The [`Sample`]s in the calling crate's `samples/`, as its build script listed them.
/// With a name, those in `problems/NAME/samples/`.
#[macro_export]
macro_rules! samples {
    () => {
        include!(concat!(env!("OUT_DIR"), "/samples.rs"))
    };
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/problems/", $name, "/samples.rs"))
    };
}

/// Like [`samples!`], for the inputs in `hard/`.
#[macro_export]
macro_rules! hard_inputs {
    () => {
        include!(concat!(env!("OUT_DIR"), "/hard.rs"))
    };
    ($name:literal) => {
        include!(concat!(env!("OUT_DIR"), "/problems/", $name, "/hard.rs"))
    };
}
