//! Answers are bytes, and need not be UTF-8: Korean Windows prints them in its own code page.

/// The words of an answer, which blanks and line ends keep apart.
pub fn words(answer: &[u8]) -> impl Iterator<Item = &[u8]> {
    answer.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The words of an answer, a space apart.
pub fn on_one_line(answer: &[u8]) -> bstr::BString {
    bstr::join(" ", words(answer)).into()
}

/// Whether two answers have the same words.
pub fn same_answer(one: impl AsRef<[u8]>, other: impl AsRef<[u8]>) -> bool {
    words(one.as_ref()).eq(words(other.as_ref()))
}
