//! A game's [`Clocks`], in a form that can be stored and wound back.

use quoridor::{Clocks, Player, TimeControl};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(Serialize, Deserialize)]
pub struct Clock {
    #[serde(serialize_with = "write_control", deserialize_with = "read_control")]
    pub control: TimeControl,
    /// What each clock showed at the time `since`.
    left: Vec<u64>,
    since: u64,
    /// The index of the player whose clock runs.
    running: Option<usize>,
    /// What each player had at the start and after each of their turns, for take-backs.
    earlier: Vec<Vec<u64>>,
}

impl Clock {
    pub fn new(control: TimeControl, players: usize) -> Self {
        let base = control.base();
        let (left, earlier) = (vec![base; players], vec![vec![base]; players]);
        Self { control, left, since: 0, running: None, earlier }
    }

    pub fn running(&self) -> Option<Player> {
        Player::from_index(self.running?)
    }

    pub fn left(&self, now: u64) -> Vec<u64> {
        let clocks = self.clocks();
        self.players().map(|player| clocks.left(player, now)).collect()
    }

    pub fn deadline(&self) -> Option<u64> {
        Some(self.since + self.left[self.running?])
    }

    pub fn run(&mut self, player: Option<Player>, now: u64) {
        self.change(now, |clocks| clocks.run(player, now));
    }

    pub fn end_turn(&mut self, mover: Player, now: u64) {
        self.change(now, |clocks| clocks.press(now));
        self.earlier[mover.index()].push(self.left[mover.index()]);
    }

    /// Stops the clocks, and sets each to what it showed before these turns were played.
    pub fn take_back(&mut self, movers: impl Iterator<Item = Player>) {
        for mover in movers {
            self.earlier[mover.index()].pop();
        }
        self.left = self.earlier.iter().map(|times| times[times.len() - 1]).collect();
        self.running = None;
    }

    fn players(&self) -> impl Iterator<Item = Player> + use<> {
        (0..self.left.len()).filter_map(Player::from_index)
    }

    fn clocks(&self) -> Clocks {
        let mut clocks = Clocks::new(self.control.base(), self.control.increment());
        for player in self.players() {
            clocks.set(player, self.left[player.index()]);
        }
        clocks.run(self.running(), self.since);
        clocks
    }

    fn change(&mut self, now: u64, act: impl FnOnce(&mut Clocks)) {
        let mut clocks = self.clocks();
        act(&mut clocks);
        self.left = self.players().map(|player| clocks.left(player, now)).collect();
        self.since = now;
        self.running = clocks.running().map(Player::index);
    }
}

fn write_control<S: Serializer>(control: &TimeControl, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(control)
}

fn read_control<'de, D: Deserializer<'de>>(deserializer: D) -> Result<TimeControl, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
}
