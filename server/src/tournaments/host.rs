//! What a host does. Doing anything twice does nothing the second time, or is refused.

use std::collections::BTreeMap;

use quoridor::Player;
use quoridor::wire::{HostAction, LiveStatus, SetupRequest};

use super::{Pairing, Round, Tournament, edit, find, pairing, points_for};
use crate::live_game::{LiveGame, Occupant, Origin};
use crate::refusal::Refusal;
use crate::secrets::Code;
use crate::visitors::{Address, Caller};
use crate::work::Transaction;
use crate::{games, limits, players};

/// The levels that whoever has the bye plays against.
const PRACTICE: &str = "ai:3";
const JUNIOR_PRACTICE: &str = "ai:1";

pub fn act(tx: &mut Transaction, caller: &Caller, action: &HostAction) -> Result<(), Refusal> {
    let found = find(tx, caller)?;
    let holder = caller.token.as_ref().map(|token| players::holder_of(tx, token)).transpose()?;
    if holder.is_none() || holder != found.host {
        return Err(Refusal::no_token());
    }
    let code = found.code;
    match *action {
        HostAction::StartRound { round } => start_round(tx, &found, round, caller.address),
        HostAction::EndRound { ref winners } => end_round(tx, &found, winners),
        HostAction::Decide { ref game, winner } => decide(tx, &found, game.parse().ok(), winner),
        HostAction::Pause => pause(tx, &found, true),
        HostAction::Resume => pause(tx, &found, false),
        HostAction::Rename { player, ref name } => rename(tx, &found, player, name),
        HostAction::Withdraw { player } => withdraw(tx, &found, player),
        HostAction::Readmit { player } => edit(tx, code, |tournament| {
            let entrant = tournament.entrant(player)?;
            entrant.withdrawn = entrant.holder.is_none();
            Ok(())
        }),
        HostAction::FreePlace { player } => edit(tx, code, |tournament| {
            tournament.entrant(player)?.free = true;
            Ok(())
        }),
        HostAction::Finish => require_round_over(&found).and_then(|()| close(tx, code)),
    }
}

/// Ends a tournament as it stands. Any game that is still on counts for nobody.
pub fn close(tx: &mut Transaction, code: Code) -> Result<(), Refusal> {
    let open = edit(tx, code, |tournament| {
        (tournament.finished, tournament.paused) = (true, false);
        Ok(tournament.open_games())
    })?;
    call_off(tx, open)
}

fn call_off(tx: &mut Transaction, codes: Vec<Code>) -> Result<(), Refusal> {
    codes
        .into_iter()
        .try_for_each(|code| games::edit(tx, code, |game, tx| Ok(game.call_off(tx.now))).map(drop))
}

/// With `number`, only if that is the next round.
fn start_round(
    tx: &mut Transaction,
    tournament: &Tournament,
    number: Option<usize>,
    by: Address,
) -> Result<(), Refusal> {
    tournament.require_unfinished()?;
    require_round_over(tournament)?;
    let next = tournament.rounds.len() + 1;
    if number.is_some_and(|number| number != next) {
        return Err(Refusal::conflict("wrong-round", format!("the next round is round {next}")));
    }
    if next > limits::TOURNAMENT_ROUNDS {
        let message = format!("a tournament may have {} rounds", limits::TOURNAMENT_ROUNDS);
        return Err(Refusal::conflict("too-many-rounds", message));
    }
    let field = tournament.field();
    if field.len() < 2 {
        return Err(Refusal::conflict("too-few-players", "a round needs two players"));
    }
    let paired = pairing::pair(&field, tournament.format, tournament.rounds.len());
    if paired.games.is_empty() {
        return Err(Refusal::conflict("all-played", "everyone has played everyone"));
    }
    call_off(tx, tournament.open_games())?;
    let mut round = Round { games: Vec::new(), bye: paired.bye, practice: None };
    for players in paired.games {
        tx.app.visitors.spend(by, limits::RequestKind::TournamentGame)?;
        let code = start_game(tx, tournament, &tournament.setup, &players)?;
        round.games.push(Pairing { code, players, points: None });
    }
    if let Some(id) = paired.bye {
        let is_junior = tournament
            .setup
            .edition
            .as_deref()
            .is_some_and(|name| name.eq_ignore_ascii_case("junior"));
        let seats =
            ["human", if is_junior { JUNIOR_PRACTICE } else { PRACTICE }].map(str::to_owned);
        let setup =
            SetupRequest { seats: Some(seats.into()), clock: None, ..tournament.setup.clone() };
        round.practice = Some(start_game(tx, tournament, &setup, &[id])?);
    }
    edit(tx, tournament.code, |tournament| {
        tournament.rounds.push(round);
        tournament.paused = false;
        Ok(())
    })
}

