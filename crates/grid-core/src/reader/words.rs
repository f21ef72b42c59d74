//! Splits a line at spaces, tabs, commas and semicolons.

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
        while line.get(at).is_some_and(|&byte| is_separator(byte)) {
            commas += usize::from(matches!(line[at], b',' | b';'));
            has_two_tabs |= line[at..].starts_with(b"\t\t");
            at += 1;
        }
        let start = at;
        while line.get(at).is_some_and(|&byte| !is_separator(byte)) {
            at += 1;
        }
        (at > start).then(|| Word {
            text: &line[start..at],
            start,
            follows_empty_cell: commas > 1 || has_two_tabs,
        })
    })
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';')
}
