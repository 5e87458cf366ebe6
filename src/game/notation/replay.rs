//! Playing a record's tokens from one start, in one notation.

use std::mem;

use super::error::quote;
use super::points::Points;
use super::resignation::Resignation;
use super::rounds::Numbering;
use super::script::{Script, Token};
use super::text::is_line_end;
use super::{MoveFault, Notation, ReadError};
use crate::game::tree::{Node, NodeId, ROOT, Tree, extend_comment};
use crate::{Game, Move, Outcome, Position, Termination};

pub(super) struct Failure {
    /// How many tokens were played before it.
    pub(super) progress: usize,
    pub(super) error: ReadError,
}

pub(super) fn replay(
    script: &Script,
    start: Position,
    notation: Notation,
    mut numbering: Numbering,
) -> Result<Game, Failure> {
    let mut tree = Tree::new(start);
    let mut here = ROOT;
    // Where each open variation left its line, and a comment that waits for a variation's first move.
    let mut branch_points: Vec<NodeId> = Vec::new();
    let mut preface: Option<String> = None;
    for (progress, token) in script.tokens.iter().enumerate() {
        let failure = |error| Failure { progress, error };
        match *token {
            Token::Move(written) => {
                if let Some(number) = written.number {
                    numbering.check(&tree, here, number).map_err(failure)?;
                }
                let meant = written.meaning(&tree[here].position, notation);
                let played = meant.and_then(|mv| Ok(tree.add(here, mv)?));
                here =
                    played.map_err(|fault| failure(bad_move(&tree[here], written.text, fault)))?;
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
    // A fence's letter may stand on a line of its own.
    let text: String = text.chars().map(|c| if is_line_end(c) { ' ' } else { c }).collect();
    ReadError::Move { number, round, text: quote(&text), fault, suggestion: None }
}

/// Joins what the tags and closing words state to what the moves show.
fn finish(script: &Script, mut tree: Tree, mut end: NodeId) -> Result<Game, ReadError> {
    let (mut result, mut stated_reason) = (script.result.clone(), None);
    let position = tree[end].position;
    if let Some(Resignation { text, loser, reason }) = script.resignation {
        let (turn, players) = (position.turn(), position.player_count());
        let points = Points::won_by(loser.unwrap_or(turn).next(2));
        stated_reason = Some(reason);
        match &result {
            _ if loser
                .is_some_and(|loser| loser != turn && (players > 2 || loser.index() >= 2)) =>
            {
                return Err(bad_move(&tree[end], text, MoveFault::OutOfTurn(turn)));
            }
            _ if players > 2 => {
                let played = tree.add(end, Move::Out);
                end = played.map_err(|rule| bad_move(&tree[end], text, rule.into()))?;
            }
            None => result = Some((points, quote(text))),
            Some((stated, _))
                if stated.agrees_with(points) || loser.is_none() && *stated != Points::Draw => {}
            Some((_, text)) => return Err(ReadError::Result(text.clone())),
        }
    }
    let position = tree[end].position;
    let shown = Outcome::on_board(&position);
    let winner = match result {
        None => shown.map(|outcome| outcome.winner),
        Some((Points::Draw, _)) if shown.is_none() => Some(None),
        Some((Points::Win { winner, players }, _))
            if players.is_none_or(|count| count == position.player_count())
                && position.pawn(winner).is_some()
                && position.winner().is_none_or(|shown| shown == winner) =>
        {
            Some(Some(winner))
        }
        Some((_, text)) => return Err(ReadError::Result(text)),
    };
    let mut tags = script.tags.clone();
    if let Some(winner) = winner {
        let tagged = tags.get("Termination").and_then(Termination::from_name);
        let reason = shown.and_then(|outcome| outcome.reason).or(tagged).or(stated_reason);
        if reason.is_some() {
            tags.remove("Termination");
        }
        tree[end].ending = Some(Outcome { winner, reason }).filter(|&ending| Some(ending) != shown);
    }
    let game = Game::from_parts(tree, tags);
    game.check_limits()?;
    Ok(game)
}
