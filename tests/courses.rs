//! The courses under Learn: every count is the referee's, and every answer the engine's.

mod support;

use std::collections::BTreeSet;

use quoridor::{Engine, Game, GameNode, Move, Player, Position, Proof, Request};
use support::{read, referee};

fn chapters() -> Vec<Game> {
    let (_, courses) =
        include_str!("../www/progress/course-records.js").split_once("export default").unwrap();
    courses.split('`').skip(1).step_by(2).map(read).collect()
}

fn nodes(game: &Game) -> Vec<GameNode<'_>> {
    let mut nodes = vec![game.root()];
    let mut next = 0;
    while let Some(&node) = nodes.get(next) {
        nodes.extend(node.children());
        next += 1;
    }
    nodes
}

/// Each position in which a move is asked for, with the moves that count as right.
fn questions(kind: fn(&Position) -> bool) -> Vec<(Position, BTreeSet<Move>)> {
    let mut questions = Vec::new();
    for game in chapters() {
        for node in
            nodes(&game).into_iter().filter(|node| node.children().any(|next| next.mark() == "!"))
        {
            let answers = node.children().filter(|next| !next.mark().starts_with('?'));
            questions.push((*node.position(), answers.filter_map(GameNode::last_move).collect()));
        }
    }
    questions.retain(|(position, _)| kind(position));
    assert!(questions.len() >= 5);
    questions
}

fn is_solvable(position: &Position) -> bool {
    position.player_count() == 2
        && position.players().map(|player| position.fences_left(player)).sum::<u8>() <= 2
}

#[test]
fn there_are_thirty_chapters_and_every_count_is_true() {
    let chapters = chapters();
    assert!(chapters.len() >= 30);
    for node in chapters.iter().flat_map(nodes) {
        let Some((_, stated)) = node.comment().split_once("[%routes ") else { continue };
        let position = node.position();
        let counted = Vec::from_iter(
            position.players().map(|player| referee::distance(position, player).to_string()),
        );
        assert_eq!(stated.split(']').next(), Some(counted.join(" ").as_str()), "{position}");
    }
}

#[test]
fn in_an_ending_the_answers_are_exactly_the_moves_that_win() {
    for (position, answers) in questions(is_solvable) {
        let mut request = Request::new(position);
        (request.nodes, request.lines) = (Some(1_500_000), 134);
        let lines = Engine::new().search(&request).lines;
        assert!(lines.iter().all(|line| line.proof.is_some()), "{position}");
        let wins = lines.iter().filter(|line| matches!(line.proof, Some(Proof::Win(_))));
        assert_eq!(BTreeSet::from_iter(wins.map(|line| line.moves[0])), answers, "{position}");
    }
}

#[test]
fn in_an_opening_a_deep_search_finds_the_answers_clearly_best() {
    for (position, answers) in
        questions(|position| position.player_count() == 2 && !is_solvable(position))
    {
        let mut request = Request::new(position);
        (request.nodes, request.lines) = (Some(30_000), answers.len() + 1);
        let lines = Engine::new().search(&request).lines;
        let (runner_up, best) = lines.split_last().unwrap();
        assert_eq!(
            BTreeSet::from_iter(best.iter().map(|line| line.moves[0])),
            answers,
            "{position}"
        );
        assert!(
            best.iter().all(|line| line.chance.unwrap() > runner_up.chance.unwrap() + 0.08),
            "{position}"
        );
    }
}

/// The worst that the others can bring about by the player's next turn, if they all try.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outlook {
    Lost,
    Open,
    WinsNext,
    Won,
}

fn outlook(position: &Position, player: Player) -> Outlook {
    let mut replies = referee::legal_moves(position)
        .into_iter()
        .map(|mv| support::after(*position, &mv.to_string()));
    match position.winner() {
        Some(winner) if winner == player => Outlook::Won,
        Some(_) => Outlook::Lost,
        None if position.turn() != player => {
            replies.map(|next| outlook(&next, player)).min().unwrap()
        }
        None if replies.any(|next| next.winner() == Some(player)) => Outlook::WinsNext,
        None => Outlook::Open,
    }
}

#[test]
fn among_four_the_answers_are_the_moves_that_fare_best_against_every_round_of_replies() {
    for (position, answers) in questions(|position| position.player_count() == 4) {
        let judge =
            |mv: Move| (outlook(&support::after(position, &mv.to_string()), position.turn()), mv);
        let judged = Vec::from_iter(referee::legal_moves(&position).into_iter().map(judge));
        let best = judged.iter().max().unwrap().0;
        let moves = judged.iter().filter(|&&(outlook, _)| outlook == best).map(|&(_, mv)| mv);
        assert_eq!(BTreeSet::from_iter(moves), answers, "{position}");
    }
}