fn start_game(
    tx: &mut Transaction,
    tournament: &Tournament,
    setup: &SetupRequest,
    ids: &[u32],
) -> Result<Code, Refusal> {
    let mut game = LiveGame::new(games::unused_code(tx)?, setup, tx.now)?;
    game.origin = Origin::Tournament(tournament.code);
    for entrant in
        ids.iter().filter_map(|&id| tournament.entrants.iter().find(|entrant| entrant.id == id))
    {
        let (name, holder) = (entrant.name.clone(), entrant.holder.clone());
        game.join(Occupant { name, holder, ..Occupant::default() }, None, tx.now)?;
    }
    Ok(games::add(tx, game, None)?.code)
}

/// A game that has ended while the host was deciding keeps its own result.
fn end_round(
    tx: &mut Transaction,
    tournament: &Tournament,
    winners: &BTreeMap<String, Option<u32>>,
) -> Result<(), Refusal> {
    for pairing in tournament.open_pairings() {
        let undecided = || {
            Refusal::illegal(
                "undecided",
                format!("the game {} needs a winner, or null", pairing.code),
            )
        };
        decide(
            tx,
            tournament,
            Some(pairing.code),
            *winners.get(&pairing.code.to_string()).ok_or_else(undecided)?,
        )?;
    }
    pause(tx, tournament, false)?;
    call_off(tx, tournament.open_games())
}

/// Ends a game that is on, or corrects what a finished one counts for. Its record stays as it was played.
fn decide(
    tx: &mut Transaction,
    tournament: &Tournament,
    code: Option<Code>,
    winner: Option<u32>,
) -> Result<(), Refusal> {
    let pairing = tournament.pairings().find(|pairing| Some(pairing.code) == code);
    let pairing = pairing
        .ok_or_else(|| Refusal::not_found("no-such-game", "the tournament has no such game"))?;
    let seat_of =
        |id| pairing.players.iter().position(|&player| player == id).and_then(Player::from_index);
    let stranger =
        || Refusal::illegal("bad-player", "the winner must be one of the game's players");
    let winner = winner.map(|id| seat_of(id).ok_or_else(stranger)).transpose()?;
    if pairing.points.is_none()
        && games::edit(tx, pairing.code, |game, tx| game.adjudicate(winner, tx.now))?.is_some()
    {
        return Ok(());
    }
    edit(tx, tournament.code, |tournament| {
        let games = tournament.rounds.iter_mut().flat_map(|round| &mut round.games);
        games
            .filter(|game| game.code == pairing.code)
            .for_each(|game| game.points = Some(points_for(winner)));
        Ok(())
    })
}

fn pause(tx: &mut Transaction, tournament: &Tournament, paused: bool) -> Result<(), Refusal> {
    for code in tournament.open_games() {
        games::edit(tx, code, |game, tx| Ok(game.pause(paused, tx.now)))?;
    }
    edit(tx, tournament.code, |tournament| {
        tournament.paused = paused && tournament.status() == LiveStatus::Playing;
        Ok(())
    })
}

fn rename(
    tx: &mut Transaction,
    tournament: &Tournament,
    id: u32,
    typed: &str,
) -> Result<(), Refusal> {
    let name = tournament.distinct_name(typed, Some(id))?;
    edit(tx, tournament.code, |tournament| {
        tournament.entrant(id)?.name.clone_from(&name);
        Ok(())
    })?;
    if let Some((code, player)) = tournament.game_of(id) {
        games::edit(tx, code, |game, _| game.rename(player, &name))?;
    }
    Ok(())
}

/// A game that they are in goes to their rival.
fn withdraw(tx: &mut Transaction, tournament: &Tournament, id: u32) -> Result<(), Refusal> {
    if id <= tournament.last_id && tournament.entrants.iter().all(|entrant| entrant.id != id) {
        return Ok(());
    }
    if let Some((code, player)) = tournament.game_of(id) {
        games::edit(tx, code, |game, tx| {
            game.adjudicate(Player::from_index(1 - player.index()), tx.now)
        })?;
    }
    edit(tx, tournament.code, |tournament| {
        tournament.entrant(id)?.withdrawn = true;
        tournament.drop_if_unpaired(id);
        Ok(())
    })
}

fn require_round_over(tournament: &Tournament) -> Result<(), Refusal> {
    match tournament.open_pairings().count() {
        0 => Ok(()),
        _ => Err(Refusal::conflict("round-on", "a game of this round is still on")),
    }
}
