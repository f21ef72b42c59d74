//! What every reader shares: decoding, odd spaces and diagnostics. Also, how answers differ.

mod diagnostic;
mod difference;
mod spaces;

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

pub(crate) use diagnostic::shortened;
pub use diagnostic::{Diagnostic, Location, Skipped, printable};
pub use difference::{Difference, Word};
pub(crate) use spaces::{first_character, odd_spaces};
pub use spaces::{is_wide_space, with_plain_spaces};

/// `input` as UTF-8: a byte-order mark is dropped, and UTF-16 that has one is converted.
/// Any other bytes stay as they are.
pub fn decoding(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// [`decoding`], in memory.
pub fn decode(bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(bytes.len());
    // Reading from memory cannot fail.
    let _ = decoding(bytes).read_to_end(&mut text);
    text
}
