//! Ratings between people. Each game is a rating period of its own.

use anyhow::Result;
use quoridor::wire::RatedPlayer;
use quoridor::{Encounter, Rating};

use super::{Profile, load, save};
use crate::database::values;
use crate::limits;
use crate::live_game::LiveGame;
use crate::work::Transaction;

pub(super) const NEWCOMER: Rating = Rating { rating: 1500.0, deviation: 350.0, volatility: 0.06 };
/// A rating is established after so many games.
const ESTABLISHED: u32 = 10;

pub(super) fn ranking(profile: &Profile) -> Option<i32> {
    (profile.rated >= ESTABLISHED && !profile.barred).then(|| profile.points())
}

/// Called once, in the transaction that ends the game. One that a player never saw begin is not rated.
pub fn rate(tx: &mut Transaction, game: &mut LiveGame) -> Result<()> {
    let Some(outcome) = game.played().game().outcome().filter(|_| game.rated) else {
        return Ok(());
    };
    let mut players = Vec::new();
    for (player, holder) in game.holders() {
        let has_seen = game.occupant(player).is_some_and(|seat| !seat.unseen)
            || outcome.winner == Some(player);
        players.extend(load(tx, holder)?.filter(|_| has_seen).map(|profile| (player, profile)));
    }
    game.rated = players.len() == 2;
    if !game.rated {
        return Ok(());
    }
    let ratings = Vec::from_iter(players.iter().map(|(_, profile)| profile.rating));
    for ((player, mut profile), rival) in players.into_iter().zip(ratings.into_iter().rev()) {
        let score = outcome.winner.map_or(0.5, |winner| f64::from(winner == player));
        let before = profile.points();
        profile.rating = profile.rating.after(&[Encounter {
            rating: rival.rating,
            deviation: rival.deviation,
            score,
        }]);
        profile.rated += 1;
        let seat = game.occupant_mut(player);
        (seat.rating, seat.change) = (Some(before), Some(profile.points() - before));
        save(tx, &profile)?;
    }
    Ok(())
}

pub fn best(tx: &mut Transaction) -> Result<Vec<RatedPlayer>> {
    let sql = "SELECT state FROM players WHERE ranking IS NOT NULL ORDER BY ranking DESC LIMIT $1";
    let listed = |profile: Profile| RatedPlayer {
        id: profile.id.to_string(),
        name: profile.public_name().to_owned(),
        rating: profile.points(),
        games: profile.rated,
    };
    tx.db
        .query(sql, values![limits::BEST_RATINGS])?
        .iter()
        .map(|row| row.json(0).map(listed))
        .collect()
}
