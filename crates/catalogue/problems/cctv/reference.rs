//! The rules, literally: turn each camera every way, and mark what it sees on a copy of the office.

use grid_core::{Direction, Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<usize, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let office = input.char_grid(rows, cols)?;
    let cameras = office.size().positions().filter(|&at| ('1'..='5').contains(&office[at]));
    Ok(fewest_unseen(&office, &cameras.collect::<Vec<_>>()))
}

/// `cameras` are those that have not been turned yet.
fn fewest_unseen(office: &Grid<char>, cameras: &[Position]) -> usize {
    let Some((&camera, others)) = cameras.split_first() else {
        return office.find_all(&'0').count();
    };
    let mut fewest = usize::MAX;
    for front in Direction::ALL {
        let directions = match office[camera] {
            '1' => vec![front],
            '2' => vec![front, front.reversed()],
            '3' => vec![front, front.turned_right()],
            '4' => vec![front, front.turned_right(), front.turned_left()],
            _ => Direction::ALL.to_vec(),
        };
        let mut watched = office.clone();
        for direction in directions {
            let line = office.size().ray(camera, direction).take_while(|&at| office[at] != '6');
            for at in line.filter(|&at| office[at] == '0') {
                watched[at] = '#';
            }
        }
        fewest = fewest.min(fewest_unseen(&watched, others));
    }
    fewest
}
