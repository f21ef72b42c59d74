//! Works out from a trace when each hole opens, so that a story can tell holes from air.

use grid_core::Grid;

/// The last hour in which each empty cell is sealed: 0 for outside air, and for a hole
/// the hour in which the first cell of its wall melts.
pub fn sealed_until(cells: &Grid<i32>, melts: &Grid<u32>) -> Grid<u32> {
    let size = cells.size();
    let (mut until, mut seen) = (Grid::filled(size, 0), cells.map(|cell| cell != 0));
    let mut region = Vec::new();
    for start in size.positions() {
        if std::mem::replace(&mut seen[start], true) {
            continue;
        }
        region.push(start);
        let (mut opens, mut visited) = (u32::MAX, 0);
        while let Some(&at) = region.get(visited) {
            visited += 1;
            if size.inset(at) == 0 {
                opens = 0;
            }
            for near in size.neighbours4(at) {
                if cells[near] != 0 {
                    opens = opens.min(melts[near]);
                } else if !std::mem::replace(&mut seen[near], true) {
                    region.push(near);
                }
            }
        }
        region.drain(..).for_each(|at| until[at] = opens);
    }
    until
}
