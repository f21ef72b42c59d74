//! Reads a snapshot back into its answer and its frames.
//!
//! A snapshot is paragraphs: the answer, and then bands of frames that stand side by side, each
//! under its title. A paragraph of one line is a note, such as the legend or a digest. The snapshot
//! of every shape has no answer of its own, and each of its lines is a note.

use itertools::Itertools;

/// What stands between two frames of a band, at least.
const GAP: &str = "   ";

pub struct Storyboard {
    pub answer: Option<String>,
    pub frames: Vec<Frame>,
    pub notes: Vec<String>,
}

#[derive(PartialEq)]
pub struct Frame {
    pub title: String,
    lines: Vec<String>,
}

impl Storyboard {
    pub fn parse(snapshot: &str) -> Self {
        let mut paragraphs = snapshot.split("\n\n");
        let Some(opening) = paragraphs.next().and_then(|first| first.strip_prefix("answer:"))
        else {
            let notes = snapshot.lines().map(String::from).collect();
            return Self { answer: None, frames: Vec::new(), notes };
        };
        // Look for a legend on the line under `answer: 3`. With one, the frames have counts too.
        let legend = opening.strip_prefix(' ').and_then(|opening| opening.split_once('\n'));
        let answer = legend.map_or(opening, |(answer, _)| answer).trim().to_owned();
        let (bands, notes): (Vec<&str>, Vec<&str>) =
            paragraphs.partition(|paragraph| paragraph.contains('\n'));
        Self {
            answer: Some(answer),
            frames: bands.iter().flat_map(|band| frames_of(band, legend.is_some())).collect(),
            notes: notes.into_iter().map(String::from).collect(),
        }
    }
}

fn frames_of(band: &str, has_counts: bool) -> Vec<Frame> {
    let is_counts = |line: &str| line.split_whitespace().all(|word| word.starts_with(['+', '-']));
    let mut lines = band.lines().collect_vec();
    // Under the titles there may be a line of counts, such as `-2       -1`. It is no row of cells.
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
