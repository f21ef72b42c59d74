//! The searches against naive twins, which relax every cell until nothing changes.

use grid_core::{
    DisjointSets, Grid, Position, Rng, bfs, dijkstra, distances, fewest_steps, reachable,
    region_sizes, regions, zero_one_bfs,
};
use grid_testkit::size;
use itertools::{Itertools, iproduct};

/// Grids of walls (1) and floor (0).
fn mazes() -> impl Iterator<Item = Grid<usize>> {
    (0..300).map(|seed| {
        let rng = &mut Rng::new(seed);
        let size = size(rng.index(1..=9), rng.index(1..=9));
        Grid::from_fn(size, |_| usize::from(rng.percent(35)))
    })
}

/// Lowers `values` along `edges`, each of which adds `cost`, until none can be lowered.
fn relax(values: &mut [Option<usize>], edges: &[(usize, usize)], cost: usize) {
    for (_, &(from, to)) in iproduct!(0..values.len(), edges) {
        values[to] = values[from].map(|value| value + cost).into_iter().chain(values[to]).min();
    }
}

fn index(maze: &Grid<usize>, (row, col): Position) -> usize {
    row * maze.size().cols() + col
}

#[test]
fn distances_from_several_sources_match_relaxation() {
    let knight = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
    for maze in mazes() {
        let size = maze.size();
        let moves = |at| size.neighbours(at, &knight).filter(|&near| maze[near] == 0);
        let sources = [(0, 0), (size.rows() - 1, size.cols() / 2), (0, 0)];
        let mut expected =
            size.positions().map(|at| sources.contains(&at).then_some(0)).collect_vec();
        let edges = size.positions().flat_map(|at| moves(at).map(move |near| (at, near)));
        let edges = edges.map(|(from, to)| (index(&maze, from), index(&maze, to)));
        relax(&mut expected, &edges.collect_vec(), 1);
        let got = distances(size, sources, moves).map(|steps| steps.map(|steps| steps as usize));
        assert_eq!(got.cells(), expected, "\n{maze}");

        let paths = bfs(size, sources, moves);
        for (at, &steps) in &got {
            let path = paths.path_to(at);
            assert_eq!(paths.cost(at), steps.map(|steps| steps as u64));
            assert_eq!(path.len().checked_sub(1), steps);
            assert!(path.is_empty() || (sources.contains(&path[0]) && path.ends_with(&[at])));
            assert!(path.iter().tuple_windows().all(|(&from, to)| moves(from).contains(to)));
        }
        for wave in paths.waves() {
            let so_far =
                got.map(|steps| steps.map(|steps| steps as u64).filter(|&steps| steps <= wave));
            assert_eq!(paths.costs_up_to(wave), so_far);
        }
        assert_eq!(paths.waves().len(), got.cells().iter().flatten().unique().count());
    }
}

#[test]
fn distances_with_broken_walls_match_relaxation() {
    for maze in mazes().take(100) {
        let maze = &maze;
        let size = maze.size();
        let moves = |at, broken: usize| {
            let onward = size.neighbours4(at).map(move |near| (near, broken + maze[near]));
            onward.filter(|&(_, broken)| broken < 3)
        };
        let node = |(at, broken)| broken * size.cells() + index(maze, at);
        let edges = iproduct!(size.positions().collect_vec(), 0..3)
            .flat_map(|from| moves(from.0, from.1).map(move |to| (node(from), node(to))));
        let mut expected = vec![None; 3 * size.cells()];
        expected[0] = Some(0);
        relax(&mut expected, &edges.collect_vec(), 1);
        let paths = bfs((size, 3), [((0, 0), 0)], |(at, broken)| moves(at, broken));
        let nodes = iproduct!(0..3, size.positions().collect_vec());
        let got = nodes.map(|(broken, at)| {
            paths.cost((at, broken)).map(|steps| usize::try_from(steps).unwrap())
        });
        assert_eq!(got.collect_vec(), expected, "\n{maze}");
    }
}

