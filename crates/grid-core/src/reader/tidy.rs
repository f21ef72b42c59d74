//! Takes decoration off a line: odd spaces, quotes round cells, and the `.0` of `5.0`.
//!
//! Each pass marks bytes with NUL, which no line holds, and those are then removed. Nothing is
//! ever added, so a place in the tidy text has a place in the original.

use super::Alphabet;
use super::words::words;
use crate::text::odd_spaces;

const REMOVED: u8 = 0;
const PASSES: [fn(&mut [u8], Alphabet); 3] = [spaces, quotes, zero_fractions];

/// The tidy text, if the line may have decoration.
pub(super) fn tidy(original: &[u8], alphabet: Alphabet) -> Option<Vec<u8>> {
    original.iter().any(|byte| matches!(byte, b'"' | b'\'' | b'.' | 0x80..)).then(|| {
        PASSES.iter().fold(original.to_vec(), |mut text, pass| {
            pass(&mut text, alphabet);
            text.retain(|&byte| byte != REMOVED);
            text
        })
    })
}

/// Where an offset into the tidy text is in the original.
pub(super) fn original_offset(original: &[u8], alphabet: Alphabet, offset: usize) -> usize {
    let mut text = original.to_vec();
    let mut marked = Vec::new();
    for pass in PASSES {
        pass(&mut text, alphabet);
        marked.push(text.clone());
        text.retain(|&byte| byte != REMOVED);
    }
    marked.iter().rev().fold(offset, |offset, text| {
        let mut kept = (0..text.len()).filter(|&at| text[at] != REMOVED);
        kept.nth(offset).unwrap_or(text.len())
    })
}

/// A wide space becomes a plain one for each of its bytes, so that limits on length still hold.
fn spaces(text: &mut [u8], _: Alphabet) {
    for space in odd_spaces(text).collect::<Vec<_>>() {
        text[space.bytes].fill(if space.has_width { b' ' } else { REMOVED });
    }
}

/// Only a pair that stands alone, with no comma inside: `"1,5"` is not two cells.
fn quotes(text: &mut [u8], _: Alphabet) {
    let is_edge = |byte: Option<&u8>| byte.is_none_or(|byte| b" \t,;[]".contains(byte));
    for open in 0..text.len() {
        let quote = text[open];
        if !matches!(quote, b'"' | b'\'') || !is_edge(text[..open].last()) {
            continue;
        }
        let close = (open + 1..text.len()).find(|&at| b"\"',;\t".contains(&text[at]));
        if let Some(close) =
            close.filter(|&close| text[close] == quote && is_edge(text.get(close + 1)))
        {
            text[open] = REMOVED;
            text[close] = REMOVED;
        }
    }
}

fn zero_fractions(text: &mut [u8], alphabet: Alphabet) {
    let fractions = words(text, 0).filter_map(|word| {
        let number = word.text.split(|&byte| byte == b']').next()?;
        let point = number.iter().position(|&byte| byte == b'.')?;
        let (whole, zeros) = (&number[..point], &number[point + 1..]);
        let digits = whole
            .rsplit(|byte| b"[+-".contains(byte))
            .next()
            .filter(|digits| !digits.is_empty())?;
        // numpy writes `5.`, but where `.` is a cell that is two cells. `5.000` may be five thousand.
        let is_doubtful = (zeros.is_empty() && alphabet.notation().has(b'.'))
            || (zeros.len() == 3 && digits.len() <= 3 && digits != b"0");
        let is_whole =
            digits.iter().all(u8::is_ascii_digit) && zeros.iter().all(|&byte| byte == b'0');
        (is_whole && !is_doubtful).then(|| word.start + point..word.start + number.len())
    });
    for fraction in fractions.collect::<Vec<_>>() {
        text[fraction].fill(REMOVED);
    }
}
