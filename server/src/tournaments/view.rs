//! The standings, and a tournament as clients see it.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use quoridor::wire::{self, Standing, TournamentFormat, TournamentGame};

use super::pairing::Candidate;
use super::{Entrant, Pairing, Round, Tournament, WIN, store};
use crate::database::values;
use crate::games;
use crate::live_game::LiveGame;
use crate::refusal::Refusal;
use crate::secrets::Code;
use crate::work::{Transaction, Update};

impl Tournament {
    /// What each entrant has done so far.
    fn records(&self) -> HashMap<u32, Candidate> {
        let mut records = HashMap::new();
        let fresh = |id| Candidate { id, ..Candidate::default() };
        records.extend(self.entrants.iter().map(|entrant| (entrant.id, fresh(entrant.id))));
        for Pairing { players, points, .. } in self.pairings() {
            for seat in [0, 1] {
                let record = records.entry(players[seat]).or_default();
                record.rivals.push(players[1 - seat]);
                record.points += points.map_or(0, |points| points[seat]);
                record.firsts += if seat == 0 { 1 } else { -1 };
                record.was_first = seat == 0;
            }
        }
        let for_a_bye = self.points_for_a_bye();
        for id in self.rounds.iter().filter_map(|round| round.bye) {
            let record = records.entry(id).or_default();
            (record.byes, record.points) = (record.byes + 1, record.points + for_a_bye);
        }
        records
    }

    /// When all play all, a point for the bye is fair only while everyone is to have one.
    fn points_for_a_bye(&self) -> u32 {
        let starters = |first: &Round| 2 * first.games.len() + usize::from(first.bye.is_some());
        let is_steady = self.entrants.iter().all(|entrant| !entrant.withdrawn)
            && self.rounds.first().map(starters) == Some(self.entrants.len());
        if self.format == TournamentFormat::Swiss || is_steady { WIN } else { 0 }
    }

    /// Those who are to be paired. Friends join together, so a Swiss field is shuffled.
    pub(super) fn field(&self) -> Vec<Candidate> {
        let records = self.records();
        let playing = self.entrants.iter().filter(|entrant| !entrant.withdrawn);
        let mut field = Vec::from_iter(playing.map(|entrant| records[&entrant.id].clone()));
        if self.format == TournamentFormat::Swiss {
            fastrand::shuffle(&mut field);
        }
        field
    }

    /// By points; then those who have stayed; then by Buchholz, the sum of the rivals' points.
    /// Those who are level share a place.
    pub(super) fn standings(&self) -> Vec<Standing> {
        let records = self.records();
        let score = |entrant: &Entrant| {
            let record = &records[&entrant.id];
            let buchholz: u32 = record.rivals.iter().map(|rival| records[rival].points).sum();
            (record.points, !entrant.withdrawn, buchholz)
        };
        let mut ranked =
            Vec::from_iter(self.entrants.iter().map(|entrant| (score(entrant), entrant)));
        ranked.sort_by_key(|&(score, entrant)| (Reverse(score), entrant.id));
        let standing = |&(score, entrant): &(_, &Entrant)| Standing {
            id: entrant.id,
            name: entrant.name.clone(),
            place: 1 + ranked.partition_point(|&(other, _)| other > score),
            points: whole_points(score.0),
            buchholz: whole_points(score.2),
            connected: false,
            withdrawn: entrant.withdrawn,
            free: entrant.free,
        };
        ranked.iter().map(standing).collect()
    }

    fn usual_rounds(&self) -> usize {
        let players = self.entrants.iter().filter(|entrant| !entrant.withdrawn).count().max(2);
        if self.format == TournamentFormat::Swiss {
            // One more than it takes to leave a single player unbeaten.
            let enough = players.next_power_of_two().ilog2() as usize + 1;
            return enough.min(players.next_multiple_of(2) - 1);
        }
        let field = self.field();
        let ids = HashSet::<u32>::from_iter(field.iter().map(|player| player.id));
        let met = |player: &Candidate| player.rivals.iter().filter(|id| ids.contains(id)).count();
        let to_meet = Vec::from_iter(field.iter().map(|player| field.len() - 1 - met(player)));
        let games_left = to_meet.iter().sum::<usize>() / 2;
        self.rounds.len() + to_meet.into_iter().fold(games_left.div_ceil(players / 2), usize::max)
    }
}

pub(super) fn whole_points(halves: u32) -> f64 {
    f64::from(halves) / f64::from(WIN)
}

/// Without `boards` it has none of what a player can do without: the positions, who is connected, and earlier rounds.
pub fn view(
    tx: &mut Transaction,
    tournament: &Tournament,
    boards: bool,
) -> Result<wire::Tournament, Refusal> {
    let listed = |&Pairing { code, players, points }: &Pairing| TournamentGame {
        code: code.to_string(),
        players,
        points: points.map(|points| points.map(whole_points)),
        board: None,
    };
    let (last, earlier) = tournament.rounds.split_last().unzip();
    let earlier = earlier.filter(|_| boards).unwrap_or_default();
    let mut players = tournament.standings();
    let mut current = Vec::new();
    for pairing in last.iter().flat_map(|round| &round.games) {
        let game = if boards { games::load(tx, pairing.code)? } else { None };
        current
            .push(TournamentGame { board: game.map(|game| game.brief(tx.now)), ..listed(pairing) });
    }
    if boards {
        let sql = "SELECT place FROM entrants JOIN presence USING (holder) WHERE code = $1";
        for row in tx.db.query(sql, values![tournament.code])? {
            let id: u32 = row.number(0)?;
            players
                .iter_mut()
                .filter(|player| player.id == id)
                .for_each(|player| player.connected = true);
        }
    }
    Ok(wire::Tournament {
        code: tournament.code.to_string(),
        name: tournament.name.clone(),
        format: tournament.format,
        setup: LiveGame::new(tournament.code, &tournament.setup, tx.now)?.setup(),
        status: tournament.status(),
        paused: tournament.paused,
        round: tournament.rounds.len(),
        usual_rounds: tournament.usual_rounds(),
        players,
        games: current,
        bye: last.and_then(|round| round.bye),
        earlier_byes: earlier.iter().map(|round| round.bye).collect(),
        earlier: earlier.iter().map(|round| round.games.iter().map(listed).collect()).collect(),
    })
}

/// For its sockets.
pub fn update(tx: &mut Transaction, code: Code, boards: bool) -> Result<Option<Update>, Refusal> {
    let Some(tournament) = store::load(tx, code)? else { return Ok(None) };
    let view = view(tx, &tournament, boards)?;
    Ok(Some(Update::of(view)))
}
