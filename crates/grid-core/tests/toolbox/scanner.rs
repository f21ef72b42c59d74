//! The scanner, against splitting at blanks, and its messages.

use grid_core::{Grid, Rng, Scanner};
use grid_testkit::size;
use insta::assert_snapshot;
use itertools::Itertools;

#[test]
fn any_blanks_give_the_same_values() {
    for seed in 0..300 {
        let rng = &mut Rng::new(seed);
        let size = size(rng.index(1..=4), rng.index(1..=4));
        let numbers = Grid::from_fn(size, |_| rng.value(-20..=20));
        let letters = Grid::from_fn(size, |_| ['.', '#', '치'][rng.index(0..=2)]);
        let gap = [" ", "  ", "\t", "\u{a0}"][rng.index(0..=3)];
        let end = ["\n", "\r\n", " \n\n ", "\r"][rng.index(0..=3)];
        let packing = ["", gap][rng.index(0..=1)];
        let text = format!(
            "\u{feff}go{gap}-7{end}{}{end}{}",
            numbers.rows().map(|row| row.iter().join(gap)).join(end),
            letters.rows().map(|row| row.iter().join(packing)).join(end)
        );
        let mut input = Scanner::new(&text);
        assert_eq!((input.word(), input.number()), (Ok("go"), Ok(-7)));
        assert_eq!(input.number_grid(size.rows(), size.cols()), Ok(numbers));
        assert_eq!(input.char_grid(size.rows(), size.cols()), Ok(letters));
        assert_eq!(input.end(), Ok(()));
    }
}

/// `char_grid` takes a usual row at once. It must do just what reading cell by cell does.
#[test]
fn rows_read_at_once_give_the_same_grids_and_errors() {
    let mut grids = 0;
    for seed in 0..20_000 {
        let rng = &mut Rng::new(seed);
        let pieces = ["a", "b", "#", " ", " ", "\n", "\n", "\r\n", "치", "\u{a0}"];
        let text = (0..rng.index(0..=8)).map(|_| pieces[rng.index(0..=9)]).join("");
        let rows = rng.index(1..=2);
        let cols = rng.index(1..=3);
        let expected = Scanner::new(&text).grid(rows, cols, Scanner::character);
        grids += usize::from(expected.is_ok());
        assert_eq!(Scanner::new(&text).char_grid(rows, cols), expected, "{text:?}");
    }
    assert!(grids > 1000);
}

fn refusal(text: &str) -> String {
    let mut input = Scanner::new(text);
    let read = input.number().and_then(|rows| {
        let cols = input.number()?;
        input.number_grid::<u8>(rows, cols)?;
        input.end()
    });
    read.unwrap_err().to_string()
}

#[test]
fn errors_say_where_and_what() {
    assert_snapshot!(refusal(""), @"1:1: found the end of the input, expected a number (usize)");
    assert_snapshot!(refusal("0 3"), @"1:4: a grid needs at least 1 row and 1 column");
    assert_snapshot!(refusal("2 3\n1 2\n3 4\n5 6\n"), @"2:4: found the end of the line, expected cell 3 of 3");
    assert_snapshot!(refusal("3 2\n1 2 3\n4 5 6\n"), @r#"2:5: found "3", expected the end of a row of 2"#);
    assert_snapshot!(refusal("1 1\n\u{3000}\x1b300\n"), @r#"2:2: found "\u{1b}300", expected a number (u8)"#);
    assert_snapshot!(refusal("1 1\n1\n2\n"), @r#"3:1: found "2", expected the end of the input"#);
    // This would take a gigabyte if the header alone were believed.
    assert_snapshot!(refusal("30000 30000\n1"), @"2:2: found the end of the input, expected cell 2 of 30000");
}

#[test]
fn a_number_grid_reads_and_fails_as_single_numbers_do() {
    let pieces = ["1", "1 ", "1 ", "-20 ", "300 ", "+", " ", "\n", "\r\n", "\u{a0}", "x"];
    for seed in 0..20_000 {
        let rng = &mut Rng::new(seed);
        let text = (0..8).map(|_| pieces[rng.index(0..=pieces.len() - 1)]).join("");
        let rows = rng.index(1..=2);
        let cols = rng.index(1..=3);
        let one_by_one = Scanner::new(&text).grid(rows, cols, Scanner::number::<i8>);
        assert_eq!(Scanner::new(&text).number_grid(rows, cols), one_by_one, "{text:?}");
    }
}
