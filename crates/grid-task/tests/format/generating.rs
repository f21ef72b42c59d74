//! The inputs that a problem file generates.

use grid_core::Size;
use grid_task::Series;
use insta::assert_snapshot;
use itertools::Itertools;

use crate::{ALL, BOARD, legal_case, task};

#[test]
fn whatever_is_generated_validates() {
    for task in ALL.map(task) {
        let mut series = Series::new(&task, 1);
        let small = (0..200).filter_map(|nth| series.small(nth, 200)).collect_vec();
        assert!(small.iter().map(|draft| &draft.input).unique().count() > 150);
        let full = task.format().largest();
        let large = task.shapes().into_iter().map(|shape| series.shape(shape, full).unwrap());
        for draft in large.collect_vec().into_iter().chain(small).chain(series.several(4)) {
            legal_case(&task, draft);
        }
    }
}

/// The numbers on the first line of the small inputs, and of those at full size.
fn first_lines(file: &str) -> [Vec<Vec<u32>>; 2] {
    let task = task(file);
    let mut series = Series::new(&task, 1);
    let small = (0..150).filter_map(|nth| series.small(nth, 150)).collect_vec();
    let shapes = task.shapes().into_iter();
    let full =
        shapes.filter_map(|shape| series.shape(shape, task.format().largest())).collect_vec();
    [small, full].map(|drafts| {
        let texts = drafts.iter().map(|draft| str::from_utf8(&draft.input).unwrap());
        let lines = texts.map(|text| text.lines().next().unwrap());
        lines.map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect()).collect()
    })
}

#[test]
fn a_list_beside_a_grid_has_a_length_of_its_own() {
    let head = "{ line = ['rows 1..40', 'cols 1..40', 'k 1..1000'] }";
    let grid = "{ grid = ['rows', 'cols'], cells = '0 1' }";
    let list = "{ grid = ['1', 'k'], cells = '1..4' }";
    for items in [[head, grid, list], [head, list, grid]] {
        let [small, full] = first_lines(&format!("input = [{}]", items.join(",")));
        assert!(small.iter().any(|line| line[2] < line[1]));
        assert!(small.iter().any(|line| line[2] > line[1]));
        assert!(full.iter().all(|line| line == &[40, 40, 1000]), "{full:?}");
    }
}

#[test]
fn a_list_that_is_longer_than_the_grid_does_not_take_its_size() {
    let [small, full] = first_lines(
        "input = [{ line = ['rows 1..20', 'cols 1..20', 'k 1..1000'] }, \
         { grid = ['rows', 'cols'], cells = '0 1' }, { grid = ['1', 'k'], cells = '1..4' }]",
    );
    assert!(small.iter().any(|line| line[0] > 10));
    assert!(full.iter().all(|line| line == &[20, 20, 1000]), "{full:?}");
}

#[test]
fn a_grid_of_one_size_has_small_and_large_inputs() {
    let [small, full] = first_lines(
        "input = [{ line = ['k 1..5000'] }, { grid = ['5', '5'], cells = '0 1' }, \
         { repeat = 'k', line = ['move 1..4'] }]",
    );
    assert!(small.iter().all(|line| line[0] <= 30));
    assert!(small.iter().unique().count() > 10);
    assert!(full.contains(&vec![5000]));
}

#[test]
fn a_value_on_a_repeated_line_is_not_a_side() {
    let [small, _] = first_lines(
        "input = [{ line = ['k 2..50'] }, \
         { repeat = 'k', line = ['high 1..100', 'low 1..high'], distinct = ['high'] }]",
    );
    assert_eq!(small.len(), 150);
}

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let board = task(BOARD);
    let inputs = board.shapes().into_iter().map(|shape| {
        let mut input = format!("{}\n", shape.name).into_bytes();
        board.generate(shape, Size::new(7, 9).unwrap(), 5, &mut input).unwrap();
        String::from_utf8(input).unwrap()
    });
    assert_snapshot!("generated", inputs.collect_vec().join("\n"));
}

#[test]
fn several_distinct_lists_can_each_use_up_every_value() {
    let sharks = task(
        "input = [{ repeat = '900', line = ['r 1..30', 'c 1..30', 'z 1..900'], distinct = [['r', 'c'], ['z']] }]",
    );
    let draft = Series::new(&sharks, 1).any(sharks.file.format.largest()).unwrap();
    let text = String::from_utf8(draft.input).unwrap();
    let (places, sizes): (Vec<_>, Vec<_>) =
        text.lines().filter_map(|line| line.rsplit_once(' ')).unzip();
    assert_eq!(places.iter().unique().count(), 900);
    assert_eq!(sizes.iter().unique().count(), 900);
}

#[test]
fn a_fixed_side_counts_in_the_smallest_and_largest_sizes() {
    for (items, smallest, largest) in [
        ("{ grid = ['12', '6'], cells = '0 1' }", (12, 6), (12, 6)),
        ("{ line = ['n 1..50'] }, { grid = ['2', 'n'], cells = '0 1' }", (2, 1), (2, 50)),
        ("{ line = ['n 1..50'] }, { grid = ['n', '3'], cells = '0 1' }", (1, 3), (50, 3)),
    ] {
        let format = task(&format!("time = 1\nmemory = 128\ninput = [{items}]")).file.format;
        let sides = |size: Size| (size.rows(), size.cols());
        assert_eq!(
            [format.smallest(), format.largest()].map(sides),
            [smallest, largest],
            "{items}"
        );
    }
}
