//! A book as it grows. Transpositions and mirror images share one entry.

use std::collections::HashMap;

use quoridor::{Engine, IllegalMove, Move, Position, Request};

const LINES: usize = 5;
/// A move that is this much worse than the best is left out, unless people play it.
const MOST_LOSS: f32 = 0.12;
/// A move that loses this much chance is taken to be played `e` times less often.
const TEMPERATURE: f32 = 0.05;
/// How often a line of people's is taken to be played, at its end.
const PEOPLES_SHARE: f32 = 0.1;
const LONGEST_LINE: usize = 20;

struct Choice {
    mv: Move,
    next: Position,
    /// By the search of the position before it.
    chance: f32,
}

struct Entry {
    path: Vec<Move>,
    position: Position,
    choices: Vec<Choice>,
}

pub struct Book {
    engine: Engine,
    nodes: u64,
    entries: Vec<Entry>,
    places: HashMap<Position, usize>,
    /// Lines that are not searched yet, with how likely each is.
    frontier: Vec<(f32, Vec<Move>, Position)>,
}

impl Book {
    pub fn new(nodes: u64) -> Self {
        let (entries, places, frontier) = Default::default();
        Self { engine: Engine::new(), nodes, entries, places, frontier }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Takes in a line, whether or not the engine likes it.
    pub fn follow(&mut self, moves: &[Move]) -> Result<(), IllegalMove> {
        let mut position = Position::default();
        let mut place = self.enter(&[], position, 1.0);
        for (ply, &mv) in moves.iter().enumerate() {
            // The entry may be that of the mirror image.
            let is_mirrored = self.entries[place].position != position;
            let seen = if is_mirrored { mv.mirrored(position.size()).unwrap_or(mv) } else { mv };
            position.play(mv)?;
            let next_place = self.enter(&moves[..=ply], position, PEOPLES_SHARE);
            let chance = 1.0 - self.entries[next_place].choices[0].chance;
            add(&mut self.entries[place].choices, Choice { mv: seen, next: position, chance });
            place = next_place;
        }
        Ok(())
    }

    /// Searches the likeliest line that is not in the book yet. False if there is none.
    pub fn grow(&mut self) -> bool {
        self.frontier.sort_by(|a, b| a.0.total_cmp(&b.0));
        let line = self.frontier.pop();
        line.map(|(likelihood, path, position)| self.enter(&path, position, likelihood)).is_some()
    }

    /// Each position's moves from the start, and its choices with their chances, best first.
    ///
    /// Where the position after a move has been searched too, that deeper verdict counts.
    pub fn rows(&self) -> impl Iterator<Item = (&[Move], Vec<(Move, f32)>)> {
        self.entries.iter().map(|entry| {
            let chance = |choice: &Choice| match self.place_of(&choice.next) {
                Some(place) => 1.0 - self.entries[place].choices[0].chance,
                None => choice.chance,
            };
            let mut choices: Vec<_> = entry.choices.iter().map(|c| (c.mv, chance(c))).collect();
            choices.sort_by(|a, b| b.1.total_cmp(&a.1));
            (entry.path.as_slice(), choices)
        })
    }

    fn place_of(&self, position: &Position) -> Option<usize> {
        self.places.get(position).or_else(|| self.places.get(&position.mirrored()?)).copied()
    }

    /// The place of a position's entry, which is made if there is none.
    fn enter(&mut self, path: &[Move], position: Position, likelihood: f32) -> usize {
        if let Some(place) = self.place_of(&position) {
            return place;
        }
        let choices = self.search(position);
        let weight = |choice: &Choice| ((choice.chance - choices[0].chance) / TEMPERATURE).exp();
        let total: f32 = choices.iter().map(weight).sum();
        for choice in choices.iter().filter(|_| path.len() < LONGEST_LINE) {
            let line = [path, &[choice.mv]].concat();
            self.frontier.push((likelihood * weight(choice) / total, line, choice.next));
        }
        self.places.insert(position, self.entries.len());
        self.entries.push(Entry { path: path.to_vec(), position, choices });
        self.entries.len() - 1
    }

    fn search(&mut self, position: Position) -> Vec<Choice> {
        let mut request = Request::new(position);
        // In a symmetrical position, half of the lines repeat the others.
        let copies = if position.mirrored() == Some(position) { 2 } else { 1 };
        (request.nodes, request.lines) = (Some(self.nodes), copies * LINES);
        let mut choices: Vec<Choice> = Vec::new();
        for line in self.engine.search(&request).lines {
            let (mv, mut next, chance) = (line.moves[0], position, line.chance.unwrap_or_default());
            next.play(mv).expect("the engine's moves are legal");
            if choices.first().is_none_or(|best| chance > best.chance - MOST_LOSS) {
                add(&mut choices, Choice { mv, next, chance });
            }
        }
        choices
    }
}

/// Adds a choice, unless it or its mirror image is there.
fn add(choices: &mut Vec<Choice>, choice: Choice) {
    let images = [Some(choice.next), choice.next.mirrored()];
    if choices.iter().all(|other| !images.contains(&Some(other.next))) {
        choices.push(choice);
    }
}
