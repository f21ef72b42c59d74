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

fn letters(text: &str) -> Grid<char> {
    text.parse().unwrap()
}

#[test]
fn text_is_parsed_as_a_line_a_row() {
    assert_eq!(letters("\n# \r\n.치\r\n"), Grid::from_rows([['#', ' '], ['.', '치']]).unwrap());
    assert_eq!("ab\nc".parse::<Grid<char>>(), Err(SizeError::NotRectangular));
    assert_eq!("ab\n\ncd".parse::<Grid<char>>(), Err(SizeError::NotRectangular));
    assert_eq!("\n".parse::<Grid<char>>(), Err(SizeError::ZeroSide));
}

#[test]
fn a_grids_neighbours_leave_it_free_to_change() {
    let mut grid = Grid::from_fn(size(3, 4), |(row, col)| row * col);
    let size = grid.size();
    for at in size.positions() {
        itertools::assert_equal(grid.neighbours4(at), size.neighbours4(at));
        itertools::assert_equal(grid.neighbours8(at), size.neighbours8(at));
        let even = size.neighbours8(at).filter(|&near| grid[near] % 2 == 0).collect_vec();
        let beside = grid.neighbours8_where(at, |cell| cell % 2 == 0);
        // `fold` has a loop of its own.
        assert_eq!(beside.clone().fold(Vec::new(), |all, near| [all, vec![near]].concat()), even);
        itertools::assert_equal(beside, even);
        for near in grid.neighbours8(at) {
            grid[near] += 1;
        }
    }
}

#[test]
fn rows_and_cells_can_be_changed() {
    let mut grid = letters("abc\ndef");
    grid.rows_mut().for_each(|row| row.rotate_left(1));
    grid.cells_mut()[3] = 'x';
    for ((row, col), cell) in &mut grid {
        if row == col {
            *cell = '.';
        }
    }
    assert_eq!((grid.row(0), grid.row(1)), (&['.', 'c', 'a'][..], &['x', '.', 'd'][..]));
    grid.fill('#');
    assert_eq!(grid, letters("###\n###"));
}

#[test]
fn grids_are_turned_cropped_and_mapped() {
    let grid = letters("abc\ndef");
    assert_eq!(grid.rotated_left(), letters("cf\nbe\nad"));
    assert_eq!(grid.cropped(.., 1..), letters("bc\nef"));
    assert_eq!(grid.cropped(1..=1, 0..2), letters("de"));
    let words = grid.map(|letter| letter.to_string().repeat(2));
    assert_eq!(words.rotated().map(|word| word + "!").row(0), ["dd!", "aa!"]);
}

#[test]
#[should_panic = "out of range"]
fn a_crop_cannot_reach_outside_the_grid() {
    let _ = letters("abc\ndef").cropped(..1, 2..4);
}

#[test]
fn a_wrapping_step_may_be_of_any_length() {
    assert_eq!(size(3, 5).wrapping_step((0, 4), Direction::Right), (0, 0));
    assert_eq!(size(3, 5).wrapping_step((0, 4), (-7, -10)), (2, 4));
    assert_eq!(size(3, 5).wrapping_step((2, 4), (isize::MIN, isize::MAX)), (0, 1));
}
