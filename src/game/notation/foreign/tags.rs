//! Applying other programs' tags to a script.

use std::mem::take;

use super::qfen;
use crate::game::notation::error::quote;
use crate::game::notation::foreign_tag::{ForeignTag, is_among};
use crate::game::notation::points::Points;
use crate::game::notation::script::Script;
use crate::game::notation::{Notation, ReadError, SetupTags};
use crate::game::tags::Tags;
use crate::rules::MAX_PLAYERS;
use crate::{Player, Setup, Termination};

const USUAL_VARIANTS: &str =
    "standard classic normal default quoridor barricade fromposition custom 2p 1v1";
/// Each is looked up among the others, so there must be few.
const MOST_TAGS: usize = 32;
const NOTHING: &str = "0 none null no false";

/// Turns each into what our own tags would say. One that cannot be is refused.
pub(in crate::game::notation) fn adopt_tags(script: &mut Script) -> Result<(), ReadError> {
    let given = take(&mut script.tags);
    let is_zero = |name| ForeignTag::named(name) == Some(ForeignTag::PlayerZero);
    let first_number = usize::from(!given.iter().any(|(name, _)| is_zero(name)));
    let mut foreign = Vec::new();
    let is_ending = |name| is_among("termination reason", name);
    let mut special =
        given.iter().filter(|&(name, _)| is_ending(name) || ForeignTag::named(name).is_some());
    if let Some((name, _)) = special.nth(MOST_TAGS) {
        return Err(ReadError::Tag(quote(name)));
    }
    for (name, value) in given.iter() {
        let seat = if is_zero(name) {
            Some(0)
        } else {
            name.strip_prefix("Player").and_then(|n| n.parse().ok())
        };
        match (
            seat.filter(|&seat| first_number == 0 && seat < MAX_PLAYERS),
            ForeignTag::named(name),
        ) {
            (Some(seat), _) => script.tags.push(&format!("Player{}", seat + 1), value),
            (_, Some(_)) if matches!(value, "" | "?" | "-" | "*") => {}
            (_, Some(tag)) => foreign.push((tag, name, value)),
            _ => match termination(value).filter(|_| is_ending(name)) {
                Some(reason) => script.tags.set("Termination", reason.name()),
                None => script.tags.push(name, value),
            },
        }
    }
    // A start without a size of its own needs the board's.
    foreign.sort_by_key(|&(tag, ..)| tag == ForeignTag::Start);
    let mut racks = [None; 2];
    for (tag, name, value) in foreign {
        let refusal = || ReadError::Tag(quote(&format!("[{name} \"{value}\"]")));
        let player = player_named(value, &script.tags, first_number);
        let mut set = |own, value| agree(&mut script.setup, own, value).ok_or_else(refusal);
        match tag {
            ForeignTag::Racks => set("Fences", value)?,
            ForeignTag::Size => set("Size", value)?,
            ForeignTag::Players => set("Players", value)?,
            ForeignTag::Rack(seat) => racks[seat] = Some(value.parse().map_err(|_| refusal())?),
            ForeignTag::Start if is_among("start startpos standard", value) => {}
            ForeignTag::Start => {
                let size = script.setup.size.unwrap_or(9);
                let setup = qfen::parse(value)
                    .map(|setup| Setup { size, ..setup })
                    .or_else(|| value.parse().ok());
                let start = setup.ok_or_else(refusal)?.position()?;
                agree(&mut script.setup, "Position", &start.to_string()).ok_or_else(refusal)?;
            }
            ForeignTag::Winner if is_among("draw drawn tie nulle 무승부", value) => {
                script.state_result(Points::Draw, value)?
            }
            ForeignTag::Winner => match Points::parse(value).or(player.map(Points::won_by)) {
                Some(points) => script.state_result(points, value)?,
                None if is_among(NOTHING, value) && value != "0" => {}
                None => {
                    script.unclear_result = value.to_owned();
                    script.tags.push(name, value);
                }
            },
            ForeignTag::Notation
                if Notation::from_name(value).is_some_and(Notation::spells_moves) =>
            {
                script.notation = Notation::from_name(value);
            }
            ForeignTag::Variant if is_among("junior", value) => {
                script.tags.set("Edition", "Junior")
            }
            ForeignTag::Variant if is_among("4p 4players fourplayers", value) => {
                set("Players", "4")?
            }
            ForeignTag::Variant if !is_among(USUAL_VARIANTS, value) => set("Size", value)?,
            ForeignTag::Handicap if !is_among(NOTHING, value) => return Err(refusal()),
            ForeignTag::First if player.is_some_and(|player| player != Player::FIRST) => {
                return Err(refusal());
            }
            ForeignTag::First if player.is_some() || value == "0" => {}
            _ => script.tags.push(name, value),
        }
    }
    if racks != [None; 2] {
        let usual = Setup::start(script.setup.size.unwrap_or(9), 2)?.fences_left[0];
        script.setup.fences = Some(racks.map(|rack| rack.unwrap_or(usual)).to_vec());
    }
    Ok(())
}

/// Sets one of our own tags, unless it cannot be read or the record has said otherwise.
fn agree(setup: &mut SetupTags, name: &str, value: &str) -> Option<()> {
    let before = setup.clone();
    let was_said = setup.set(name, value).ok()?;
    (!was_said || *setup == before).then_some(())
}

/// The player whom a name, a colour or a number stands for, as in `Ana`, `black wins` or `p2`.
fn player_named(value: &str, tags: &Tags, first_number: usize) -> Option<Player> {
    let value = value.to_lowercase();
    let who = [" wins", " won", "_wins", "_won"]
        .iter()
        .find_map(|end| value.strip_suffix(end))
        .unwrap_or(&value);
    let has_name = |seat: &usize| {
        tags.get(&format!("Player{}", seat + 1)).is_some_and(|n| n.to_lowercase() == who)
    };
    let by_colour = || {
        ["white first blancs", "black second noirs"].iter().position(|words| is_among(words, who))
    };
    let by_number = || {
        let number = who.strip_prefix("player").or_else(|| who.strip_prefix('p')).unwrap_or(who);
        let number = number.trim_start_matches([' ', '_']);
        number.strip_suffix(".0").unwrap_or(number).parse::<usize>().ok()?.checked_sub(first_number)
    };
    Player::from_index((0..MAX_PLAYERS).find(has_name).or_else(by_colour).or_else(by_number)?)
}

fn termination(value: &str) -> Option<Termination> {
    let words = [
        (Termination::Resign, "resign resigned resignation surrender"),
        (Termination::Time, "time timeout timeforfeit outoftime flag"),
        (Termination::Repetition, "repetition threefold"),
        (Termination::Goal, "goal reachedgoal"),
    ];
    words.into_iter().find(|(_, names)| is_among(names, value)).map(|(reason, _)| reason)
}
