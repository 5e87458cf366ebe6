//! Games of a network against itself and its exploiters, varied so that it sees more than its
//! favourite lines. Where a game shows that its value was wrong, later games start there again.

use std::collections::HashMap;
use std::sync::Arc;

use fastrand::Rng;

use super::exploiter::Exploiter;
use super::sample::KEPT_MOVES;
use super::targets::{self, Turn, chances_after, trusted_visits, two_player_chances};
use super::{Sample, Start, side_lines};
use crate::ai::endgame::{self, Solver};
use crate::ai::net::{Network, NetworkKind};
use crate::ai::puct::{Candidate, Puct};
use crate::ai::random::weighted_choice;
use crate::ai::value::Chances;
use crate::ai::walk::proven_by_a_walk;
use crate::rules::{Move, Position};

const TABLE_BYTES: usize = 4 << 20;
/// In rounds, in which each player moves once.
const LONGEST_GAME: usize = 80;
pub(super) const ROOT_TEMPERATURE: f32 = 1.2;
/// The share of the root's priors that goes to a few moves drawn by lot.
const NOISE: f32 = 0.2;
const NOISY_MOVES: usize = 6;
/// And what a script's move gets, so that the search has an opinion of it.
const SCRIPT_PRIOR: f32 = 0.1;
/// Beyond this chance the game is as good as over, and is mostly left unfinished.
const DECIDED: f32 = 0.975;
/// The solver takes over once it costs no more than so many moves' searches.
const SOLVING_MOVES: u64 = 6;
const SOLVED_PLIES: usize = 8;

/// Openings and scripts lead to the same positions again and again. After so many visits, one is
/// passed with a short search, and gives no more samples.
const MOST_VISITS: u8 = 2;
const PASSING_PLAYOUTS: u32 = 32;

/// A game is played again from a little before a position whose chance was this far out.
const SURPRISE: f32 = 0.3;
const FORK_SHARE: f32 = 0.3;
const MOST_FORKS: usize = 64;
/// The share of games that start within one that was given to study.
const STUDY_SHARE: f32 = 0.25;

/// A player of training games.
pub struct SelfPlay {
    /// The share of new games in which a script holds one seat.
    pub exploiter_share: f32,
    /// Games that the engine failed to win in earnest. Some training games start within them.
    pub studies: Vec<Start>,
    kind: NetworkKind,
    search: Puct,
    playouts: u32,
    forks: Vec<Start>,
    visits: HashMap<Position, u8>,
    rng: Rng,
}

impl SelfPlay {
    /// A player that makes so many playouts a move.
    pub fn new(network: Arc<Network>, playouts: u32, seed: u64) -> Self {
        Self {
            exploiter_share: 0.0,
            studies: Vec::new(),
            kind: network.kind(),
            search: Puct::new(&network, TABLE_BYTES, 1),
            playouts,
            forks: Vec::new(),
            visits: HashMap::new(),
            rng: Rng::with_seed(seed),
        }
    }

    /// Plays one game, and returns its positions and some of its side lines.
    pub fn game(&mut self) -> Vec<Sample> {
        self.search.forget();
        let mut game = self.start();
        let first_ply = game.moves.len();
        let mut turns = self.play_out(&mut game);
        let solved = self.solved_ending(*game.position());
        let ending = solved.as_ref().map(|(chances, _)| *chances);

        let surprises = targets::apply_hindsight(&mut turns, ending);
        let worst = (0..turns.len()).max_by(|&a, &b| surprises[a].total_cmp(&surprises[b]));
        if let Some(turn) = worst.filter(|&turn| surprises[turn] > SURPRISE) {
            self.forks.truncate(MOST_FORKS - 1);
            let plies = (first_ply + turn).saturating_sub(self.rng.usize(..10));
            self.forks.insert(0, game.cut(plies));
        }
        let searched = turns.into_iter().filter(|turn| !turn.is_stale).map(|turn| turn.sample);
        let mut samples: Vec<Sample> = searched.collect();
        samples.extend(side_lines::samples(&mut self.search, &samples, &mut self.rng));
        samples.extend(solved.into_iter().flat_map(|(_, samples)| samples));
        samples.retain(|sample| !sample.policy.is_empty());
        samples
    }

    fn start(&mut self) -> Start {
        if !self.forks.is_empty() && self.rng.f32() < FORK_SHARE {
            return self.forks.swap_remove(self.rng.usize(..self.forks.len()));
        }
        if let Some(study) = self.rng.choice(&self.studies).filter(|_| self.rng.f32() < STUDY_SHARE)
        {
            let mut start = study.cut(self.rng.usize(..study.moves.len().max(1)));
            start.exploiter =
                start.exploiter.map(|e| Exploiter::new(e.script, e.seat, &mut self.rng));
            return start;
        }
        self.opening()
    }

    /// Some moves by the policy alone, and now and then by lot.
    fn opening(&mut self) -> Start {
        let mut game = Start::draw(self.kind, &mut self.rng);
        if self.rng.f32() < self.exploiter_share {
            game.exploiter = Some(Exploiter::draw(self.kind, game.position(), &mut self.rng));
        }
        let temperature = 1.0 + self.rng.f32();
        for _ in 0..self.rng.u8(..=12) {
            let mv = game.scripted_move(&mut self.rng).unwrap_or_else(|| {
                self.search.set_root(game.position(), &[], temperature);
                let by_lot = self.rng.u8(..20) == 0;
                let weight = |candidate: &Candidate| if by_lot { 1.0 } else { candidate.prior };
                weighted_choice(&mut self.rng, &self.search.candidates, weight).mv
            });
            if game.position().after(mv).winner().is_none() {
                game.play(mv);
            }
        }
        game
    }

