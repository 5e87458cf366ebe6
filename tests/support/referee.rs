//! The rules as the rule book words them, slow and plain, to hold the fast generator against.

use std::collections::BTreeSet;

use quoridor::{Fence, Move, Orientation, Player, Position, Side, Square};

type Cell = (i8, i8);
const STEPS: [Cell; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

struct Referee {
    size: i8,
    /// For each square, whether a fence lies to its north, and to its east.
    fenced: [[[bool; 2]; 9]; 9],
}

impl Referee {
    fn of(position: &Position) -> Self {
        let mut referee = Self { size: position.size() as i8, fenced: Default::default() };
        position.fences().for_each(|fence| referee.set(fence, true));
        referee
    }

    fn set(&mut self, fence: Fence, stands: bool) {
        for (file, row, side) in grooves(fence) {
            self.fenced[file][row][side] = stands;
        }
    }

    fn step(&self, (file, row): Cell, (east, north): Cell) -> Option<Cell> {
        let to = (file + east, row + north);
        let on_board = (0..self.size).contains(&to.0) && (0..self.size).contains(&to.1);
        let lower = (file.min(to.0) as usize, row.min(to.1) as usize);
        (on_board && !self.fenced[lower.0][lower.1][usize::from(east != 0)]).then_some(to)
    }

    fn has_path(&self, from: Cell, side: Side) -> bool {
        let mut seen = [[false; 9]; 9];
        let mut open = vec![from];
        while let Some(cell) = open.pop() {
            if has_arrived(cell, side, self.size) {
                return true;
            }
            if !std::mem::replace(&mut seen[cell.0 as usize][cell.1 as usize], true) {
                open.extend(STEPS.iter().filter_map(|&step| self.step(cell, step)));
            }
        }
        false
    }

    fn pawn_moves(&self, from: Cell, pawns: &[Cell]) -> Vec<Cell> {
        let free = |cell: &Cell| !pawns.contains(cell);
        let mut landings = Vec::new();
        for step in STEPS {
            let Some(next) = self.step(from, step) else { continue };
            if free(&next) {
                landings.push(next);
            } else if let Some(behind) = self.step(next, step).filter(free) {
                landings.push(behind);
            } else {
                let sides = [(step.1, step.0), (-step.1, -step.0)];
                landings.extend(sides.iter().filter_map(|&s| self.step(next, s)).filter(free));
            }
        }
        landings
    }
}

fn grooves(fence: Fence) -> [(usize, usize, usize); 2] {
    let (file, row) = (usize::from(fence.file()), usize::from(fence.row()));
    match fence.orientation() {
        Orientation::Horizontal => [(file, row, 0), (file + 1, row, 0)],
        Orientation::Vertical => [(file, row, 1), (file, row + 1, 1)],
    }
}

fn has_arrived((file, row): Cell, from: Side, size: i8) -> bool {
    match from {
        Side::South => row == size - 1,
        Side::West => file == size - 1,
        Side::North => row == 0,
        Side::East => file == 0,
    }
}

fn cell(square: Square) -> Cell {
    (square.file() as i8, square.row() as i8)
}

pub fn is_goal(position: &Position, player: Player, square: Square) -> bool {
    has_arrived(cell(square), position.side(player), position.size() as i8)
}

/// The fewest steps to a player's goal, other pawns aside.
pub fn distance(position: &Position, player: Player) -> i32 {
    let referee = Referee::of(position);
    let mut reached = BTreeSet::from([cell(position.pawn(player).unwrap())]);
    let mut steps = 0;
    while !reached.iter().any(|&cell| has_arrived(cell, position.side(player), referee.size)) {
        for cell in reached.clone() {
            reached.extend(STEPS.iter().filter_map(|&step| referee.step(cell, step)));
        }
        steps += 1;
    }
    steps
}

pub fn legal_moves(position: &Position) -> BTreeSet<Move> {
    let mut legal = BTreeSet::new();
    if position.winner().is_some() {
        return legal;
    }
    let mut referee = Referee::of(position);
    let runners: Vec<(Cell, Side)> = position
        .players()
        .filter_map(|player| Some((cell(position.pawn(player)?), position.side(player))))
        .collect();
    let pawns: Vec<Cell> = runners.iter().map(|runner| runner.0).collect();

    for (file, row) in referee.pawn_moves(cell(position.pawn(position.turn()).unwrap()), &pawns) {
        legal.insert(Move::Pawn(Square::new(file as u8, row as u8).unwrap()));
    }
    let posts = if position.fences_left(position.turn()) > 0 { position.size() - 1 } else { 0 };
    for (file, row) in (0..posts).flat_map(|file| (0..posts).map(move |row| (file, row))) {
        for orientation in [Orientation::Horizontal, Orientation::Vertical] {
            let fence = Fence::new(file, row, orientation).unwrap();
            let overlaps = grooves(fence).iter().any(|&(f, r, side)| referee.fenced[f][r][side]);
            if overlaps || position.fences().any(|other| (other.file(), other.row()) == (file, row))
            {
                continue;
            }
            referee.set(fence, true);
            if runners.iter().all(|&(pawn, side)| referee.has_path(pawn, side)) {
                legal.insert(Move::Fence(fence));
            }
            referee.set(fence, false);
        }
    }
    if legal.is_empty() {
        legal.insert(Move::Pass);
    }
    legal
}
