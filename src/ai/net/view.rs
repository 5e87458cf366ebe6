//! The board as the network sees it: the mover at the bottom, and a small board in the middle of 9×9.

use crate::rules::{Fence, FenceSet, Orientation, Position, Side, Square, SquareSet};

#[derive(Clone, Copy)]
enum Symmetry {
    Identity,
    /// For two players, with the half turn. Flips are much cheaper than quarter turns.
    FlipRows,
    FlipFiles,
    /// The turns that bring west, north and east to the bottom. They keep the order of play.
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
}

impl Symmetry {
    const ALL: [Self; 6] = [
        Self::Identity,
        Self::FlipRows,
        Self::FlipFiles,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
    ];

    /// Where a file and a row end up, on a grid that counts from 0 to `last`.
    const fn apply(self, file: u8, row: u8, last: u8) -> (u8, u8) {
        match self {
            Self::Identity => (file, row),
            Self::FlipRows => (file, last - row),
            Self::FlipFiles => (last - file, row),
            Self::QuarterTurn => (last - row, file),
            Self::HalfTurn => (last - file, last - row),
            Self::ThreeQuarterTurn => (row, last - file),
        }
    }
}

/// Where each symmetry takes each fence, by their indices.
static FENCE_IMAGES: [[u8; 128]; Symmetry::ALL.len()] = {
    let mut images = [[0; 128]; _];
    let mut entry = 0;
    while entry < images.len() * 128 {
        let (symmetry, fence) = (Symmetry::ALL[entry / 128], Fence::from_index(entry % 128));
        let (file, row) = symmetry.apply(fence.file(), fence.row(), 7);
        let is_turned = matches!(symmetry, Symmetry::QuarterTurn | Symmetry::ThreeQuarterTurn);
        let is_vertical = matches!(fence.orientation(), Orientation::Vertical) != is_turned;
        images[entry / 128][entry % 128] = is_vertical as u8 * 64 + row * 8 + file;
        entry += 1;
    }
    images
};

#[derive(Clone, Copy)]
pub(super) struct View {
    symmetry: Symmetry,
    /// The files and rows that lie between the board and the edge of the 9×9 grid.
    margin: u8,
}

impl View {
    pub(super) fn of_mover(position: &Position) -> Self {
        let margin = (9 - position.size()) / 2;
        let is_for_two = position.player_count() == 2;
        let is_mirrored = is_for_two && leans_east(position, margin);
        let symmetry = match position.side(position.turn()) {
            Side::South if is_mirrored => Symmetry::FlipFiles,
            Side::South => Symmetry::Identity,
            Side::North if is_for_two && !is_mirrored => Symmetry::FlipRows,
            Side::West => Symmetry::QuarterTurn,
            Side::North => Symmetry::HalfTurn,
            Side::East => Symmetry::ThreeQuarterTurn,
        };
        Self { symmetry, margin }
    }

    pub(super) fn square(self, square: Square) -> Square {
        let (file, row) = (square.file() + self.margin, square.row() + self.margin);
        let (file, row) = self.symmetry.apply(file, row, 8);
        Square::at(file, row)
    }

    /// The index at which the fence with this index is seen.
    #[inline]
    pub(super) fn fence(self, index: usize) -> usize {
        let centred = index + 9 * usize::from(self.margin);
        usize::from(FENCE_IMAGES[self.symmetry as usize][centred % 128]) % 128
    }

    pub(super) fn squares(self, squares: SquareSet) -> SquareSet {
        let centred = || (0..self.margin).fold(squares.bits(), |bits, _| bits << 10);
        let half_turned = || centred().reverse_bits() >> (128 - 81);
        match self.symmetry {
            Symmetry::Identity => SquareSet::from_bits(centred()),
            Symmetry::FlipRows => SquareSet::from_bits(with_rows_flipped(centred())),
            Symmetry::FlipFiles => SquareSet::from_bits(with_rows_flipped(half_turned())),
            Symmetry::HalfTurn => SquareSet::from_bits(half_turned()),
            _ => squares.fold(SquareSet::EMPTY, |seen, square| seen | self.square(square).into()),
        }
    }

    #[inline(always)]
    pub(super) fn fences(self, fences: FenceSet) -> FenceSet {
        let (horizontal, vertical) =
            (fences.horizontal << (9 * self.margin), fences.vertical << (9 * self.margin));
        let each_way = |change: fn(u64) -> u64| FenceSet {
            horizontal: change(horizontal),
            vertical: change(vertical),
        };
        match self.symmetry {
            Symmetry::Identity => each_way(|posts| posts),
            Symmetry::FlipRows => each_way(u64::swap_bytes),
            Symmetry::FlipFiles => each_way(with_files_flipped),
            Symmetry::HalfTurn => each_way(u64::reverse_bits),
            Symmetry::QuarterTurn => each_way(|posts| transposed(posts.swap_bytes())).crossing(),
            Symmetry::ThreeQuarterTurn => {
                each_way(|posts| transposed(posts).swap_bytes()).crossing()
            }
        }
    }
}

