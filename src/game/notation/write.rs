//! Writing a game as a record.

use std::fmt::{self, Write};

use super::SetupTags;
use super::points::write_points;
use super::rounds::opens_round;
use crate::Game;
use crate::game::tree::{NodeId, ROOT, Tree};

const LINE_WIDTH: usize = 80;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = self.outcome();
        let reason = outcome.and_then(|outcome| outcome.reason);
        let points = write_points(outcome, &self.tree[self.end()].position);
        for (name, value) in self.tags.iter() {
            if name != "Termination" || reason.is_none() {
                write_tag(f, name, value)?;
            }
        }
        write_setup(f, &SetupTags::describing(self.start()))?;
        write_tag(f, "Result", &points)?;
        if let Some(reason) = reason {
            write_tag(f, "Termination", reason.name())?;
        }
        let mut text = MoveText::default();
        text.comment(&self.tree[ROOT].comment);
        text.continuation(&self.tree, ROOT, true);
        text.push(&points);
        writeln!(f, "\n{}", text.text)
    }
}

impl Game {
    /// Whether the bare moves of the main line would be read back as this game, from this start.
    /// They are not with a handicap, or from a position.
    pub fn moves_tell_setup(&self) -> bool {
        let mut text = String::from("[Result \"*\"]");
        for mv in self.moves() {
            text.push(' ');
            text.push_str(&mv.to_string());
        }
        Self::read(&text, None).is_ok_and(|(game, _)| game.start() == self.start())
    }
}

pub(super) fn write_tag(f: &mut dyn Write, name: &str, value: &str) -> fmt::Result {
    write!(f, "[{name} \"")?;
    for c in value.chars() {
        if matches!(c, '"' | '\\') {
            f.write_char('\\')?;
        }
        f.write_char(if c.is_control() { ' ' } else { c })?;
    }
    f.write_str("\"]\n")
}

fn write_setup(f: &mut fmt::Formatter<'_>, setup: &SetupTags) -> fmt::Result {
    for (name, number) in [("Players", setup.players), ("Size", setup.size)] {
        if let Some(number) = number {
            write_tag(f, name, &number.to_string())?;
        }
    }
    if let Some(racks) = &setup.fences {
        let all_alike = racks.iter().all(|&rack| rack == racks[0]);
        let mut counts = String::new();
        for rack in if all_alike { &racks[..1] } else { racks } {
            write!(counts, "{rack} ")?;
        }
        write_tag(f, "Fences", counts.trim_end())?;
    }
    setup.position.map_or(Ok(()), |position| write_tag(f, "Position", &position.to_string()))
}

#[derive(Default)]
struct MoveText {
    text: String,
    line_start: usize,
    /// A variation has begun, and its bracket goes in front of the next word.
    opening: bool,
}

impl MoveText {
    /// Writes all that follows a node. It recurses only into variations, whose depth is limited.
    fn continuation(&mut self, tree: &Tree, mut id: NodeId, mut needs_number: bool) {
        while let Some((&main, variations)) = tree[id].children.split_first() {
            needs_number = self.ply(tree, main, needs_number);
            for &variation in variations {
                self.opening = true;
                let commented = self.ply(tree, variation, true);
                self.continuation(tree, variation, commented);
                self.text.push(')');
                needs_number = true;
            }
            id = main;
        }
    }

    /// Writes one move with its notes, and returns whether a comment now parts it from the next.
    fn ply(&mut self, tree: &Tree, id: NodeId, needs_number: bool) -> bool {
        let node = &tree[id];
        let Some((parent, mv)) = node.origin else { return false };
        let before = &tree[parent];
        self.comment(&node.preface);
        let (round, mark) = (before.round, node.mark.symbol());
        self.push(&match (opens_round(tree, parent), needs_number) {
            (true, _) => format!("{round}. {mv}{mark}"),
            (false, true) => format!("{round}... {mv}{mark}"),
            (false, false) => format!("{mv}{mark}"),
        });
        self.comment(&node.comment);
        !node.comment.is_empty()
    }

    fn comment(&mut self, comment: &str) {
        if comment.is_empty() {
            return;
        }
        let mut braced = String::from("{");
        for c in comment.chars() {
            braced.push(c);
            if c == '}' {
                braced.push(c);
            }
        }
        braced.push('}');
        self.push(&braced);
    }

    /// Adds a piece that is never split, on a new line if this one is full.
    fn push(&mut self, piece: &str) {
        let width = self.text.len() - self.line_start;
        if width > 0 && width + piece.len() + usize::from(self.opening) >= LINE_WIDTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if width > 0 {
            self.text.push(' ');
        }
        if std::mem::take(&mut self.opening) {
            self.text.push('(');
        }
        self.text.push_str(piece);
    }
}
