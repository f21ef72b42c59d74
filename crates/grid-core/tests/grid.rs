//! Sizes, neighbourhoods and grids.

use grid_core::{Direction, Grid, Offset, Size, SizeError};
use grid_testkit::size;
use itertools::{Itertools, iproduct};

#[test]
fn neighbourhoods_and_borders_follow_their_definitions() {
    for size in iproduct!(1..=4, 1..=4).map(|(rows, cols)| size(rows, cols)) {
        for at in size.positions() {
            let at_distance_1 = |distance: fn(usize, usize) -> usize| {
                let all = size.positions();
                all.filter(move |to| distance(at.0.abs_diff(to.0), at.1.abs_diff(to.1)) == 1)
            };
            itertools::assert_equal(size.neighbours4(at), at_distance_1(|a, b| a + b));
            itertools::assert_equal(size.neighbours8(at), at_distance_1(usize::max));
        }
        let border = size.positions().filter(|&at| size.neighbours4(at).count() < 4);
        itertools::assert_equal(size.border(), border);
    }
}

#[test]
fn impossible_sizes_are_errors() {
    assert_eq!("3x40".parse(), Ok(size(3, 40)));
    assert_eq!("3".parse::<Size>(), Err(SizeError::Malformed));
    assert_eq!(Size::new(0, 5), Err(SizeError::ZeroSide));
    assert_eq!(Size::new(1, Size::MAX_CELLS + 1), Err(SizeError::TooManyCells));
    assert_eq!(Size::new(usize::MAX, 2), Err(SizeError::TooManyCells));
    assert_eq!(Grid::from_vec(size(2, 2), vec![1]), Err(SizeError::NotRectangular));
    assert_eq!(
        Grid::from_rows([vec![1, 2], vec![3], vec![4, 5, 6]]),
        Err(SizeError::NotRectangular)
    );
}

#[test]
fn grids_turn_over() {
    let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]]).unwrap();
    assert_eq!(grid.transposed().rows().collect_vec(), [[1, 4], [2, 5], [3, 6]]);
    assert_eq!(grid.mirrored().rows().collect_vec(), [[3, 2, 1], [6, 5, 4]]);
}

#[test]
fn four_rotations_and_four_turns_come_full_circle() {
    let grid = Grid::from_rows([[1, 2, 3], [4, 5, -16]]).unwrap();
    assert_eq!(grid.rotated().to_string(), "  4   1\n  5   2\n-16   3");
    assert_eq!(grid.rotated().rotated().rotated().rotated(), grid);
    for direction in Direction::ALL {
        let (down, right) = direction.into();
        assert_eq!(Offset::from(direction.turned_right()), (right, -down));
        assert_eq!(Offset::from(direction.turned_left()), (-right, down));
        assert_eq!(Offset::from(direction.reversed()), (-down, -right));
    }
}

#[test]
fn steps_and_lookups_stay_on_the_grid() {
    let grid = Grid::from_fn(size(3, 4), |at| at);
    assert!(grid.iter().map(|(at, _)| at).eq(grid.size().positions()));
    for (at, down, right) in iproduct!(grid.size().positions(), -5..=5, -5..=5) {
        let to = at.0.checked_add_signed(down).zip(at.1.checked_add_signed(right));
        let expected = to.filter(|&(row, col)| row < 3 && col < 4);
        assert_eq!(grid.size().step(at, (down, right)), expected);
        assert_eq!(to.and_then(|to| grid.get(to)).copied(), expected);
    }
}

#[test]
fn columns_and_changes_match_indexing() {
    let mut grid = Grid::from_fn(size(3, 4), |at| at);
    assert!(grid.columns().flatten().eq(grid.transposed().cells()));
    assert!(grid.iter_mut().all(|(at, cell)| at == *cell));
    for at in iproduct!(0..5, 0..5) {
        assert_eq!(grid.get_mut(at).copied(), grid.get(at).copied());
    }
    grid.swap((0, 3), (2, 1));
    assert!(
        grid.iter().filter(|(at, cell)| at != *cell).eq([((0, 3), &(2, 1)), ((2, 1), &(0, 3))])
    );
}

#[test]
fn a_frame_keeps_the_cells_of_its_grid() {
    let grids =
        [Grid::from_rows([["10"], ["7"]]).unwrap(), Grid::from_rows([["a b", "", " "]]).unwrap()];
    let mut frames = grid_core::Frames::keeping(0..3);
    for grid in &grids {
        frames.show("grid", || grid);
    }
    frames.show("text", || "1 20\n3");
    let cells: Vec<_> = frames.kept().iter().map(grid_core::Frame::cells).collect();
    assert_eq!(cells[..2], grids);
    assert_eq!(cells[2], Grid::from_rows([["1", "20"], ["3", ""]]).unwrap());
    assert_eq!(frames.kept()[0].picture(), "10\n 7");
}
