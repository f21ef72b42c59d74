//! What has changed in a snapshot: one sentence, the first frame that differs, and a count of the rest.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::storyboard::{Frame, Storyboard};
use crate::samples::{brief, briefs};

type Cells = Vec<Vec<String>>;

/// Two frames that are wider than this together go one under the other.
const WIDTH: usize = 110;

pub struct Diff {
    pub sentence: String,
    /// The first frame or the first lines that differ.
    pub picture: String,
    /// How many others differ.
    pub rest: String,
}

pub fn between(before: &str, after: &str) -> Diff {
    let (before, after) = (&Storyboard::parse(before), &Storyboard::parse(after));
    let Some((old_answer, new_answer)) = before.answer.as_ref().zip(after.answer.as_ref()) else {
        let new = after.notes.iter().filter(|note| !before.notes.contains(note)).count();
        let sentence = format!("{new} of its {} lines are new or have changed", after.notes.len());
        return changed_notes(sentence, before, after);
    };
    let answer = if old_answer == new_answer {
        format!("the answer is still {}", brief(new_answer))
    } else {
        let [old, new] = briefs(old_answer, new_answer);
        format!("the answer was {old} and is now {new}")
    };
    let pairs = paired(&before.frames, &after.frames);
    let mut differing = pairs.iter().copied().filter(|(old, new)| old != new).collect_vec();
    // Prefer a frame that both sides have: a long run keeps only some frames, so a missing one may
    // mean nothing. Avoid the last frame, which does not show where the run went wrong.
    let mut steps = differing.iter().dropping_back(1);
    let shown = steps.position(|(old, new)| old.is_some() && new.is_some());
    if differing.is_empty() {
        if before.notes == after.notes {
            let sentence = format!("{answer}, and no frame differs");
            return Diff {
                sentence,
                picture: String::new(),
                rest: "  The frames are the same.".to_owned(),
            };
        }
        let what =
            if after.frames.is_empty() { "the digest of its steps" } else { "a line of text" };
        let sentence = format!("{answer}; {what} has changed");
        return changed_notes(sentence, before, after);
    }
    let (old, new) = differing.remove(shown.unwrap_or(0));
    let title = &old.or(new).expect("a pair has a frame").title;
    let [old_cells, new_cells] =
        [old, new].map(|frame| frame.map(Frame::cells).unwrap_or_default());
    let first = first_cell(&old_cells, &new_cells);
    let place = match (old, new, first) {
        (None, ..) => format!("the first difference is that `{title}` is new"),
        (_, None, _) => format!("the first difference is that `{title}` is gone"),
        (.., Some((row, col))) => {
            format!("the first difference is in `{title}`, at row {}, column {}", row + 1, col + 1)
        }
        (.., None) => format!("`{title}` is laid out differently"),
    };
    let centre = first.unwrap_or_default();
    let picture = side_by_side(
        marked(&format!("{title}, before"), &old_cells, &new_cells, centre),
        marked(&format!("{title}, after"), &new_cells, &old_cells, centre),
    );
    Diff { sentence: format!("{answer}; {place}"), picture, rest: summary(&differing) }
}

/// The first notes that differ, as alternating `before` and `after` lines.
fn changed_notes(sentence: String, before: &Storyboard, after: &Storyboard) -> Diff {
    const MOST_LINES: usize = 4;
    let gone = before.notes.iter().filter(|note| !after.notes.contains(note));
    let new = after.notes.iter().filter(|note| !before.notes.contains(note));
    let gone = gone.map(|note| format!("  before  {note}"));
    let mut lines = gone.interleave(new.map(|note| format!("  after   {note}")));
    let shown = lines.by_ref().take(MOST_LINES).collect_vec();
    let picture = shown.into_iter().chain(lines.next().map(|_| "  ...".to_owned())).join("\n");
    Diff { sentence, picture, rest: String::new() }
}

type Pair<'a> = (Option<&'a Frame>, Option<&'a Frame>);

/// Matches frames by title, so that one more step does not shift all that follow it.
fn paired<'a>(before: &'a [Frame], after: &'a [Frame]) -> Vec<Pair<'a>> {
    let mut pairs = Vec::new();
    let mut rest = after;
    for old in before {
        let Some(skipped) = rest.iter().position(|new| new.title == old.title) else {
            pairs.push((Some(old), None));
            continue;
        };
        pairs.extend(rest[..skipped].iter().map(|new| (None, Some(new))));
        pairs.push((Some(old), Some(&rest[skipped])));
        rest = &rest[skipped + 1..];
    }
    pairs.extend(rest.iter().map(|new| (None, Some(new))));
    pairs
}

fn cell(cells: &Cells, (row, col): (usize, usize)) -> Option<&String> {
    cells.get(row)?.get(col)
}

fn first_cell(one: &Cells, other: &Cells) -> Option<(usize, usize)> {
    let cols = one.iter().chain(other).map(Vec::len).max()?;
    let mut positions = (0..one.len().max(other.len())).cartesian_product(0..cols);
    positions.find(|&at| cell(one, at) != cell(other, at))
}

/// The rows or columns to draw: all of a short side, and of a long one those round `centre`.
fn window(length: usize, centre: usize) -> Range<usize> {
    const LONGEST_WHOLE: usize = 24;
    const SHOWN: usize = 9;
    if length <= LONGEST_WHOLE {
        return 0..length;
    }
    let start = centre.saturating_sub(SHOWN / 2).min(length - SHOWN);
    start..start + SHOWN
}

