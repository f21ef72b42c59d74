//! The rules are in `problem.toml`. Statement: <https://acmicpc.net/problem/15684>
//!
//! Backtracking with 0, 1, 2 and then 3 new rungs. A new rung only exchanges the ends of two
//! players, so give up when more than two players end wrongly for each rung that is left.

use grid_core::{Frames, Grid, Position, ScanError, Scanner, Size, or_minus_one};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let lines: usize = input.number()?;
    let rungs: usize = input.number()?;
    let rows = input.number()?;
    // A column of this grid is the gap between two vertical lines.
    let size = input.size(rows, lines - 1)?;
    let mut ladder = Grid::filled(size, '.');
    for _ in 0..rungs {
        let at = input.position(size, 1)?;
        input.promise(has_room(&ladder, at), "no two rungs touch")?;
        ladder[at] = '-';
    }

    frames.legend("| line, - rung, = new rung, + free place, . gap, a player 1 (b is 2 and so on)");
    frames
        .show(format_args!("{} end wrongly", wrong_ends(&ladder)), || picture(&ladder).to_string());
    let places: Vec<Position> = size.positions().filter(|&at| has_room(&ladder, at)).collect();
    let fewest = (0..=3).find(|&count| rig(&mut ladder, &places, count));
    if let Some(count) = fewest {
        frames.show(format_args!("new rungs: {count}"), || picture(&ladder).to_string());
    } else {
        frames.show(format_args!("no fix with 3 rungs; free places: {}", places.len()), || {
            picture(&ladder)
                .marked(places.iter().map(|&(row, gap)| (row + 1, 2 * gap + 1)), '+')
                .to_string()
        });
    }
    Ok(or_minus_one(fewest))
}

/// Whether `count` new rungs at some of `places` bring every player home. If so, they stay.
fn rig(ladder: &mut Grid<char>, places: &[Position], count: usize) -> bool {
    if wrong_ends(ladder) > 2 * count {
        return false;
    }
    if count == 0 {
        return true;
    }
    for (index, &at) in places.iter().enumerate() {
        if has_room(ladder, at) {
            ladder[at] = '=';
            // Only later places are left, so that each set of rungs is tried once.
            if rig(ladder, &places[index + 1..], count - 1) {
                return true;
            }
            ladder[at] = '.';
        }
    }
    false
}

fn has_room(ladder: &Grid<char>, at: Position) -> bool {
    let mut nearby = ladder.size().neighbours(at, &[(0, -1), (0, 0), (0, 1)]);
    nearby.all(|near| ladder[near] == '.')
}

/// The player who ends on each line. A rung exchanges the players on its two lines.
fn players_at_bottom(ladder: &Grid<char>) -> Vec<usize> {
    let mut players: Vec<usize> = (0..=ladder.size().cols()).collect();
    for row in ladder.rows() {
        for (gap, &cell) in row.iter().enumerate() {
            if cell != '.' {
                players.swap(gap, gap + 1);
            }
        }
    }
    players
}

fn wrong_ends(ladder: &Grid<char>) -> usize {
    let players = players_at_bottom(ladder);
    (0..players.len()).filter(|&line| players[line] != line).count()
}

/// The ladder with its vertical lines, and with the players above and below it. It is shown as
/// text, because numbers for its columns would not be those of the lines.
fn picture(ladder: &Grid<char>) -> Grid<char> {
    let players = players_at_bottom(ladder);
    let letter = |player: usize| char::from(b"abcdefghij"[player]);
    let bottom = ladder.size().rows() + 1;
    let size = Size::new(bottom + 1, 2 * players.len() - 1).expect("a small ladder");
    Grid::from_fn(size, |(row, col)| {
        if col % 2 == 1 {
            if row == 0 || row == bottom { '.' } else { ladder[(row - 1, col / 2)] }
        } else if row == 0 {
            letter(col / 2)
        } else if row == bottom {
            letter(players[col / 2])
        } else {
            '|'
        }
    })
}
