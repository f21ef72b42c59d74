//! A real maze, carved by a depth-first search. Its ways are long and turn all the time.

use grid_core::{Position, Rng};

use crate::random::pick;

/// A layer, a row and a column. A flat grid has one layer.
pub type Place = [usize; 3];

/// Which cells of a box are floor. *Rooms* lie two cells apart, and the search opens the wall
/// between two rooms as it walks from one to the next.
pub struct Maze {
    sides: [usize; 3],
    /// 1 if a wall runs round each layer, and else 0.
    margin: usize,
    is_floor: Vec<bool>,
    /// The gap in that wall. Without a wall, the first cell.
    pub entrance: Place,
    /// The room behind the entrance.
    pub first_room: Place,
    /// The room that is furthest from the entrance.
    pub deepest: Place,
}

impl Maze {
    /// No side may be 0. A box that is too thin for a wall round it gets none.
    pub fn carve(sides: [usize; 3], is_walled: bool, rng: &mut Rng) -> Self {
        let margin = usize::from(is_walled && sides[1].min(sides[2]) >= 3);
        let first_room = [0, margin, margin];
        let mut maze = Self {
            sides,
            margin,
            is_floor: vec![false; sides.iter().product()],
            entrance: [0, 0, margin],
            first_room,
            deepest: first_room,
        };
        maze.open(maze.entrance);
        maze.open(first_room);

        let mut way = vec![first_room];
        let mut longest = 1;
        let mut closed = Vec::new();
        while let Some(&room) = way.last() {
            closed.clear();
            closed.extend(maze.rooms_beside(room).filter(|&next| !maze.is_floor(next)));
            if closed.is_empty() {
                way.pop();
                continue;
            }
            let next = pick(rng, &closed);
            maze.join(room, next);
            way.push(next);
            if way.len() > longest {
                longest = way.len();
                maze.deepest = next;
            }
        }
        maze
    }

    /// Opens a few more walls, so that some places can be reached in several ways.
    pub fn add_loops(&mut self, rng: &mut Rng) {
        for _ in 0..self.sides[1].max(self.sides[2]) / 10 + 2 {
            let room = self.room_near(self.sides.map(|side| rng.index(0..=side - 1)));
            let beside: Vec<Place> = self.rooms_beside(room).collect();
            if !beside.is_empty() {
                self.join(room, pick(rng, &beside));
            }
        }
    }

    /// Opens a way from a cell of the first layer to the rest of the maze.
    pub fn reach(&mut self, (row, col): Position) {
        let [_, room_row, room_col] = self.room_near([0, row, col]);
        for row in row.min(room_row)..=row.max(room_row) {
            self.open([0, row, room_col]);
        }
        for col in col.min(room_col)..=col.max(room_col) {
            self.open([0, row, col]);
        }
    }

    pub fn is_floor(&self, place: Place) -> bool {
        self.is_floor[self.index(place)]
    }

    fn open(&mut self, place: Place) {
        let index = self.index(place);
        self.is_floor[index] = true;
    }

    fn join(&mut self, room: Place, next: Place) {
        self.open([0, 1, 2].map(|axis| room[axis].midpoint(next[axis])));
        self.open(next);
    }

    fn index(&self, [layer, row, col]: Place) -> usize {
        (layer * self.sides[1] + row) * self.sides[2] + col
    }

    /// The first and the last coordinate that a room may have along an axis.
    fn span(&self, axis: usize) -> (usize, usize) {
        let margin = if axis == 0 { 0 } else { self.margin };
        (margin, self.sides[axis] - 1 - margin)
    }

    fn room_near(&self, place: Place) -> Place {
        [0, 1, 2].map(|axis| {
            let (first, last) = self.span(axis);
            first + (place[axis].clamp(first, last) - first) / 2 * 2
        })
    }

    fn rooms_beside(&self, room: Place) -> impl Iterator<Item = Place> {
        const STEPS: [(usize, isize); 6] = [(0, -2), (0, 2), (1, -2), (1, 2), (2, -2), (2, 2)];
        STEPS.iter().filter_map(move |&(axis, step)| {
            let (first, last) = self.span(axis);
            let mut next = room;
            next[axis] = room[axis].checked_add_signed(step)?;
            (first..=last).contains(&next[axis]).then_some(next)
        })
    }
}
