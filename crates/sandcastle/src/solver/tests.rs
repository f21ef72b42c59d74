//! Forces each kernel, and changes between them, on grids small enough for the reference.

use grid_core::Grid;
use grid_testkit::size;
use itertools::iproduct;

use crate::{Castle, reference, shapes};

#[test]
fn any_change_over_point_gives_the_reference_trace() {
    for (shape, size) in iproduct!(shapes::ALL, [size(5, 40), size(21, 19), size(40, 34)]) {
        let cells = grid_testkit::traces::cells(shape, size, 7);
        let castle = Castle { strengths: cells.map(|value| u8::try_from(value).unwrap()) };
        let expected = (reference::solve(&castle), reference::trace(&castle));
        for broad in [0, 1, 2, 5, 20, size.cells()] {
            let mut trace = Grid::filled(size, 0);
            let answer = super::erode(&castle.strengths, broad, Some(&mut trace)).into();
            assert_eq!((answer, trace), expected, "{} {size} {broad}", shape.name);
        }
    }
}
