//! The hard shapes, and the search for a worst case.

use grid_core::{Grid, Scanner, Size, bfs};
use grid_task::{Hardness, Task};
use itertools::Itertools;

use crate::{PLACES, task};

fn generated(task: &Task, shape: &str, rows: usize, cols: usize) -> String {
    let shape = task.shapes().into_iter().find(|known| known.name == shape).unwrap();
    let case = task.fullest_case(shape, Size::new(rows, cols).unwrap(), 1).unwrap().unwrap();
    assert!(case.is_hard);
    String::from_utf8(case.input).unwrap()
}

fn first_grid(input: &str) -> Grid<char> {
    let mut input = Scanner::new(input);
    let [rows, cols] = [(); 2].map(|()| input.number().unwrap());
    input.char_grid(rows, cols).unwrap()
}

fn one_grid(keys: &str) -> Task {
    task(&format!(
        "input = [{{ line = ['rows 1..99', 'cols 1..99'] }}, {{ grid = ['rows', 'cols'], {keys} }}]"
    ))
}

#[test]
fn chequered_and_sloping_grids() {
    let digits = one_grid("cells = '1..5', packed = true");
    let rows = |shape| generated(&digits, shape, 3, 5).lines().skip(1).join(" ");
    assert_eq!(rows("chequered"), "21212 12121 21212");
    assert_eq!(rows("chequered-last"), "15151 51515 15151");
    assert_eq!(rows("chequered-high"), "45454 54545 45454");
    assert_eq!(rows("rising"), "12345 23451 34512");
    assert_eq!(rows("rising-first"), "52345 23451 34512");
    assert_eq!(rows("falling-last"), "54321 43215 32155");
}

#[test]
fn a_maze_has_one_gap_and_its_goal_at_the_far_end() {
    let mazes = one_grid("cells = '. # S E', count = { S = '1', E = '1' }");
    for (shape, is_a_tree) in [("maze", true), ("maze-loops", false)] {
        let maze = first_grid(&generated(&mazes, shape, 41, 60));
        let size = maze.size();
        let gap = size.border().filter(|&at| maze[at] != '#').exactly_one().ok().unwrap();
        assert_ne!(maze[gap], '.');

        let open_beside = |at| size.neighbours4(at).filter(|&near| maze[near] != '#');
        let paths = bfs(size, [gap], open_beside);
        let floor = size.positions().filter(|&at| maze[at] != '#').collect_vec();
        assert!(floor.iter().all(|&at| paths.cost(at).is_some()));
        // A connected graph has no loop if it has one edge fewer than it has nodes.
        let edges = floor.iter().flat_map(|&at| open_beside(at)).count() / 2;
        assert_eq!(edges + 1 == floor.len(), is_a_tree);
        if is_a_tree {
            let goal = floor.iter().find(|&&at| maze[at] != '.' && at != gap).unwrap();
            assert_eq!(paths.cost(*goal), paths.waves().pop());
        }
    }
}

#[test]
fn a_maze_joins_corners_that_are_pinned() {
    let mazes = one_grid("cells = '. #', at = { '1 1' = '.', 'rows cols' = '.' }");
    for (rows, cols) in [(1, 1), (2, 2), (1, 8), (20, 21), (30, 30)] {
        let maze = first_grid(&generated(&mazes, "maze", rows, cols));
        let size = maze.size();
        let paths =
            bfs(size, [(0, 0)], |at| size.neighbours4(at).filter(|&near| maze[near] == '.'));
        assert!(paths.cost(size.far_corner()).is_some(), "{maze}");
    }
}

#[test]
fn a_maze_in_a_box_winds_through_its_layers() {
    let boxes = task(
        "input = [{ line = ['n 1..9', 'layers 1..5'] }, { repeat = 'layers', grid = ['n', 'n'], cells = '. #' }]",
    );
    let input = generated(&boxes, "maze", 9, 9);
    let mut input = Scanner::new(input.split_once('\n').unwrap().1);
    let layers = (0..5).map(|_| input.char_grid(9, 9).unwrap()).collect_vec();
    let size = layers[0].size();
    let paths = bfs((size, 5), [((1, 1), 0)], |node| {
        size.neighbours6(5, node).filter(|&(at, layer)| layers[layer][at] == '.')
    });
    assert!(layers[4].find_all(&'.').all(|at| paths.cost((at, 4)).is_some()));
    assert!((1..16).contains(&layers[1].find_all(&'.').count()), "{}", layers[1]);
}

#[test]
fn a_joined_input_has_a_dozen_large_test_cases() {
    let input = generated(&task(PLACES), "joined", 30, 30);
    // The format allows no more than ten.
    assert!(input.starts_with("10\n"));
    assert_eq!(input.lines().filter(|line| line.starts_with("30 30 ")).count(), 10);
    let any_number = task(&PLACES.replace("1..10", "1.."));
    assert!(generated(&any_number, "joined", 30, 30).starts_with("12\n"));
}

/// The answer counts the places where `123` stands in a row, which no shape has often.
#[test]
fn climbing_beats_the_shapes_and_depends_on_the_seed_alone() {
    let counting = one_grid("cells = '0..3', packed = true").with_solution(Box::new(|input| {
        Ok(Ok(str::from_utf8(input).unwrap().matches("123").count().to_string().into()))
    }));
    let climbed = |seed| {
        let mut climb =
            counting.climb(Hardness::Answer, Size::new(4, 12).ok(), seed, |_| {}).unwrap();
        let start = climb.score().unwrap();
        (0..3000).for_each(|_| climb.step().unwrap());
        assert!(start <= 4.0 && climb.score().unwrap() >= 10.0, "{start} {:?}", climb.score());
        climb.best.input.clone()
    };
    assert_eq!(climbed(1), climbed(1));
    assert_ne!(climbed(1), climbed(2));
}
