//! What the fields of JSON, the columns of a table and the values of an address are called.

use crate::Notation;
use crate::game::notation::foreign_tag::{ForeignTag, is_among};
use crate::game::notation::points::Points;
use crate::game::notation::title::census;
use crate::game::notation::write::write_tag;

/// Tags are copied to each game below their object, so they must be short.
const LONGEST_TAGS: usize = 1000;
const GAME_FIELDS: &str =
    "moves movelist history historycsv movehistory record pgn qf coups 기보 수순";
const TAGS: [(&str, &str); 12] = [
    ("Player0", "player0 player0name p0"),
    (
        "Player1",
        "player1 player1name player1username p1 white whiteplayer joueur1 blancs 선수1 플레이어1",
    ),
    (
        "Player2",
        "player2 player2name player2username p2 black blackplayer joueur2 noirs 선수2 플레이어2",
    ),
    ("Player3", "player3 player3name p3 joueur3 선수3 플레이어3"),
    ("Player4", "player4 player4name p4 joueur4 선수4 플레이어4"),
    ("Date", "date playedat playedon createdat startedat timestamp 날짜"),
    ("Size", "size taille"),
    ("Fences", "fences barrières"),
    ("StartPosition", "position"),
    ("Result", "result résultat 결과"),
    ("Winner", "vainqueur gagnant 승자"),
    ("Reason", "reason finishedreason finishreason endreason winreason termination"),
];

/// Whether the field holds a game even if that is mistyped, empty or one move long.
pub(super) fn holds_game(name: &str) -> bool {
    is_among(GAME_FIELDS, name)
}

/// How many moves a text holds, if it is mostly moves.
pub(super) fn moves_in(text: &str) -> usize {
    let census = census(text);
    if census.moves >= census.unknown { census.moves } else { 0 }
}

/// The tag that a field stands for.
pub(super) fn tag_for(name: &str) -> Option<&'static str> {
    let own = TAGS.iter().find(|(_, fields)| is_among(fields, name)).map(|&(tag, _)| tag);
    own.or_else(|| ForeignTag::named(name).map(ForeignTag::name))
}

/// Adds the field to `tags` if it is one, and gives the tag's name.
pub(super) fn write_field(tags: &mut String, name: &str, value: &str) -> Option<&'static str> {
    let tag = match tag_for(name)? {
        "Result" if Points::parse(value.trim()).is_none() => "Outcome",
        "StartPosition" if value.split_whitespace().count() > 1 || moves_in(value) == 0 => {
            "StartPosition"
        }
        "Notation" if Notation::from_name(value).is_none() => return None,
        // In a list of rounds, `white` and `black` hold moves.
        _ if moves_in(value) > 0 => return None,
        tag => tag,
    };
    if !value.trim().is_empty() && tags.len() + value.len() <= LONGEST_TAGS {
        // Writing to a string cannot fail.
        let _ = write_tag(tags, tag, value);
    }
    Some(tag)
}
