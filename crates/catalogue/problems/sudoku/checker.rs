//! Any full board is right if it keeps the clues and repeats no digit in a row, a column or a box.

use grid_core::{Grid, Position, Scanner};

pub fn check(input: &str, output: &str, _answer: &str) -> Result<(), String> {
    let clues: Grid<u8> =
        Scanner::new(input).number_grid(9, 9).map_err(|error| error.to_string())?;
    let digits = output.split_whitespace().map(digit).collect::<Result<Vec<u8>, String>>()?;
    let count = digits.len();
    let board = Grid::from_vec(clues.size(), digits)
        .map_err(|_| format!("expected 81 digits, but found {count}"))?;

    for (at, &clue) in &clues {
        if clue != 0 && board[at] != clue {
            return Err(format!("{} has {}, but its clue is {clue}", place(at), board[at]));
        }
    }
    for (at, digit) in &board {
        for earlier in board.find_all(digit).take_while(|&earlier| earlier < at) {
            if let Some(part) = shared_part(earlier, at) {
                let places = format!("at {} and at {}", place(earlier), place(at));
                return Err(format!("a {part} has {digit} twice: {places}"));
            }
        }
    }
    Ok(())
}

fn digit(word: &str) -> Result<u8, String> {
    if let &[digit @ b'1'..=b'9'] = word.as_bytes() {
        return Ok(digit - b'0');
    }
    let start: String = word.chars().take(24).collect();
    Err(format!("expected a digit from 1 to 9, but found {start:?}"))
}

fn shared_part(one: Position, other: Position) -> Option<&'static str> {
    if one.0 == other.0 {
        Some("row")
    } else if one.1 == other.1 {
        Some("column")
    } else if one.0 / 3 == other.0 / 3 && one.1 / 3 == other.1 / 3 {
        Some("box")
    } else {
        None
    }
}

fn place((row, col): Position) -> String {
    format!("row {}, column {}", row + 1, col + 1)
}
