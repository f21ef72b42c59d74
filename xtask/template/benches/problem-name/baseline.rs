//! The textbook method: a breadth-first search inwards from the exposed cells.

use std::collections::VecDeque;
use std::io::Read;

use grid_core::read_symbols;

pub fn answer(input: &mut dyn Read) -> u64 {
    let mut filled =
        read_symbols(input, problem_name::PROBLEM.notation).expect("a valid grid").value;
    let size = filled.size();
    let is_exposed =
        |at| filled[at] == 1 && size.neighbours4(at).map(|near| filled[near]).sum::<u8>() < 4;
    let mut queue: VecDeque<_> =
        size.positions().filter(|&at| is_exposed(at)).map(|at| (at, 1)).collect();
    for &(at, _) in &queue {
        filled[at] = 0;
    }
    let mut steps = 0;
    while let Some((at, step)) = queue.pop_front() {
        steps = step;
        for near in size.neighbours4(at) {
            if std::mem::take(&mut filled[near]) == 1 {
                queue.push_back((near, step + 1));
            }
        }
    }
    steps
}
