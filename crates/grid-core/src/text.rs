//! Bytes to text, for every file that is read.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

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
