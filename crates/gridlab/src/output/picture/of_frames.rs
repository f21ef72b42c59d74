//! The pictures of a solver's frames: a ramp for numbers, and a palette for other cells.

use std::collections::BTreeSet;
use std::rc::Rc;

use grid_core::{Frames, Size, printable};
use itertools::Itertools;

use super::palette::{self, EMPTY, GOING, Ink, PAPER, Ramp, STANDING, WALL};
use super::scene::{Key, Scene};

/// A picture grows no wider for a frame's title.
const LONGEST_SUBTITLE: usize = 160;

/// A scene for each kept frame, made when it is reached. All have the same size, colours and legend.
pub fn scenes(title: String, frames: &Frames) -> impl ExactSizeIterator<Item = Scene<'_>> {
    let colours = Rc::new(Colours::of(frames));
    let sizes = frames.kept().iter().map(|frame| frame.cells().size()).collect_vec();
    let longest = |side: fn(Size) -> usize| sizes.iter().copied().map(side).fold(1, usize::max);
    let size = Size::new(longest(Size::rows), longest(Size::cols)).unwrap_or(sizes[0]);
    let subtitles = frames.kept().iter().map(|frame| printable(frame.title.as_bytes()).len());
    let subtitle_room = subtitles.max().unwrap_or(0).min(LONGEST_SUBTITLE);
    frames.kept().iter().map(move |frame| {
        let grid = frame.cells();
        let colours = Rc::clone(&colours);
        Scene {
            title: title.clone(),
            subtitle: printable(frame.title.as_bytes()),
            subtitle_room,
            size,
            legend: colours.legend(),
            cell: Box::new(move |at| colours.paint(grid.get(at).unwrap_or(&""))),
        }
    })
}

struct Colours {
    /// The legend, without its entry for any number.
    meanings: Vec<(&'static str, &'static str)>,
    meaning_of_numbers: &'static str,
    /// The cells that are no numbers or have a meaning of their own. Those of the legend come
    /// first, so that each keeps its colour from input to input.
    symbols: Vec<(String, Ink)>,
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
        let others = all.into_iter().filter(|cell| !named.contains(cell)).map(kind_of).unique();
        let others = others.filter(|cell| !cell.is_empty() && !named.contains(cell));
        let (numbers, symbols): (Vec<i64>, Vec<&str>) =
            others.map(|cell| cell.parse::<i64>().map_err(|_| cell)).partition_result();
        let symbols = named.into_iter().chain(symbols).collect_vec();
        let inks = inks(&symbols, &meanings);
        Self {
            meanings,
            meaning_of_numbers: of_numbers.unwrap_or("numbers"),
            symbols: symbols.into_iter().map(str::to_owned).zip(inks).collect(),
            numbers: numbers.into_iter().minmax().into_option(),
        }
    }

    fn paint(&self, cell: &str) -> (Ink, Option<String>) {
        let ink_of =
            |key| self.symbols.iter().find(|(symbol, _)| symbol == key).map(|&(_, ink)| ink);
        let shade = |number| Ramp::Water.shade(number, self.numbers.unwrap_or_default());
        let kind = kind_of(cell);
        let ink = ink_of(cell).or(ink_of(kind)).or(kind.parse().ok().map(shade));
        (ink.unwrap_or(PAPER), (cell != "." && cell != "#").then(|| cell.to_owned()))
    }

    fn legend(&self) -> Vec<Key> {
        /// More entries would make the legend larger than the picture.
        const MOST_KEYS: usize = 60;
        let meaning = |cell: &str| {
            self.meanings.iter().find(|&&(named, _)| named == cell).map(|&(_, meaning)| meaning)
        };
        let scale =
            self.numbers.map(|range| Key::Scale(Ramp::Water, range, self.meaning_of_numbers));
        let swatches = self.symbols.iter().take(MOST_KEYS).map(|(symbol, ink)| {
            let name = [symbol.as_str()].into_iter().chain(meaning(symbol)).join(" ");
            Key::Swatch(*ink, printable(name.as_bytes()))
        });
        scale.into_iter().chain(swatches).collect()
    }
}

/// What decides a cell's colour: the number or the symbol that it opens with, as in `7/2` or `*5`.
fn kind_of(cell: &str) -> &str {
    if cell.parse::<i64>().is_ok() && !cell.starts_with('+') {
        return cell;
    }
    let opens_with_digit = cell.starts_with(|letter: char| letter.is_ascii_digit());
    cell.split(|letter: char| letter.is_ascii_digit() != opens_with_digit).next().unwrap_or(cell)
}

/// An ink for each symbol, all different until the palette runs out. `meanings` are those of the
/// first symbols. Of two that name one colour, the first gets it.
fn inks(symbols: &[&str], meanings: &[(&str, &str)]) -> Vec<Ink> {
    let colour_in = |meaning: &str| {
        meaning
            .to_lowercase()
            .split(|letter: char| !letter.is_alphabetic())
            .find_map(palette::named)
    };
    let named = meanings.iter().map(|(_, meaning)| colour_in(meaning)).collect_vec();
    let mut inks = Vec::new();
    for (index, &symbol) in symbols.iter().enumerate() {
        let customary: &[Ink] = match symbol {
            "." | "0" => &[EMPTY, STANDING],
            "#" => &[WALL],
            "*" => &[GOING],
            _ => &[],
        };
        let unnamed = customary.iter().copied().chain(palette::spare());
        let unnamed = unnamed.filter(|&ink| !named.contains(&Some(ink)));
        let mut wishes = named.get(index).copied().flatten().into_iter().chain(unnamed);
        let taken = &inks[..inks.len().min(usize::from(u8::MAX))];
        inks.push(wishes.find(|ink| !taken.contains(ink)).unwrap_or(STANDING));
    }
    inks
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
    fn named_colours_are_kept_and_no_two_symbols_share_one() {
        let meanings = [("O", "hole"), ("B", "blue marble"), ("Y", "Yellow"), ("0", "white")];
        let letters = ('a'..='z').chain('C'..='N').map(String::from).collect_vec();
        let symbols = ["O", "B", "Y", "0", ".", "#", "*"].into_iter();
        let inks =
            inks(&symbols.chain(letters.iter().map(String::as_str)).collect_vec(), &meanings);
        let palette = palette::bytes();
        let colours = inks.iter().map(|ink| &palette[3 * usize::from(ink.0)..][..3]).collect_vec();
        assert_eq!(colours[1..4], [[0x1f, 0x5f, 0xe0], [0xf0, 0xd0, 0x30], [0xee, 0xf1, 0xf4]]);
        assert!(colours.iter().all_unique());
    }

    #[test]
    fn the_letter_n_is_no_number() {
        assert_eq!(keys("N steps"), ["steps", "N"]);
        assert_eq!(keys("1.. steps, N north"), ["steps", "N north"]);
    }

    #[test]
    fn a_cell_takes_the_colour_of_what_it_opens_with() {
        assert_eq!(["-3", "+3", "*3", "7/2", "#"].map(kind_of), ["-3", "+", "*", "7", "#"]);
    }
}
