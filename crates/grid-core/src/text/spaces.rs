//! The odd spaces that come with a paste from a web page. No other file lists them.

use std::ops::Range;

/// Whether it is a no-break, em, ideographic or other such space that is not ASCII.
pub fn is_wide_space(character: char) -> bool {
    let is_line_end = matches!(character, '\u{85}' | '\u{2028}' | '\u{2029}');
    character.is_whitespace() && !character.is_ascii() && !is_line_end
}

/// Zero-width spaces and joiners, direction marks, and a byte-order mark inside a text.
fn is_zero_width(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Where an odd space is in a text.
pub(crate) struct OddSpace {
    pub bytes: Range<usize>,
    /// If so, it stands for a plain space. If not, it stands for nothing.
    pub has_width: bool,
}

/// The odd spaces of `text`, in order.
pub(crate) fn odd_spaces(text: &[u8]) -> impl Iterator<Item = OddSpace> {
    let mut end = 0;
    std::iter::from_fn(move || {
        loop {
            let start = end + text[end..].iter().position(|byte| !byte.is_ascii())?;
            let character = first_character(&text[start..]).or(match text[start..] {
                // The no-break space of the Western Windows code page.
                [0xA0, ..] => Some(('\u{a0}', 1)),
                // The ideographic space of the Korean one.
                [0xA1, 0xA1, ..] => Some(('\u{3000}', 2)),
                _ => None,
            });
            let (character, length) = character.unwrap_or((char::REPLACEMENT_CHARACTER, 1));
            end = start + length;
            if is_wide_space(character) || is_zero_width(character) {
                return Some(OddSpace { bytes: start..end, has_width: is_wide_space(character) });
            }
        }
    })
}

/// The UTF-8 character that `text` starts with, and its length in bytes.
pub(crate) fn first_character(text: &[u8]) -> Option<(char, usize)> {
    let start = text[..text.len().min(4)].utf8_chunks().next()?;
    start.valid().chars().next().map(|character| (character, character.len_utf8()))
}

/// `text` with plain spaces for its wide ones, and without its zero-width ones.
pub fn with_plain_spaces(text: Vec<u8>) -> Vec<u8> {
    if text.is_ascii() {
        return text;
    }
    let mut plain = Vec::with_capacity(text.len());
    let mut copied = 0;
    for space in odd_spaces(&text) {
        plain.extend(&text[copied..space.bytes.start]);
        plain.extend(space.has_width.then_some(b' '));
        copied = space.bytes.end;
    }
    plain.extend(&text[copied..]);
    plain
}
