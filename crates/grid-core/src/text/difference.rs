//! Where an output first differs from the right answer, and how to show that place.
//!
//! xtask cannot depend on this crate, so it includes this file by its path.

use itertools::Itertools;

/// A word of an answer, with its line and its place in that line, both from 0.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "the sentence above names them")]
pub struct Word<'a> {
    pub text: &'a [u8],
    pub line: usize,
    pub place: usize,
}

/// The first words in which two answers differ.
pub struct Difference<'a> {
    answers: [&'a [u8]; 2],
    /// The expected word, and the one that stands in its place. `None` if that answer has ended.
    pub words: [Option<Word<'a>>; 2],
}

/// Cuts someone's text to a size that fits a line, and makes it safe to print.
type Clip = fn(&[u8]) -> String;

impl<'a> Difference<'a> {
    /// If all words are the same, it is at the first that starts a line in only one of the answers.
    pub fn first(expected: &'a [u8], got: &'a [u8]) -> Option<Self> {
        let pairs = || words(expected).zip_longest(words(got));
        let other_word =
            pairs().find(|pair| pair.as_ref().both().is_none_or(|(a, b)| a.text != b.text));
        let other_break = || {
            pairs().find(|pair| {
                pair.as_ref().both().is_some_and(|(a, b)| (a.place == 0) != (b.place == 0))
            })
        };
        let words = other_word.or_else(other_break)?.left_and_right().into();
        Some(Self { answers: [expected, got], words })
    }

    /// Both answers around that place, with its line marked.
    pub fn excerpts(&self, clip: Clip) -> String {
        let expected = excerpt("expected", self.answers[0], self.words[0], clip);
        format!("{expected}\n{}", excerpt("got", self.answers[1], self.words[1], clip))
    }

    /// The same in a sentence.
    pub fn sentence(&self, clip: Clip) -> String {
        let [wanted, found] = self.words;
        if wanted.map(|word| word.text) == found.map(|word| word.text) {
            return "Every word is right, but the line breaks differ. The online judge does not accept that.".to_owned();
        }
        let (line, place) = wanted.or(found).map_or((1, 1), |word| (word.line + 1, word.place + 1));
        let [wanted, found] = self
            .words
            .map(|word| word.map_or("the end".to_owned(), |word| format!("`{}`", clip(word.text))));
        format!(
            "The first difference is at line {line}, word {place}: expected {wanted}, got {found}."
        )
    }
}

fn lines(answer: &[u8]) -> impl Iterator<Item = &[u8]> {
    answer.trim_ascii_end().split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

fn words(answer: &[u8]) -> impl Iterator<Item = Word<'_>> {
    lines(answer).enumerate().flat_map(|(line, text)| {
        let texts = text.split(u8::is_ascii_whitespace).filter(|text| !text.is_empty());
        texts.enumerate().map(move |(place, text)| Word { text, line, place })
    })
}

/// The lines around `word`, or the last ones if the answer has ended.
fn excerpt(title: &str, answer: &[u8], word: Option<Word<'_>>, clip: Clip) -> String {
    /// How many lines are shown on either side of the marked one.
    const CONTEXT: usize = 3;
    let count = lines(answer).count();
    let marked = word.map_or(count, |word| word.line);
    let shown = marked.saturating_sub(CONTEXT)..count.min(marked + CONTEXT + 1);
    let mut rows = Vec::from_iter((shown.start > 0).then(|| "  ...".to_owned()));
    for (number, line) in lines(answer).enumerate().take(shown.end).skip(shown.start) {
        let mark = if number == marked { '>' } else { ' ' };
        rows.push(format!("{mark} {}", clip(line)));
    }
    rows.extend((shown.end < count).then(|| "  ...".to_owned()));
    let titles = [title].into_iter().chain(std::iter::repeat(""));
    titles.zip(rows).map(|(title, row)| format!("  {title:8} {row}")).join("\n")
}
