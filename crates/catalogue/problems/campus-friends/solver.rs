//! Count the people on a campus whom the newcomer can walk to, or answer `TT` if there are none.
//!
//! Distances do not matter, so a flood fill from the newcomer will do: O(rows × cols) time.

use grid_core::{Frames, Position, ScanError, Scanner, bfs, reachable};

pub fn solve(input: &mut Scanner<'_>, frames: &mut Frames) -> Result<String, ScanError> {
    let rows = input.number()?;
    let cols = input.number()?;
    let campus = input.char_grid(rows, cols)?.translated("OX", ".#");

    let size = campus.size();
    let newcomer = campus.find(&'I');
    let open_beside = |at| campus.neighbours4_where(at, |&cell| cell != '#');
    let is_reached = reachable(size, newcomer, open_beside);
    let met: Vec<Position> = campus.find_all(&'P').filter(|&at| is_reached[at]).collect();

    frames.legend(
        ". open, # wall, I newcomer, P person, * person who is met, ! person out of reach, N steps",
    );
    if frames.is_watched() {
        bfs(size, newcomer, open_beside).show_waves(frames, "step", &campus);
    }
    frames.show(format_args!("met: {}", met.len()), || {
        campus.translated("P", "!").marked(met.iter().copied(), '*')
    });
    Ok(if met.is_empty() { "TT".to_owned() } else { met.len().to_string() })
}
