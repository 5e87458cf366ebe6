//! A tournament's results, to be taken away.

use anyhow::Result;

use super::view::whole_points;
use super::{Round, Tournament, points_for};
use crate::players;
use crate::work::Transaction;

/// The standings, with what each player scored in each round and against whom.
pub fn spreadsheet(tournament: &Tournament) -> Result<Vec<u8>> {
    // Without the mark, Excel would not read it as UTF-8.
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let rounds = (1..=tournament.rounds.len())
        .flat_map(|round| [format!("Round {round}"), format!("Rival {round}")]);
    sheet.write_record(
        ["Place", "Name", "Points", "Buchholz"].map(str::to_owned).into_iter().chain(rounds),
    )?;
    for player in tournament.standings() {
        let own = [
            player.place.to_string(),
            as_text(&player.name),
            player.points.to_string(),
            player.buchholz.to_string(),
        ];
        let rounds =
            tournament.rounds.iter().flat_map(|round| round_of(tournament, round, player.id));
        sheet.write_record(own.into_iter().chain(rounds))?;
    }
    Ok(sheet.into_inner()?)
}

fn round_of(tournament: &Tournament, round: &Round, id: u32) -> [String; 2] {
    if round.bye == Some(id) {
        return ["1".to_owned(), "(bye)".to_owned()];
    }
    let seated = round
        .games
        .iter()
        .find_map(|game| Some((game, game.players.iter().position(|&player| player == id)?)));
    seated.map_or_else(Default::default, |(game, seat)| {
        let points = game.points.map(|points| whole_points(points[seat]).to_string());
        [points.unwrap_or_default(), as_text(name_of(tournament, game.players[1 - seat]))]
    })
}

/// A spreadsheet would take a name that does not start with a letter for a formula, a number or a date. And
/// one that splits at semicolons would do the same to what follows one.
fn as_text(name: &str) -> String {
    let guarded = |part: &str| match part.trim_start().chars().next() {
        Some(first) if !first.is_alphabetic() => format!("'{part}"),
        _ => part.to_owned(),
    };
    Vec::from_iter(name.split(';').map(guarded)).join(";")
}

fn name_of(tournament: &Tournament, id: u32) -> &str {
    tournament.entrants.iter().find(|entrant| entrant.id == id).map_or("", |entrant| &entrant.name)
}

/// Every finished game. One whose result the host has corrected says so in the tag `Awarded`.
pub fn records(tx: &mut Transaction, tournament: &Tournament) -> Result<String> {
    let mut records = Vec::new();
    for (round, pairing) in (1..)
        .zip(&tournament.rounds)
        .flat_map(|(number, round)| round.games.iter().map(move |game| (number, game)))
    {
        let Some(mut game) = players::record_of(tx, pairing.code)? else { continue };
        let played = game.outcome().map(|outcome| points_for(outcome.winner));
        let awarded = pairing
            .points
            .filter(|_| pairing.points != played)
            .map(|points| points.map(whole_points));
        for (tag, value) in [
            ("Event", tournament.name.as_str()),
            ("Round", &format!("{round}")),
            ("Player1", name_of(tournament, pairing.players[0])),
            ("Player2", name_of(tournament, pairing.players[1])),
            (
                "Awarded",
                &awarded.map(|[first, second]| format!("{first}-{second}")).unwrap_or_default(),
            ),
        ] {
            game.set_tag(tag, Some(value).filter(|value| !value.is_empty()))?;
        }
        records.push(game.to_string());
    }
    Ok(records.join("\n"))
}
