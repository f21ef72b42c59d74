//! The rules, literally: each second, every kind of virus takes its turn to spread.

use grid_core::{Frames, Grid, Position, ScanError, Scanner};

pub fn solve(input: &mut Scanner<'_>, _: &mut Frames) -> Result<u16, ScanError> {
    let n = input.number()?;
    let kinds: u16 = input.number()?;
    let mut tube: Grid<u16> = input.number_grid(n, n)?;
    let size = tube.size();
    let seconds: u32 = input.number()?;
    let asked = input.position(size, 1)?;

    for _ in 0..seconds {
        let before = tube.clone();
        for kind in 1..=kinds {
            let beside = before.find_all(&kind).flat_map(|at| size.neighbours4(at));
            let infected: Vec<Position> = beside.filter(|&near| tube[near] == 0).collect();
            for at in infected {
                tube[at] = kind;
            }
        }
        if tube == before {
            break;
        }
    }
    Ok(tube[asked])
}