#[test]
fn cheapest_paths_through_a_box_match_relaxation() {
    for (seed, maze) in (0..100).zip(mazes()) {
        let rng = &mut Rng::new(seed);
        let size = maze.size();
        let layers = rng.index(1..=3);
        let tolls = (0..layers).map(|_| maze.map(|wall| wall * rng.index(0..=50))).collect_vec();
        let toll = |(at, layer): (Position, usize)| tolls[layer][at] as u64;
        let nodes = iproduct!(size.positions().collect_vec(), 0..layers).collect_vec();
        let is_beside = |one: (Position, usize), other: (Position, usize)| {
            grid_core::manhattan(one.0, other.0) + one.1.abs_diff(other.1) == 1
        };
        let edges = iproduct!(0..nodes.len(), 0..nodes.len())
            .filter(|&(from, to)| is_beside(nodes[from], nodes[to]))
            .collect_vec();
        let mut expected = vec![u64::from(u32::MAX); nodes.len()];
        expected[0] = 0;
        for (_, &(from, to)) in iproduct!(0..nodes.len(), &edges) {
            expected[to] = expected[to].min(expected[from] + toll(nodes[to]));
        }

        let paths = dijkstra((size, layers), [nodes[0]], |node| {
            size.neighbours6(layers, node).map(|near| (near, toll(near)))
        });
        for (&node, cost) in nodes.iter().zip(expected) {
            let path = paths.path_to(node);
            assert_eq!(paths.cost(node), Some(cost));
            assert_eq!(path[1..].iter().copied().map(toll).sum::<u64>(), cost);
            assert!(path.iter().tuple_windows().all(|(&from, &to)| is_beside(from, to)));
        }
    }
}

#[test]
fn regions_match_spreading_the_least_index() {
    for maze in mazes() {
        let size = maze.size();
        let mut first =
            maze.iter().map(|(at, &cell)| (cell == 0).then(|| index(&maze, at))).collect_vec();
        let edges =
            maze.find_all(&0).flat_map(|at| size.neighbours4(at).map(move |near| (at, near)));
        let edges = edges.filter(|&(_, to)| maze[to] == 0);
        let edges = edges.map(|(from, to)| (index(&maze, from), index(&maze, to)));
        relax(&mut first, &edges.collect_vec(), 0);
        let (sizes, firsts): (Vec<usize>, Vec<&usize>) =
            first.iter().flatten().sorted().dedup_with_count().unzip();
        let labels =
            first.iter().map(|first| firsts.iter().position(|&each| Some(*each) == *first));

        let got = regions(size, |at| maze[at] == 0, |at| size.neighbours4(at));
        assert_eq!((got.sizes, got.labels.cells()), (sizes, &labels.collect_vec()[..]), "\n{maze}");
    }
}

#[test]
fn a_huge_region_needs_no_deep_stack() {
    let size = size(1000, 1000);
    assert_eq!(regions(size, |_| true, |at| size.neighbours4(at)).sizes, [1_000_000]);
}

#[test]
fn fewest_steps_and_reachable_agree_with_distances() {
    for maze in mazes() {
        let size = maze.size();
        let sources = [(0, 0), (size.rows() / 2, size.cols() - 1)];
        let moves = |at| maze.neighbours4_where(at, |&cell| cell == 0);
        let expected = distances(size, sources, moves);
        let got = Grid::from_fn(size, |goal| fewest_steps(size, sources, |at| at == goal, moves));
        assert_eq!(got, expected, "\n{maze}");
        assert_eq!(reachable(size, sources, moves), expected.map(|steps| steps.is_some()));
        let greatest = expected.cells().iter().flatten().max().copied().map(u64::from);
        assert_eq!(Some(bfs(size, sources, moves).greatest_cost()), greatest);
    }
}

