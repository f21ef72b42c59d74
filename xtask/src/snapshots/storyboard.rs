//! Reads a snapshot back into its answer and its frames.
//!
//! A snapshot is paragraphs: the answer, and then bands of frames that stand side by side, each
//! under its title.

use itertools::Itertools;

/// What stands between two frames of a band, at least.
const GAP: &str = "   ";

pub struct Storyboard {
    pub answer: String,
    pub frames: Vec<Frame>,
}

#[derive(PartialEq)]
pub struct Frame {
    pub title: String,
    lines: Vec<String>,
}

impl Storyboard {
    pub fn parse(snapshot: &str) -> Self {
        let mut paragraphs = snapshot.split("\n\n");
        let opening = paragraphs.next().unwrap_or_default().trim_start_matches("answer:");
        // An answer of one line may have a legend under it, and then each frame has a count.
        let legend = opening.strip_prefix(' ').and_then(|opening| opening.split_once('\n'));
        let answer = legend.map_or(opening, |(answer, _)| answer).trim().to_owned();
        let frames = paragraphs.flat_map(|band| frames_of(band, legend.is_some()));
        Self { answer, frames: frames.collect() }
    }
}

fn frames_of(band: &str, has_counts: bool) -> Vec<Frame> {
    let is_counts = |line: &str| line.split_whitespace().all(|word| word.starts_with(['+', '-']));
    let mut lines = band.lines().collect_vec();
    // A band's first frame has no count only if it is the start, and so a row is never all signs.
    if has_counts && lines.len() > 2 && is_counts(lines[1]) {
        lines.remove(1);
    }
    let lines = lines.iter().map(|line| line.chars().collect_vec()).collect_vec();
    let Some(titles) = lines.first() else { return Vec::new() };
    let is_start =
        |&at: &usize| at == 0 || (titles[at] != ' ' && titles[..at].ends_with(&[' '; GAP.len()]));
    let starts = (0..titles.len()).filter(is_start).chain([usize::MAX]);
    let frames = starts.tuple_windows().map(|(start, end)| {
        let mut cut = lines.iter().map(|line| {
            line.iter().take(end).skip(start).collect::<String>().trim_end().to_owned()
        });
        Frame { title: cut.next().unwrap_or_default(), lines: cut.collect() }
    });
    frames.collect()
}

impl Frame {
    /// Its cells, row by row: words if any row has several, and else characters.
    pub fn cells(&self) -> Vec<Vec<String>> {
        let is_spaced = self.lines.iter().any(|line| line.contains(' '));
        let rows = self.lines.iter().map(|line| {
            if is_spaced {
                line.split_whitespace().map(String::from).collect()
            } else {
                line.chars().map(String::from).collect()
            }
        });
        rows.collect()
    }
}
