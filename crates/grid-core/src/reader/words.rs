//! Splits a line at spaces, commas and semicolons.

/// A run of bytes between separators.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub text: &'a [u8],
    pub start: usize,
    /// Two commas, semicolons or tabs precede it: a spreadsheet cell was left empty.
    pub follows_empty_cell: bool,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_digits(&self) -> bool {
        self.text.iter().all(u8::is_ascii_digit)
    }
}

/// The words of `line` from the offset `from` on.
pub(super) fn words(line: &[u8], from: usize) -> impl Iterator<Item = Word<'_>> {
    let mut at = from;
    std::iter::from_fn(move || {
        let mut commas = 0;
        let mut has_two_tabs = false;
        while let Some(length) = separator(&line[at..]) {
            commas += usize::from(matches!(line[at], b',' | b';'));
            has_two_tabs |= line[at..].starts_with(b"\t\t");
            at += length;
        }
        let start = at;
        while let Some(byte) = line.get(at) {
            match byte {
                b'0'..=b'9' | b'.' => at += 1,
                _ if separator(&line[at..]).is_some() => break,
                _ => at += character_length(&line[at..]),
            }
        }
        (at > start).then(|| Word {
            text: &line[start..at],
            start,
            follows_empty_cell: commas > 1 || has_two_tabs,
        })
    })
}

/// The length of the separator that `text` starts with.
#[inline]
fn separator(text: &[u8]) -> Option<usize> {
    match text {
        // 0xA0 is the no-break space of the Western Windows code page.
        [b' ' | b'\t' | b',' | b';' | 0xA0, ..] => Some(1),
        // The no-break space, and the ideographic space of the Korean Windows code page.
        [0xC2, 0xA0, ..] | [0xA1, 0xA1, ..] => Some(2),
        // The ideographic space, and the figure and narrow no-break spaces.
        [0xE3, 0x80, 0x80, ..] | [0xE2, 0x80, 0x87 | 0xAF, ..] => Some(3),
        _ => None,
    }
}

/// The length of the UTF-8 character that `text` starts with, or 1 if there is none.
pub(super) fn character_length(text: &[u8]) -> usize {
    if text[0].is_ascii() {
        return 1;
    }
    let start = text[..text.len().min(4)].utf8_chunks().next();
    start.and_then(|chunk| chunk.valid().chars().next()).map_or(1, char::len_utf8)
}
