//! Count the people on a campus whom the newcomer can walk to, or answer `TT` if there are none.
//!
//! One BFS from the newcomer: O(rows × cols) time.

use grid_core::{Frames, Position, ScanError, Scanner, bfs};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let campus = input.char_grid(rows, cols)?.translated("OX", ".#");

    let size = campus.size();
    let paths =
        bfs(size, campus.find(&'I'), |at| size.neighbours4(at).filter(|&near| campus[near] != '#'));
    let met: Vec<Position> = campus.find_all(&'P').filter(|&at| paths.cost(at).is_some()).collect();

    frames.legend(
        ". open, # wall, I newcomer, P person, * person who is met, ! person out of reach, N steps",
    );
    paths.show_waves(frames, "step", &campus);
    frames.show(format_args!("met: {}", met.len()), || {
        campus.translated("P", "!").marked(met.iter().copied(), '*')
    });
    Ok(if met.is_empty() { "TT".to_owned() } else { met.len().to_string() })
}
