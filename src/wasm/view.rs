//! The plain data that the page draws from. Its TypeScript declarations are generated from it.

use serde::Serialize;
use tsify::Tsify;

use crate::game::NodeId;
use crate::matches::wire::GameResult;
use crate::{Game, Move, Player, Position, Setup, Side, Square};

/// Everything that a board needs to draw the position shown. Players count from 1.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub(super) struct View {
    size: u8,
    position: String,
    turn: u8,
    ply: u32,
    /// The id of this position in the tree of variations.
    node: u32,
    players: Vec<PlayerView>,
    fences: Vec<FenceView>,
    pawn_moves: Vec<PawnMoveView>,
    fence_moves: Vec<String>,
    must_pass: bool,
    last_move: Option<LastMoveView>,
    result: Option<GameResult>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct PlayerView {
    side: SideName,
    pawn: Option<String>,
    fences: u8,
    distance: Option<u8>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum SideName {
    South,
    West,
    North,
    East,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum MoveKind {
    Step,
    Jump,
    SideStep,
    Fence,
    Pass,
    Out,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct FenceView {
    r#move: String,
    player: Option<u8>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct PawnMoveView {
    r#move: String,
    kind: MoveKind,
    over: Option<String>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct LastMoveView {
    r#move: String,
    player: u8,
    from: Option<String>,
    kind: MoveKind,
}

#[derive(Serialize, Tsify)]
pub(super) struct MoveMade {
    r#move: String,
    player: u8,
    position: String,
}

impl View {
    /// With `exploring`, moves are offered even where the game was resigned or drawn.
    pub(super) fn of(game: &Game, exploring: bool) -> Self {
        let node = game.shown();
        let position = &node.position;
        let (mut pawn_moves, mut fence_moves, mut must_pass) = (Vec::new(), Vec::new(), false);
        if exploring || node.outcome().is_none() {
            for mv in position.legal_moves() {
                match mv {
                    Move::Pawn(to) => {
                        let (kind, over) = describe_pawn_move(position, to);
                        pawn_moves.push(PawnMoveView {
                            r#move: mv.to_string(),
                            kind,
                            over: name(over),
                        });
                    }
                    Move::Fence(_) => fence_moves.push(mv.to_string()),
                    Move::Pass | Move::Out => must_pass = true,
                }
            }
        }
        Self {
            size: position.size(),
            position: position.to_string(),
            turn: position.turn().number(),
            ply: node.ply as u32,
            node: game.shown_id() as u32,
            players: position.players().map(|player| PlayerView::of(position, player)).collect(),
            fences: fences(game),
            pawn_moves,
            fence_moves,
            must_pass,
            last_move: step_into(game, game.shown_id()).map(|(before, mv)| last_move(before, mv)),
            result: node.outcome().map(Into::into),
        }
    }
}

impl PlayerView {
    fn of(position: &Position, player: Player) -> Self {
        Self {
            side: match position.side(player) {
                Side::South => SideName::South,
                Side::West => SideName::West,
                Side::North => SideName::North,
                Side::East => SideName::East,
            },
            pawn: name(position.pawn(player)),
            fences: position.fences_left(player),
            distance: position.distance(player),
        }
    }
}

fn name(square: Option<Square>) -> Option<String> {
    square.map(|square| square.to_string())
}

/// The move that led to a node, and the position that it was played in.
pub(super) fn step_into(game: &Game, id: NodeId) -> Option<(&Position, Move)> {
    let (parent, mv) = game.tree()[id].origin?;
    Some((&game.tree()[parent].position, mv))
}

/// The move that led to a node, as a page is told of it.
pub(super) fn move_made(game: &Game, id: NodeId) -> Option<MoveMade> {
    let (before, mv) = step_into(game, id)?;
    let position = game.tree()[id].position.to_string();
    Some(MoveMade { r#move: mv.to_string(), player: before.turn().number(), position })
}

/// The fences of the start, which belong to nobody, and then the others in the order placed.
fn fences(game: &Game) -> Vec<FenceView> {
    let mut fences = Vec::new();
    for fence in game.start().fences() {
        fences.push(FenceView { r#move: fence.to_string(), player: None });
    }
    for &id in &game.line()[..=game.shown().ply] {
        if let Some((before, Move::Fence(fence))) = step_into(game, id) {
            fences.push(FenceView {
                r#move: fence.to_string(),
                player: Some(before.turn().number()),
            });
        }
    }
    fences
}

fn last_move(before: &Position, mv: Move) -> LastMoveView {
    let player = before.turn();
    let (kind, from) = match mv {
        Move::Pawn(to) => (describe_pawn_move(before, to).0, before.pawn(player)),
        Move::Fence(_) => (MoveKind::Fence, None),
        Move::Pass => (MoveKind::Pass, None),
        Move::Out => (MoveKind::Out, None),
    };
    LastMoveView { r#move: mv.to_string(), player: player.number(), from: name(from), kind }
}

/// The kind of a legal pawn move, and the square of the pawn that it goes over or around.
fn describe_pawn_move(position: &Position, to: Square) -> (MoveKind, Option<Square>) {
    let from = position.pawn(position.turn()).unwrap_or(to);
    let (files, rows) = (from.file().abs_diff(to.file()), from.row().abs_diff(to.row()));
    if files + rows == 1 {
        return (MoveKind::Step, None);
    }
    if files != rows {
        return (
            MoveKind::Jump,
            Square::new((from.file() + to.file()) / 2, (from.row() + to.row()) / 2),
        );
    }
    // With a pawn on both corners, the one that allows the move is the one that does so alone.
    let [first, second] = [Square::at(from.file(), to.row()), Square::at(to.file(), from.row())];
    let mut setup = Setup::from(position);
    setup.pawns.iter_mut().filter(|pawn| **pawn == Some(second)).for_each(|pawn| *pawn = None);
    let by_first = setup.position().is_ok_and(|alone| alone.check(Move::Pawn(to)).is_ok());
    (MoveKind::SideStep, Some(if by_first { first } else { second }))
}
