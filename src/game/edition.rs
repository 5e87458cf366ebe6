//! Which of the boxed games a game is.

use super::Game;
use crate::Setup;

const TAG: &str = "Edition";

/// The kind of set that a game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edition {
    /// The usual start on 9×9, for two or four.
    Classic,
    /// Mice and cheese. A record says so in its `Edition` tag.
    Junior,
    /// Any other set-up.
    Custom,
}

impl Edition {
    /// The edition of that name, in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Classic, Self::Junior, Self::Custom]
            .into_iter()
            .find(|edition| edition.name().eq_ignore_ascii_case(name))
    }

    /// A stable name for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Junior => "junior",
            Self::Custom => "custom",
        }
    }

    /// The size of its board, if it has only one.
    pub const fn size(self) -> Option<u8> {
        match self {
            Self::Classic => Some(9),
            Self::Junior => Some(7),
            Self::Custom => None,
        }
    }
}

impl Game {
    /// The edition that the game's tag or its start makes it.
    pub fn edition(&self) -> Edition {
        if self.tag(TAG).and_then(Edition::from_name) == Some(Edition::Junior) {
            Edition::Junior
        } else if self.is_standard(Edition::Classic) && self.start().player_count() != 3 {
            Edition::Classic
        } else {
            Edition::Custom
        }
    }

    /// Makes it a game of Junior.
    pub fn set_junior(&mut self) {
        self.tags.set(TAG, "Junior");
    }

    /// Whether it starts on an edition's own board, with the pawns and the fences as they come in the box.
    pub(crate) fn is_standard(&self, edition: Edition) -> bool {
        let start = self.start();
        edition.size() == Some(start.size())
            && Setup::start(start.size(), start.player_count()) == Ok(start.into())
    }
}
