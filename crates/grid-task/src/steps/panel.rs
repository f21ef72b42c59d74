//! Draws stories and frames in characters.

use grid_core::{Frames, Grid, Position, Role, printable};
use itertools::Itertools;

use super::Story;

/// A grid in characters, under a title and some lines of notes.
#[derive(PartialEq)]
pub struct Panel {
    pub(super) title: String,
    pub(super) notes: Vec<String>,
    pub(super) cells: Grid<(Role, String)>,
}

impl Story {
    /// The frame of one step.
    pub fn frame(&self, step: u64) -> Panel {
        let cells = Grid::from_fn(self.size(), |at| {
            let role = self.role(step, at);
            (role, self.label(role, at))
        });
        Panel::new(self.title(step), self.change(step), cells)
    }

    /// The trace, with `.` for 0.
    pub fn trace_panel(&self) -> Panel {
        let touched = if self.narration.is_filling() { Role::Water } else { Role::Going };
        let cells = Grid::from_fn(self.size(), |at| match self.trace_at(at) {
            0 => (Role::Empty, ".".to_owned()),
            number => (touched, number.to_string()),
        });
        let title = if self.narration.is_filling() { "depths" } else { "when" };
        Panel::new(title.to_owned(), String::new(), cells)
    }

    /// What the characters in the frames mean. `paint` may add colour.
    pub fn legend(&self, paint: impl Fn(Role, &str) -> String) -> String {
        let mut entries = self.narration.legend.iter().map(|&(role, name)| {
            let mark = match (role, self.tracing.notation.symbol(2)) {
                (Role::Solid, _) if !self.has_symbols() => {
                    let (low, high) = self.value_range;
                    format!("{low} to {high}")
                }
                (Role::Solid, Some(_)) => self.standing_symbols(),
                _ => mark(role).to_owned(),
            };
            format!("{} {name}", paint(role, &mark))
        });
        entries.join("   ")
    }

    /// The range of symbols for a standing cell, such as `1-9`. It covers the online judge's values
    /// and this grid's.
    fn standing_symbols(&self) -> String {
        let least_standing = i32::from(!self.narration.is_filling());
        let low = self.value_range.0.min(*self.tracing.values.start()).max(least_standing);
        let high = self.value_range.1.max(*self.tracing.values.end());
        let symbols = (low.max(0)..=high.min(255))
            .filter_map(|value| self.tracing.notation.symbol(value))
            .map(char::from);
        let symbols = symbols.collect_vec();
        symbols.first().into_iter().chain(symbols.last()).dedup().join("-")
    }

    /// Whether every value has a character. Such values form one range, so test only the ends.
    fn has_symbols(&self) -> bool {
        let (low, high) = self.value_range;
        self.tracing.notation.symbol(low).and(self.tracing.notation.symbol(high)).is_some()
    }

    /// Standing cells show their value, unless there is only one that they could have.
    fn label(&self, role: Role, at: Position) -> String {
        match (role, self.tracing.notation.symbol(self.value(at))) {
            (Role::Solid, _) if !self.has_symbols() => self.value(at).to_string(),
            (Role::Solid, Some(symbol)) if self.tracing.notation.symbol(2).is_some() => {
                char::from(symbol).to_string()
            }
            _ => mark(role).to_owned(),
        }
    }
}

fn mark(role: Role) -> &'static str {
    match role {
        Role::Empty => ".",
        Role::Sealed => "o",
        Role::Solid => "#",
        Role::Going => "*",
        Role::Water => "~",
    }
}

impl Panel {
    /// Labels of several characters are aligned and set a space apart.
    fn new(title: String, note: String, mut cells: Grid<(Role, String)>) -> Self {
        let widest = cells.cells().iter().map(|(_, label)| label.len()).max().unwrap_or(1);
        if widest > 1 {
            for at in cells.size().positions() {
                let width = widest + usize::from(at.1 > 0);
                cells[at].1 = format!("{:>width$}", cells[at].1);
            }
        }
        Self { title, notes: vec![note], cells }
    }

    /// The same with only its title above the cells.
    #[must_use]
    pub fn without_note(self) -> Self {
        Self { notes: Vec::new(), ..self }
    }

    /// A panel for each frame that was kept.
    pub fn of_frames(frames: &Frames) -> Vec<Self> {
        frames.kept().iter().map(|frame| Self::of_text(&frame.title, &frame.picture())).collect()
    }

    /// Any text under a title. Control characters are escaped.
    pub(super) fn of_text(title: &str, text: &str) -> Self {
        let lines =
            text.trim_end().split('\n').map(|line| printable(line.as_bytes())).collect_vec();
        let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let rows = lines.iter().map(|line| [(Role::Solid, format!("{line:width$}"))]);
        let cells = Grid::from_rows(rows).expect("`split` gives at least one line");
        Self { title: printable(title.as_bytes()), notes: Vec::new(), cells }
    }

    /// How many columns of a terminal it takes.
    pub fn width(&self) -> usize {
        self.heading().map(String::len).fold(self.grid_width(), usize::max)
    }

    /// How many lines of a terminal it takes, at most.
    pub fn height(&self) -> usize {
        self.heading().count() + self.cells.size().rows()
    }

    fn heading(&self) -> impl Iterator<Item = &String> {
        [&self.title].into_iter().chain(&self.notes)
    }

    fn grid_width(&self) -> usize {
        self.cells.rows().take(1).flatten().map(|(_, label)| label.chars().count()).sum()
    }

    /// Its lines, each padded to `width`.
    fn lines(&self, width: usize, paint: &impl Fn(Role, &str) -> String) -> Vec<String> {
        let padding = " ".repeat(width - self.grid_width());
        let rows = self.cells.rows().map(|row| {
            let runs = row.chunk_by(|left, right| left.0 == right.0);
            runs.map(|run| paint(run[0].0, &run.iter().map(|(_, label)| label).join(""))).join("")
                + &padding
        });
        self.heading().map(|text| format!("{text:width$}")).chain(rows).collect()
    }
}

/// The `legend`, if it is not empty, above plain panels that stand side by side.
pub fn layout(legend: &str, panels: &[Panel], width: usize) -> String {
    let panels = side_by_side(panels, width, |_, text| text.to_owned());
    [legend, &panels].iter().filter(|part| !part.is_empty()).join("\n\n")
}

/// Lays panels out left to right, in as many bands as `width` columns require.
///
/// `paint` may add colour to a run of cells that have the same role.
pub fn side_by_side(
    panels: &[Panel],
    width: usize,
    paint: impl Fn(Role, &str) -> String,
) -> String {
    const GAP: &str = "   ";
    // One width for all, so that a longer title does not shift the other frames in a diff.
    let least = panels.iter().map(|panel| panel.title.len()).max().unwrap_or(0);
    let mut bands: Vec<Vec<String>> = Vec::new();
    let mut used = 0;
    for panel in panels {
        let needed = panel.width().max(least);
        let lines = panel.lines(needed, &paint);
        match bands.last_mut() {
            Some(band) if used + GAP.len() + needed <= width && band.len() == lines.len() => {
                band.iter_mut().zip(lines).for_each(|(line, more)| line.extend([GAP, &more]));
                used += GAP.len() + needed;
            }
            _ => {
                bands.push(lines);
                used = needed;
            }
        }
    }
    let mut texts = bands.iter().map(|band| {
        band.iter().map(|line| line.trim_end()).filter(|line| !line.is_empty()).join("\n")
    });
    texts.join("\n\n")
}