/// The title and the numbered cells round `centre`. Those that `other` has differently are in brackets.
fn marked(title: &str, cells: &Cells, other: &Cells, centre: (usize, usize)) -> Vec<String> {
    if cells.is_empty() {
        return vec![format!(" {title}"), " (no such frame)".to_owned()];
    }
    let rows = window(cells.len(), centre.0);
    let cols = window(cells.iter().map(Vec::len).max().unwrap_or(0), centre.1);
    let shown = iproduct!([cells, other], rows.clone(), cols.clone());
    let widths =
        shown.filter_map(|(cells, row, col)| Some(cell(cells, (row, col))?.chars().count()));
    let width = widths.fold(cols.end.to_string().len(), usize::max);
    let margin = rows.end.to_string().len();
    let numbers = cols.clone().map(|col| format!(" {:>width$} ", col + 1)).join("");
    let mut lines = vec![format!(" {title}"), format!(" {:margin$} {numbers}", "")];
    for row in rows {
        let mut shown = cols.clone().map(|col| match cell(cells, (row, col)) {
            Some(text) if !other.is_empty() && cell(other, (row, col)) != Some(text) => {
                format!("[{text:>width$}]")
            }
            text => format!(" {:>width$} ", text.map_or("", String::as_str)),
        });
        lines.push(format!(" {:margin$} {}", row + 1, shown.join("")));
    }
    lines
}

fn side_by_side(left: Vec<String>, right: Vec<String>) -> String {
    let width_of =
        |lines: &[String]| lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
    let width = width_of(&left);
    let lines = if width + width_of(&right) > WIDTH {
        [left, right].concat()
    } else {
        let pairs =
            left.into_iter().zip_longest(right).map(|pair| pair.or(String::new(), String::new()));
        pairs.map(|(left, right)| format!("{left:width$}    {right}")).collect()
    };
    lines.iter().map(|line| format!(" {}", line.trim_end())).join("\n")
}

fn summary(differing: &[Pair<'_>]) -> String {
    let kinds = [("changed", true, true), ("new", false, true), ("gone", true, false)];
    let mut counts = kinds.into_iter().filter_map(|(kind, was_there, is_there)| {
        let of_kind = differing
            .iter()
            .filter(|(old, new)| old.is_some() == was_there && new.is_some() == is_there);
        let titles = of_kind.filter_map(|&(old, new)| Some(&old.or(new)?.title)).collect_vec();
        let span = [titles.first()?, titles.last()?].into_iter().dedup().join("` to `");
        Some(format!("{} {kind} (`{span}`)", titles.len()))
    });
    match counts.join(", ") {
        counts if counts.is_empty() => "  No other frame differs.".to_owned(),
        counts => format!("  Other frames: {counts}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn diff(before: &str, after: &str) -> String {
        let diff = between(before, after);
        format!("{}\n{}\n\n{}", diff.sentence, diff.picture, diff.rest).trim_end().to_owned()
    }

    #[test]
    fn one_more_step_marks_one_cell_and_shifts_nothing() {
        let before = "answer: 1\n# cheese\n\nstart    hour 1\n         -2\n...      ...\n.##      .**\n\nwhen\n...\n.11";
        let after = "answer: 2\n# cheese\n\nstart    hour 1   hour 2\n         -1       -1\n...      ...      ...\n.##      .*#      ..*\n\nwhen\n...\n.12";
        assert_eq!(
            diff(before, after),
            "the answer was 1 and is now 2; the first difference is in `hour 1`, at row 2, column 3
  hour 1, before     hour 1, after
     1  2  3            1  2  3
  1  .  .  .         1  .  .  .
  2  .  * [*]        2  .  * [#]

  Other frames: 1 changed (`when`), 1 new (`hour 2`)."
        );
    }

    #[test]
    fn a_legend_or_a_digest_is_compared_as_a_line() {
        assert_eq!(
            diff("answer: 1\n\n# wall\n\nstart\n#.", "answer: 1\n\n# ice\n\nstart\n#."),
            "the answer is still 1; a line of text has changed\n  before  # wall\n  after   # ice"
        );
        assert_eq!(
            diff("solid 60x60: 1\nsnake 60x60: 2", "solid 60x60: 1\nsnake 60x60: 3"),
            "1 of its 2 lines are new or have changed\n  before  snake 60x60: 2\n  after   snake 60x60: 3"
        );
    }

    #[test]
    fn a_large_frame_is_drawn_round_its_first_difference() {
        let frame = |mark: &str| {
            let cell = |at| if at == (49, 98) { mark } else { "." };
            let rows = (0..100).map(|row| (0..100).map(|col| cell((row, col))).join("")).join("\n");
            format!("answer: 1\n\nhour 3\n{rows}")
        };
        let diff = diff(&frame("#"), &frame("*"));
        let lines = diff.lines().map(|line| line.split_whitespace().join(" ")).collect_vec();
        assert!(lines[0].ends_with("`hour 3`, at row 50, column 99"), "{diff}");
        assert!(lines[2].starts_with("92 93 94 95 96 97 98 99 100 92"), "{diff}");
        assert_eq!(lines[7], "50 . . . . . . . [ #] . 50 . . . . . . . [ *] .");
        assert_eq!(lines.len(), 14);
    }

    #[test]
    fn wide_cells_are_compared_whole() {
        let before = "answer:\n3\n4\n\nsteps    end\n 9 10    ab";
        let diff = diff(before, &before.replace("10", "11"));
        assert!(
            diff.starts_with(
                "the answer is still 3 …; the first difference is in `steps`, at row 1, column 2"
            ),
            "{diff}"
        );
        assert!(diff.contains("[10]") && diff.contains("[11]"), "{diff}");
    }
}
