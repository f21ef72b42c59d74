//! Answers are compared byte for byte, but kept as text. So a byte that is not UTF-8, as in the
//! Korean Windows code page, is kept as a private-use character that stands for it alone.

const FIRST_STAND_IN: u32 = 0x10_FF00;

/// Whether two answers have the same tokens. Blanks and line ends make no difference.
pub fn same_answer(one: &str, other: &str) -> bool {
    one.split_ascii_whitespace().eq(other.split_ascii_whitespace())
}

/// Any bytes as text, from which [`answer_bytes`] gets them back.
pub fn answer_text(bytes: &[u8]) -> String {
    let stand_in = |&byte: &u8| char::from_u32(FIRST_STAND_IN + u32::from(byte));
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().filter_map(stand_in));
    }
    text
}

/// The bytes that an answer or an output was made from.
pub fn answer_bytes(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    for character in text.chars() {
        match u8::try_from(u32::from(character).wrapping_sub(FIRST_STAND_IN)) {
            Ok(byte) => bytes.push(byte),
            Err(_) => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    bytes
}
