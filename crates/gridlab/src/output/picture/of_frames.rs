//! The pictures of a solver's frames: a ramp for numbers, and a palette for other cells.

use std::collections::BTreeSet;
use std::rc::Rc;

use grid_core::{Frames, Size, printable};
use itertools::Itertools;

use super::palette::{self, EMPTY, GOING, Ink, PAPER, Ramp, WALL};
use super::scene::{Key, Scene};

/// A scene for each kept frame, made when it is reached. All have the same size, colours and legend.
pub fn scenes(title: String, frames: &Frames) -> impl ExactSizeIterator<Item = Scene<'static>> {
    let colours = Rc::new(Colours::of(frames));
    let sizes = frames.kept().iter().map(|frame| frame.cells().size()).collect_vec();
    let longest = |side: fn(Size) -> usize| sizes.iter().copied().map(side).fold(1, usize::max);
    let size = Size::new(longest(Size::rows), longest(Size::cols)).unwrap_or(sizes[0]);
    frames.kept().iter().map(move |frame| {
        let grid = frame.cells().map(|cell| colours.read(cell));
        let own_colours = Rc::clone(&colours);
        Scene {
            title: title.clone(),
            subtitle: printable(frame.title.as_bytes()),
            size,
            cell: Box::new(move |at| {
                own_colours.paint(grid.get(at).copied().unwrap_or(Cell::Blank))
            }),
            legend: colours.legend(),
        }
    })
}

#[derive(Clone, Copy)]
enum Cell {
    Blank,
    Number(i64),
    /// Its index in [`Colours::symbols`].
    Symbol(usize),
}

struct Colours {
    /// The legend, without its entry for any number.
    meanings: Vec<(&'static str, &'static str)>,
    meaning_of_numbers: &'static str,
    /// The cells that are no numbers or have a meaning of their own. Those of the legend come
    /// first, so that each keeps its colour from input to input.
    symbols: Vec<String>,
    /// The least and the greatest of the other cells.
    numbers: Option<(i64, i64)>,
}

impl Colours {
    fn of(frames: &Frames) -> Self {
        let mut meanings = frames.meanings();
        let entry = |key: &str| meanings.iter().position(|&(cell, _)| cell == key);
        let of_numbers = entry("1..").or(entry("N")).map(|index| meanings.remove(index).1);
        let named = meanings.iter().map(|&(cell, _)| cell).collect_vec();
        let mut all = BTreeSet::<&str>::new();
        for frame in frames.kept() {
            all.extend(frame.cells().cells().iter().dedup());
        }
        let others = all.into_iter().filter(|cell| !cell.is_empty() && !named.contains(cell));
        let (numbers, symbols): (Vec<i64>, Vec<&str>) =
            others.map(|cell| cell.parse::<i64>().map_err(|_| cell)).partition_result();
        Self {
            meanings,
            meaning_of_numbers: of_numbers.unwrap_or("numbers"),
            symbols: named.into_iter().chain(symbols).map(str::to_owned).collect(),
            numbers: numbers.into_iter().minmax().into_option(),
        }
    }

    fn read(&self, cell: &str) -> Cell {
        let symbol = self.symbols.iter().position(|symbol| symbol == cell).map(Cell::Symbol);
        symbol.or(cell.parse().ok().map(Cell::Number)).unwrap_or(Cell::Blank)
    }

    fn paint(&self, cell: Cell) -> (Ink, Option<String>) {
        match cell {
            Cell::Blank => (PAPER, None),
            Cell::Number(number) => {
                let ink = Ramp::Water.shade(number, self.numbers.unwrap_or_default());
                (ink, Some(number.to_string()))
            }
            Cell::Symbol(index) => {
                let symbol = &self.symbols[index];
                (self.ink(index), (symbol != "." && symbol != "#").then(|| symbol.clone()))
            }
        }
    }

    fn ink(&self, symbol: usize) -> Ink {
        let customary = |symbol: &str| match symbol {
            "." | "0" => Some(EMPTY),
            "#" => Some(WALL),
            "*" => Some(GOING),
            _ => None,
        };
        let earlier = self.symbols[..symbol].iter().filter(|symbol| customary(symbol).is_none());
        customary(&self.symbols[symbol]).unwrap_or(palette::category(earlier.count()))
    }

    fn legend(&self) -> Vec<Key> {
        /// More entries would make the legend larger than the picture.
        const MOST_KEYS: usize = 60;
        let meaning = |cell: &str| {
            self.meanings.iter().find(|&&(named, _)| named == cell).map(|&(_, meaning)| meaning)
        };
        let scale =
            self.numbers.map(|range| Key::Scale(Ramp::Water, range, self.meaning_of_numbers));
        let swatches = self.symbols.iter().take(MOST_KEYS).enumerate().map(|(index, symbol)| {
            let name = [symbol.as_str()].into_iter().chain(meaning(symbol)).join(" ");
            Key::Swatch(self.ink(index), printable(name.as_bytes()))
        });
        scale.into_iter().chain(swatches).collect()
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Grid;

    use super::*;

    fn keys(legend: &'static str) -> Vec<String> {
        let mut frames = Frames::keeping(0..1);
        frames.legend(legend);
        frames.show("board", || Grid::from_rows([["N", "7"]]).unwrap());
        let keys = Colours::of(&frames).legend().into_iter();
        keys.map(|key| match key {
            Key::Scale(_, _, meaning) => meaning.to_owned(),
            Key::Swatch(_, name) => name,
        })
        .collect()
    }

    #[test]
    fn the_letter_n_is_no_number() {
        assert_eq!(keys("N steps"), ["steps", "N"]);
        assert_eq!(keys("1.. steps, N north"), ["steps", "N north"]);
    }
}
