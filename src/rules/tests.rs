//! The bit tricks that the public tests cannot see, each against its plain definition. A mistake in
//! one would only slow move generation down, or mislead the engine.

use std::collections::HashSet;

use super::{Board, Direction, Fence, FenceSet, Move, Orientation, Square, SquareSet};

fn set_of(fences: impl Iterator<Item = Fence>) -> FenceSet {
    fences.fold(FenceSet::EMPTY, |set, fence| set | fence.into())
}

/// Boards of every size, as fences are added at random until none fits.
fn boards() -> Vec<Board> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut boards = Vec::new();
    for size in [3, 5, 7, 9].repeat(40) {
        let mut board = Board::empty(size);
        while let Some(fence) = rng.choice(Vec::from_iter(board.free_slots())) {
            boards.push(board);
            board.place(fence);
        }
    }
    boards
}

fn regions(board: &Board) -> usize {
    let mut unseen = SquareSet::rectangle(board.size(), board.size());
    let mut count = 0;
    while let Some(square) = unseen.first() {
        unseen = unseen - board.maze().region(square);
        count += 1;
    }
    count
}

#[test]
fn the_closing_slots_are_just_those_that_divide_the_board() {
    for board in boards() {
        let before = regions(&board);
        let dividing = board.free_slots().filter(|&fence| {
            let mut next = board;
            next.place(fence);
            regions(&next) > before
        });
        assert_eq!(board.closing_slots() & board.free_slots(), set_of(dividing), "{board:?}");
    }
}

#[test]
fn the_fences_across_some_squares_are_just_those_that_part_two_of_them() {
    let mut rng = fastrand::Rng::with_seed(2);
    for board in boards() {
        let squares =
            SquareSet::rectangle(board.size(), board.size()) & SquareSet::from_bits(rng.u128(..));
        let maze = board.maze();
        let parting = FenceSet::ALL.filter(|&fence| {
            [Direction::North, Direction::East].into_iter().any(|direction| {
                let closed =
                    maze.step(squares, direction) - maze.with(fence).step(squares, direction);
                closed.meets(squares)
            })
        });
        assert_eq!(maze.fences_across(squares), set_of(parting), "{squares:?} on {board:?}");
    }
}

#[test]
fn fences_touch_when_they_share_a_post_inside_the_board() {
    let posts = |fence: Fence| {
        let (file, row) = (i32::from(fence.file()), i32::from(fence.row()));
        let along = [-1, 0, 1].into_iter().map(move |step| match fence.orientation() {
            Orientation::Horizontal => (file + step, row),
            Orientation::Vertical => (file, row + step),
        });
        along.filter(|(file, row)| (0..8).contains(file) && (0..8).contains(row))
    };
    for fences in boards().iter().map(Board::fences) {
        let covered: HashSet<_> = fences.flat_map(posts).collect();
        let touching = FenceSet::ALL.filter(|&fence| posts(fence).any(|at| covered.contains(&at)));
        assert_eq!(fences.touching(), set_of(touching), "{fences:?}");
    }
}

#[test]
fn a_set_s_bits_are_at_its_fences_indices() {
    for fences in boards().iter().map(Board::fences) {
        assert_eq!(fences.bits(), fences.map(|fence| 1 << fence.index()).sum());
    }
}

#[test]
fn every_move_comes_back_from_its_code() {
    let pawns = (0..Square::COUNT).map(Square::from_index).map(Move::Pawn);
    for mv in pawns.chain(FenceSet::ALL.map(Move::Fence)).chain([Move::Pass, Move::Out]) {
        assert_eq!(Move::from_code(mv.code()), mv);
    }
}