    /// Plays on until the result is clear, or the solver can take over.
    fn play_out(&mut self, game: &mut Start) -> Vec<Turn> {
        let players = game.position().player_count();
        let never_resigns = self.rng.u8(..if game.exploiter.is_some() { 2 } else { 5 }) == 0;
        let (mut turns, mut decided_for) = (Vec::new(), 0);
        while turns.len() < LONGEST_GAME * players && !self.can_solve(game.position()) {
            let (position, script) = (*game.position(), game.scripted_move(&mut self.rng));
            let visits = self.visits.entry(position).or_default();
            *visits = visits.saturating_add(1);
            let is_stale = *visits > MOST_VISITS;
            let ranking =
                self.think(game, script, if is_stale { PASSING_PLAYOUTS } else { self.playouts });
            let chances = chances_after(&position, &ranking[0]);
            let mover = position.turn().index();
            let tolerance = game.exploiter.map_or(0.0, |exploiter| exploiter.tolerance);
            let scripted = ranking
                .iter()
                .find(|candidate| Some(candidate.mv) == script)
                .filter(|c| chances[mover] - chances_after(&position, c)[mover] <= tolerance);
            let played = scripted.copied().unwrap_or_else(|| self.choose(&ranking, turns.len()));
            turns.push(Turn {
                sample: Sample { position, chances, policy: targets::policy(&ranking) },
                played: played.mv,
                expected: chances_after(&position, &played),
                is_scripted: scripted.is_some(),
                is_stale,
            });

            let is_decided = chances.iter().any(|&chance| chance > DECIDED);
            decided_for = if is_decided { decided_for + 1 } else { 0 };
            let resigns = decided_for >= 2 * players && !never_resigns;
            let is_proven = ranking[0].value.is_proven();
            if is_proven || resigns || game.request.draws_by(played.mv) {
                break;
            }
            game.play(played.mv);
        }
        turns
    }

    fn think(&mut self, game: &Start, script: Option<Move>, playouts: u32) -> Vec<Candidate> {
        let position = game.position();
        self.search.set_root(position, &game.request.earlier, ROOT_TEMPERATURE);
        let candidates = &mut self.search.candidates;
        for candidate in candidates.iter_mut() {
            candidate.prior *= 1.0 - NOISE;
            candidate.prior += if Some(candidate.mv) == script { SCRIPT_PRIOR } else { 0.0 };
        }
        for _ in 0..NOISY_MOVES {
            // Half of the draws favour the plausible moves, which come first.
            let among = if self.rng.bool() { candidates.len() } else { candidates.len().min(24) };
            candidates[self.rng.usize(..among)].prior += NOISE / NOISY_MOVES as f32;
        }
        // With an empty rack there is little to choose from.
        let share = if position.fences_left(position.turn()) == 0 { 3 } else { 1 };
        for _ in 0..playouts.div_ceil(32 * share) {
            self.search.search(32);
            if self.search.candidates.iter().any(|candidate| candidate.value.is_win()) {
                break;
            }
        }
        self.search.ranking()
    }

    /// By visits early in the game, and nearly always the best later on.
    fn choose(&mut self, ranking: &[Candidate], turn: usize) -> Candidate {
        if ranking[0].value.is_proven() {
            return ranking[0];
        }
        let sharpness = if turn < 8 || self.rng.u8(..8) == 0 { 1 } else { 4 };
        let weight = |c: &Candidate| (trusted_visits(c) / ranking[0].visits as f32).powi(sharpness);
        *weighted_choice(&mut self.rng, ranking, weight)
    }

    fn can_solve(&self, position: &Position) -> bool {
        endgame::cost(position).is_some_and(|cost| cost <= SOLVING_MOVES * u64::from(self.playouts))
    }

    /// The exact result, and exact samples from a short walk on, which cost next to nothing.
    fn solved_ending(&mut self, mut position: Position) -> Option<(Chances, Vec<Sample>)> {
        let mut solver = self.can_solve(&position).then(|| Solver::new(&position))?;
        solver.work(u64::MAX);
        let (mut result, mut samples) = (None, Vec::new());
        for _ in 0..SOLVED_PLIES {
            let ranking = solver.ranking(&position, &position.legal_moves());
            let Some(&(_, value)) = ranking.first() else { break };
            let chances = two_player_chances(&position, value);
            result.get_or_insert(chances);
            // The search proves these without asking the network.
            if proven_by_a_walk(&position).is_none() {
                let best = ranking.iter().take(KEPT_MOVES).filter(|(_, other)| *other == value);
                let policy = best.map(|&(mv, _)| (mv, u8::MAX)).collect();
                samples.push(Sample { position, chances, policy });
            }
            let mut steps =
                ranking.iter().map(|&(mv, _)| mv).filter(|mv| matches!(mv, Move::Pawn(_)));
            let passed_over = if self.rng.u8(..3) == 0 { self.rng.usize(..3) } else { 0 };
            let Some(step) = steps.nth(passed_over) else { break };
            position.play_unchecked(step);
        }
        Some((result?, samples))
    }
}
