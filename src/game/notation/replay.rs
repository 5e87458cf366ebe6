//! Playing a record's tokens from one start, in one notation.

use std::mem;

use super::error::quote;
use super::points::Points;
use super::tokens::{Script, Token};
use super::{MoveFault, Notation, ReadError};
use crate::game::tree::{Node, NodeId, ROOT, Tree, extend_comment};
use crate::{Game, Outcome, Position, Termination};

pub(super) struct Failure {
    /// How many tokens were played before it.
    progress: usize,
    pub(super) error: ReadError,
}

impl Failure {
    /// Of two readings that stop at one move, the one that could at least read it got further.
    pub(super) fn got_further_than(&self, other: &Self) -> bool {
        let rank = |Self { progress, error }: &Self| {
            (*progress, !matches!(error, ReadError::Move { fault: MoveFault::Mixed, .. }))
        };
        rank(self) > rank(other)
    }
}

pub(super) fn replay(
    script: &Script,
    start: Position,
    notation: Notation,
) -> Result<Game, Failure> {
    let mut tree = Tree::new(start);
    let mut here = ROOT;
    // Where each open variation left its line, and a comment that waits for a variation's first move.
    let mut branch_points: Vec<NodeId> = Vec::new();
    let mut preface: Option<String> = None;
    for (progress, token) in script.tokens.iter().enumerate() {
        match *token {
            Token::Move { text, spelling, player } => {
                let turn = tree[here].position.turn();
                let played = match spelling {
                    None => Err(MoveFault::Unreadable),
                    _ if player.is_some_and(|mover| mover != turn) => {
                        Err(MoveFault::OutOfTurn(turn))
                    }
                    Some(spelling) => notation.to_move(spelling, start.size()),
                }
                .and_then(|mv| Ok(tree.add(here, mv)?));
                here = played.map_err(|fault| Failure {
                    progress,
                    error: bad_move(&tree[here], text, fault),
                })?;
                tree[here].preface = preface.take().unwrap_or_default();
            }
            Token::Mark(mark) => tree[here].mark = mark,
            Token::Comment(ref text) => {
                extend_comment(preface.as_mut().unwrap_or(&mut tree[here].comment), text);
            }
            Token::Open => {
                let parent = tree[here].parent().unwrap_or(ROOT);
                branch_points.push(mem::replace(&mut here, parent));
                preface = Some(String::new());
            }
            Token::Close => {
                here = branch_points.pop().unwrap_or(ROOT);
                extend_comment(&mut tree[here].comment, &preface.take().unwrap_or_default());
            }
        }
    }
    finish(script, tree, here).map_err(|error| Failure { progress: script.tokens.len(), error })
}

/// The error for a move that cannot follow this node.
pub(super) fn bad_move(before: &Node, text: &str, fault: MoveFault) -> ReadError {
    let (number, round) = (before.ply + 1, before.round);
    ReadError::Move { number, round, text: quote(text), fault, suggestion: None }
}

/// Joins what the tags state to what the moves show.
fn finish(script: &Script, mut tree: Tree, end: NodeId) -> Result<Game, ReadError> {
    let position = tree[end].position;
    let shown = Outcome::on_board(&position);
    let winner = match script.result {
        None => shown.map(|outcome| outcome.winner),
        Some((Points::Draw, _)) if shown.is_none() => Some(None),
        Some((Points::Win { winner, players }, _))
            if players == position.player_count()
                && position.pawn(winner).is_some()
                && position.winner().is_none_or(|shown| shown == winner) =>
        {
            Some(Some(winner))
        }
        Some((_, ref text)) => return Err(ReadError::Result(text.clone())),
    };
    let mut tags = script.tags.clone();
    if let Some(winner) = winner {
        let stated = tags.get("Termination").and_then(Termination::from_name);
        let reason = shown.and_then(|outcome| outcome.reason).or(stated);
        if reason.is_some() {
            tags.remove("Termination");
        }
        tree[end].ending = Some(Outcome { winner, reason }).filter(|&ending| Some(ending) != shown);
    }
    let game = Game::from_parts(tree, tags);
    game.check_limits()?;
    Ok(game)
}
