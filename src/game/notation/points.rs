//! Results as points in turn order: `1-0`, `0-0-1-0`, `1/2-1/2` and `*`.

use crate::rules::MAX_PLAYERS;
use crate::{Outcome, Player, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Points {
    Unfinished,
    Draw,
    /// A text that only names the winner does not tell how many `players` there are.
    Win {
        winner: Player,
        players: Option<usize>,
    },
}

impl Points {
    pub(super) const fn won_by(winner: Player) -> Self {
        Self::Win { winner, players: None }
    }

    pub(super) fn agrees_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Win { winner, players }, Self::Win { winner: same, players: as_many }) => {
                winner == same && players.zip(as_many).is_none_or(|(one, other)| one == other)
            }
            _ => self == other,
        }
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        if text == "*" {
            return Some(Self::Unfinished);
        }
        let (mut players, mut winner, mut shares) = (0, None, 0);
        for points in text.split(['-', '–', '—', '−', ':']) {
            match points.trim() {
                "0" => {}
                "1" if winner.is_none() => winner = Some(Player::from_index(players)?),
                "1/2" | "½" | "0.5" | "1/3" | "1/4" => shares += 1,
                _ => return None,
            }
            players += 1;
        }
        match (players, winner, shares) {
            (2..=MAX_PLAYERS, Some(winner), 0) => {
                Some(Self::Win { winner, players: Some(players) })
            }
            (2..=MAX_PLAYERS, None, 2..) => Some(Self::Draw),
            _ => None,
        }
    }
}

/// In a draw, everyone who is still in the game has a half.
pub(super) fn write_points(outcome: Option<Outcome>, end: &Position) -> String {
    let Some(Outcome { winner, .. }) = outcome else { return "*".to_owned() };
    let mut text = String::new();
    for player in end.players() {
        if player != Player::FIRST {
            text.push('-');
        }
        text.push_str(match winner {
            Some(winner) if winner == player => "1",
            None if end.pawn(player).is_some() => "1/2",
            _ => "0",
        });
    }
    text
}
