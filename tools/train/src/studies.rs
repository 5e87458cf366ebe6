//! Games to start training games in: those that `quoridor match --save` wrote, and a script did not lose.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use quoridor::training::Start;
use quoridor::{Game, Player, Yardstick};

/// Older games show faults that have since been mended.
const MOST_STUDIES: usize = 80;

pub fn read(path: &Path) -> Result<Vec<Start>> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let mut studies = Vec::new();
    // A record is its tags, a blank line and its moves, and a blank line parts it from the next.
    for (index, record) in text.split("\n\n[").enumerate().filter(|(_, text)| !text.is_empty()) {
        let record = if index == 0 { record.to_owned() } else { format!("[{record}") };
        let (game, _) = Game::read(&record, None)
            .with_context(|| format!("{}, game {}", path.display(), index + 1))?;
        let script = |seat: Player| {
            Some((Yardstick::named(game.tag(&format!("Player{}", seat.number()))?)?, seat))
        };
        let unbeaten = |&seat: &Player| winner(&game).is_none_or(|winner| winner == seat);
        if let Some(script) = game.start().players().filter(unbeaten).find_map(script) {
            studies.push(Start::of_game(*game.start(), &game.moves(), Some(script))?);
        }
    }
    Ok(studies.split_off(studies.len().saturating_sub(MOST_STUDIES)))
}

fn winner(game: &Game) -> Option<Player> {
    let is_named = |player: &Player| {
        game.tag("Adjudication").is_some_and(|verdict| verdict.starts_with(&player.to_string()))
    };
    game.outcome().and_then(|outcome| outcome.winner).or(game.start().players().find(is_named))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_games_that_a_script_did_not_lose_are_studied() {
        let game = |result| format!("[Player2 \"copier\"]\n[Result \"{result}\"]\n\ne2 e8\n\n");
        let path = std::env::temp_dir().join(format!("quoridor-studies-{}", std::process::id()));
        let count = |text: String| {
            fs::write(&path, text).unwrap();
            read(&path).unwrap().len()
        };
        assert_eq!(["1-0", "0-1", "1/2-1/2"].map(|result| count(game(result))), [0, 1, 1]);
        assert_eq!(count(game("0-1").repeat(2 * MOST_STUDIES)), MOST_STUDIES);
        fs::remove_file(&path).unwrap();
    }
}