#[test]
fn zero_one_bfs_agrees_with_dijkstra() {
    for maze in mazes() {
        let size = maze.size();
        let toll = |at: Position| maze[at] as u64;
        let expected =
            dijkstra(size, [(0, 0)], |at| size.neighbours4(at).map(|near| (near, toll(near))));
        let paths = zero_one_bfs(size, [(0, 0)], |at| {
            maze.cells_beside(at).map(|(near, &cell)| (near, cell == 1))
        });
        assert_eq!(paths.costs(), expected.costs(), "\n{maze}");
        for at in size.positions() {
            let path = paths.path_to(at);
            assert_eq!(Some(path[1..].iter().copied().map(toll).sum()), paths.cost(at));
        }
    }
}

#[test]
fn region_sizes_and_disjoint_sets_agree_with_regions() {
    for maze in mazes() {
        let size = maze.size();
        let is_floor = |at: Position| maze[at] == 0;
        let expected = regions(size, is_floor, |at| size.neighbours4(at));
        let sizes = region_sizes(size, size.positions(), is_floor, |at| size.neighbours4(at));
        assert_eq!(sizes, expected.sizes, "\n{maze}");

        let mut groups = DisjointSets::new(size.cells());
        let floor = maze.find_all(&0).collect_vec();
        let mut merges = 0;
        for &at in &floor {
            for near in maze.neighbours4_where(at, |&cell| cell == 0) {
                merges += usize::from(groups.merge(index(&maze, at), index(&maze, near)));
            }
        }
        assert_eq!(floor.len() - merges, sizes.len());
        for [&one, &other] in floor.iter().array_combinations() {
            let is_joined = groups.root(index(&maze, one)) == groups.root(index(&maze, other));
            assert_eq!(is_joined, expected.labels[one] == expected.labels[other]);
        }
    }
}

#[test]
fn the_four_sides_are_those_of_single_steps_even_from_off_the_grid() {
    let size = size(2, 3);
    for at in iproduct!([0, 1, 2, 3, usize::MAX], [0, 1, 2, 3, 4, usize::MAX]) {
        let expected = size.neighbours(at, &[(-1, 0), (0, -1), (0, 1), (1, 0)]);
        assert_eq!(size.neighbours4(at).collect_vec(), expected.collect_vec(), "{at:?}");
    }
}

#[test]
fn steps_in_grids_and_boxes_match_the_general_search() {
    for (maze, layers) in iproduct!(mazes().collect_vec(), 1..=4) {
        let whole = maze.size();
        if whole.rows() % layers != 0 {
            continue;
        }
        let rows = whole.rows() / layers;
        let layer = size(rows, whole.cols());
        let moves = |(row, col): Position| {
            let faces = layer.neighbours6(layers, ((row % rows, col), row / rows));
            faces.map(|((row, col), layer)| (layer * rows + row, col)).filter(|&at| maze[at] == 0)
        };
        let starts = [(0, 0), (whole.rows() - 1, whole.cols() / 2), (0, 0)];
        let expected = distances(whole, starts, moves);

        let steps = maze.steps_in_box(layers, starts, |&cell| cell == 0);
        assert_eq!(steps.up_to(u32::MAX), expected, "{layers} layers\n{maze}");
        assert_eq!(Some(&Some(steps.greatest())), expected.cells().iter().max());
        let unreached = maze.find_all(&0).filter(|&at| expected[at].is_none());
        assert_eq!(steps.unreached(), unreached.count());
        for (at, &fewest) in &expected {
            let path = steps.path_to(at);
            assert_eq!(path.len().checked_sub(1), fewest.map(|fewest| fewest as usize));
            assert!(path.is_empty() || (starts.contains(&path[0]) && path.ends_with(&[at])));
            assert!(path.iter().tuple_windows().all(|(&from, to)| moves(from).contains(to)));
        }
    }
}

#[test]
fn with_no_start_nothing_is_reached() {
    let steps = Grid::filled(size(2, 3), true).steps_from(None, |&is_open| is_open);
    assert_eq!((steps.to((0, 0)), steps.greatest(), steps.unreached()), (None, 0, 6));
}