/// Whether the fences lie more to the east, or if they are even, the mover's pawn and then the rival's.
/// Such a game for two is seen in a mirror, so that the network need not learn each shape twice.
fn leans_east(position: &Position, margin: u8) -> bool {
    /// The posts whose file has each of its three bits.
    const FILE_BITS: [u64; 3] =
        [0xAAAA_AAAA_AAAA_AAAA, 0xCCCC_CCCC_CCCC_CCCC, 0xF0F0_F0F0_F0F0_F0F0];
    let FenceSet { horizontal, vertical } = position.board().fences();
    let posts = (horizontal | vertical) << margin;
    let files: u32 = (0..3).map(|bit| (posts & FILE_BITS[bit]).count_ones() << bit).sum();
    let pawn = |player| position.pawn(player).map_or(4, |pawn| pawn.file() + margin);
    let mover = position.turn();
    (2 * files, pawn(mover), pawn(mover.next(2))) > (7 * posts.count_ones(), 4, 4)
}

fn with_rows_flipped(squares: u128) -> u128 {
    (0..9).fold(0, |flipped, row| flipped | (squares >> (9 * row) & 0x1FF) << (72 - 9 * row))
}

fn with_files_flipped(posts: u64) -> u64 {
    let halves =
        [(1, 0x5555_5555_5555_5555), (2, 0x3333_3333_3333_3333), (4, 0x0F0F_0F0F_0F0F_0F0F)];
    halves
        .into_iter()
        .fold(posts, |posts, (width, west)| (posts & west) << width | posts >> width & west)
}

/// Swaps the files and rows of 8×8 posts: single posts first, then blocks of 2×2 and of 4×4.
fn transposed(posts: u64) -> u64 {
    let blocks = [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0xF0F0_F0F0)];
    blocks.into_iter().fold(posts, |posts, (distance, lower)| {
        let differences = (posts ^ posts >> distance) & lower;
        posts ^ differences ^ differences << distance
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Board, Setup};

    #[test]
    fn a_set_of_fences_is_seen_as_each_of_them_is() {
        for (symmetry, size) in Symmetry::ALL.into_iter().flat_map(|s| [(s, 7), (s, 9)]) {
            let view = View { symmetry, margin: (9 - size) / 2 };
            for fence in Board::empty(size).slots() {
                let seen = Fence::from_index(view.fence(fence.index()));
                assert_eq!(view.fences(fence.into()), seen.into(), "{fence}");
            }
        }
    }

    #[test]
    fn a_set_of_squares_is_seen_as_each_of_them_is() {
        for (symmetry, size) in Symmetry::ALL.into_iter().flat_map(|s| [(s, 7), (s, 9)]) {
            let view = View { symmetry, margin: (9 - size) / 2 };
            for square in SquareSet::rectangle(size, size) {
                assert_eq!(view.squares(square.into()), view.square(square).into(), "{square}");
            }
        }
    }

    #[test]
    fn a_game_for_two_and_its_mirror_image_look_the_same() {
        let seen = |position: Position| {
            let view = View::of_mover(&position);
            let pawns = Vec::from_iter(position.pawns().map(|(_, pawn)| view.square(pawn)));
            (view.fences(position.board().fences()), pawns)
        };
        // Decided by the fences, by the mover's pawn, and by the rival's.
        for text in [
            "d3 / a5 / g4 c6 / 9 9 / 2",
            "a3h3 / / f4 e6 / 9 9 / 1",
            "/ / e4 c6 / 9 9 / 1",
            "c3 / / f2 d6 / 7 8 / 2 / 7",
        ] {
            let position: Position = text.parse().unwrap();
            assert_eq!(seen(position), seen(position.mirrored().unwrap()), "{text}");
        }
    }

    #[test]
    fn every_mover_sees_the_same_start_and_the_same_fence_ahead() {
        for (size, players) in [(9, 2), (7, 2), (9, 3), (9, 4), (7, 4)] {
            let start = Setup::start(size, players).unwrap().position().unwrap();
            let margin = (9 - size) / 2;
            for player in start.players() {
                let view = View::of_mover(&start.with_turn(player));
                let pawn = start.pawn(player).unwrap();
                assert_eq!(view.square(pawn), Square::at(4, margin));
                assert_eq!(view.squares(pawn.into()), Square::at(4, margin).into());

                let step = SquareSet::from(pawn) | start.route(player)[0].into();
                let ahead = start.board().maze().fences_across(step);
                let expected =
                    [3, 4].map(|file| Fence::new(file, margin, Orientation::Horizontal).unwrap());
                assert_eq!(view.fences(ahead).collect::<Vec<_>>(), expected);
                assert!(
                    ahead
                        .map(|fence| view.fence(fence.index()))
                        .all(|seen| { expected.contains(&Fence::from_index(seen)) })
                );
            }
        }
    }
}
