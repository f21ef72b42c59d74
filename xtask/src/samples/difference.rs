//! Where two answers first differ, and how to show that place.

use itertools::Itertools;

/// How many lines are shown before and after the one that differs.
const CONTEXT: usize = 2;
/// The most characters of a line that are shown in an excerpt.
const WIDTH: usize = 60;

/// A word of an answer: its line, and its place in that line, both from 0.
#[derive(Clone, Copy, Default)]
struct Spot {
    line: usize,
    word: usize,
}

/// One answer, and its first word that the other does not have. Past its end if there is none.
pub struct Side<'a> {
    lines: Vec<&'a str>,
    spot: Spot,
}

pub fn first_difference<'a>(one: &'a str, other: &'a str) -> [Side<'a>; 2] {
    let pairs = one.split_whitespace().zip(other.split_whitespace());
    let shared = pairs.take_while(|(left, right)| left == right).count();
    [one, other].map(|answer| {
        let lines = answer.trim_end().lines().collect_vec();
        let mut spots = lines.iter().enumerate().flat_map(|(line, text)| {
            (0..text.split_whitespace().count()).map(move |word| Spot { line, word })
        });
        let spot = spots.nth(shared).unwrap_or(Spot { line: lines.len(), word: 0 });
        Side { lines, spot }
    })
}

impl Side<'_> {
    /// Counted from 1.
    pub fn line_number(&self) -> usize {
        self.spot.line + 1
    }

    /// Whether [`Side::brief`] shows all of it.
    pub fn fits(&self, width: usize) -> bool {
        self.lines.len() <= 1 && self.lines.iter().all(|line| line.chars().count() <= width)
    }

    /// The words at the difference, for a table. An ellipsis stands for each part left out.
    pub fn brief(&self, width: usize) -> String {
        let Some(line) = self.lines.get(self.spot.line) else {
            return if self.lines.is_empty() { "-" } else { "… (ends)" }.to_owned();
        };
        let mut text = window(line, self.spot.word, width);
        if self.spot.line > 0 && !text.starts_with('…') {
            text.insert_str(0, "… ");
        }
        if self.spot.line + 1 < self.lines.len() && !text.ends_with('…') {
            text.push_str(" …");
        }
        text
    }

    /// The numbered lines around the difference, with that line marked.
    pub fn excerpt(&self) -> Vec<String> {
        let first = self.spot.line.saturating_sub(CONTEXT);
        let last = (self.spot.line + CONTEXT).min(self.lines.len().saturating_sub(1));
        let numbers = first..=last.max(self.spot.line);
        let lines = numbers.map(|number| {
            let mark = if number == self.spot.line { '>' } else { ' ' };
            let text = self.lines.get(number).map(|line| window(line, self.spot.word, WIDTH));
            format!("{mark} {:>3} | {}", number + 1, text.unwrap_or("(the end)".to_owned()))
        });
        lines.collect()
    }
}

/// About `width` characters of `line` that hold its `word`th word.
fn window(line: &str, word: usize, width: usize) -> String {
    let words = line.split_whitespace().collect_vec();
    let is_seen = words.iter().take(word + 1).join(" ").chars().count() <= width;
    let first = if is_seen { 0 } else { word.saturating_sub(1).min(words.len()) };
    let rest = words[first..].join(" ");
    let opening = if first > 0 { "… " } else { "" };
    let closing = if rest.chars().count() > width { "…" } else { "" };
    format!("{opening}{}{closing}", rest.chars().take(width).collect::<String>())
}
