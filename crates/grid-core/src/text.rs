//! Bytes to text, for every file that is read.

mod diagnostic;

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

pub(crate) use diagnostic::shortened;
pub use diagnostic::{Diagnostic, Location, printable};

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

/// `text` without the blanks that come with a paste from a web page. No-break and ideographic
/// spaces become plain ones, and zero-width ones are dropped.
pub fn with_plain_spaces(text: Vec<u8>) -> Vec<u8> {
    if text.is_ascii() {
        return text;
    }
    let mut plain = Vec::with_capacity(text.len());
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => {}
                _ if character.is_whitespace() && !character.is_ascii() => plain.push(b' '),
                _ => plain.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
        // The same two spaces in the Western and the Korean Windows code page are A0 and A1 A1.
        let is_space = matches!(chunk.invalid(), [0xA0 | 0xA1]);
        plain.extend(if is_space { b" " } else { chunk.invalid() });
    }
    plain
}
