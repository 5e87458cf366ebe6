//! Other programs' tags that change a game. They are applied or refused, and never passed over.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ForeignTag {
    Start,
    Racks,
    /// The rack of the player with this index.
    Rack(usize),
    Size,
    Players,
    /// With it, the players count from 0.
    PlayerZero,
    First,
    Winner,
    Variant,
    Handicap,
    Notation,
}

/// Each with its names. A field of one of those names becomes a tag of the first.
const NAMES: [(ForeignTag, &str); 12] = [
    (
        ForeignTag::Start,
        "StartPosition qfen fen startfen startqfen startingposition initialposition",
    ),
    (
        ForeignTag::Racks,
        "Walls wallsperplayer fencesperplayer wallcount numwalls startingwalls barricades",
    ),
    (ForeignTag::Rack(0), "Walls1 whitewalls fences1"),
    (ForeignTag::Rack(1), "Walls2 blackwalls fences2"),
    (ForeignTag::Size, "BoardSize gridsize"),
    (ForeignTag::Players, "NumPlayers playercount numberofplayers"),
    (ForeignTag::PlayerZero, "Player0"),
    (ForeignTag::First, "FirstPlayer startingplayer"),
    (ForeignTag::Winner, "Winner outcome"),
    (ForeignTag::Variant, "Variant"),
    (ForeignTag::Handicap, "Handicap"),
    (ForeignTag::Notation, "Notation"),
];

impl ForeignTag {
    pub(super) fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|(_, names)| is_among(names, name)).map(|&(tag, _)| tag)
    }

    pub(super) fn name(self) -> &'static str {
        let names = NAMES.iter().find(|&&(tag, _)| tag == self).map_or("", |(_, names)| names);
        names.split(' ').next().unwrap_or(names)
    }
}

/// Whether a name is one of those in a list, in either case and with any spaces or punctuation.
pub(super) fn is_among(names: &str, name: &str) -> bool {
    let letters = name.bytes().filter(|byte| !byte.is_ascii() || byte.is_ascii_alphanumeric());
    let is_same = |known: &[u8]| {
        known.iter().map(u8::to_ascii_lowercase).eq(letters.clone().map(|b| b.to_ascii_lowercase()))
    };
    name.len() < 40 && names.as_bytes().split(|&byte| byte == b' ').any(is_same)
}
