//! Random pieces float, and seldom pop twice. This builds a chain backwards: each new group is
//! pushed in among the others, where it splits the group that would have popped.

use grid_core::{Grid, Rng, Size, region_sizes};

const COLOURS: [char; 5] = ['R', 'G', 'B', 'P', 'Y'];

/// Each column's pieces, from the bottom.
type Columns = Vec<Vec<char>>;

pub fn generate(_: Size, rng: &mut Rng) -> String {
    let size = Size::new(12, 6).expect("the size of the well");
    let mut columns: Columns = vec![Vec::new(); size.cols()];
    for _ in 0..rng.index(0..=16) {
        let mut tries = (0..100).filter_map(|_| with_a_group(columns.clone(), size, rng));
        if let Some(longer) = tries.find(|longer| popping_sizes(&well(longer, size)) == [4]) {
            columns = longer;
        }
    }
    // Loose pieces on top make larger groups, and groups that pop in the same round.
    let most_loose = [0, 2, size.rows()][rng.index(0..=2)];
    let last_colour = rng.index(2..=4);
    for column in &mut columns {
        for _ in 0..rng.index(0..=most_loose) {
            column.push(COLOURS[rng.index(0..=last_colour)]);
        }
    }
    format!("{}\n", well(&columns, size))
}

/// With four more pieces of one colour, close together, unless they do not fit.
fn with_a_group(mut columns: Columns, size: Size, rng: &mut Rng) -> Option<Columns> {
    let colour = COLOURS[rng.index(0..=4)];
    let mut col = rng.index(0..=size.cols() - 1);
    let bottom = rng.index(0..=columns[col].len());
    for _ in 0..4 {
        let column = columns.get_mut(col).filter(|column| column.len() < size.rows())?;
        column.insert(bottom.min(column.len()), colour);
        col += rng.index(0..=1);
    }
    Some(columns)
}

fn well(columns: &Columns, size: Size) -> Grid<char> {
    Grid::from_fn(size, |(row, col)| *columns[col].get(size.rows() - 1 - row).unwrap_or(&'.'))
}

/// The sizes of the groups that are large enough to pop.
fn popping_sizes(well: &Grid<char>) -> Vec<usize> {
    let size = well.size();
    let same_colour = |at| well.neighbours4_where(at, |&near| near == well[at]);
    let sizes = region_sizes(size, size.positions(), |at| well[at] != '.', same_colour);
    sizes.into_iter().filter(|&pieces| pieces >= 4).collect()
}
