//! Every size, rate and count that the server holds clients to. docs/server.md states each one.

use std::time::Duration;

use clap::value_parser;

use crate::allowance::Rate;

pub const BODY_BYTES: usize = 4096;
pub const HEADER_BYTES: usize = 16 * 1024;
pub const PATH_BYTES: usize = 255;
pub const NAME_CHARACTERS: usize = 40;
pub const LINK_BYTES: usize = 512;
/// Each update holds the whole game, so this bounds what a socket may have to buffer.
pub const MOVES_IN_A_GAME: usize = 2000;
pub const WATCHERS_OF_A_GAME: usize = 500;
pub const SOCKETS_OF_A_SEAT: usize = 20;
pub const SOCKET_MESSAGE_BYTES: usize = 256;
pub const SOCKET_MESSAGES: Rate = Rate::new(50, Duration::from_millis(200));
/// A slow socket that falls further behind skips to the latest updates.
pub const UPDATES_BEHIND: usize = 16;
/// What the system may hold for a client that does not read.
pub const UNSENT_BYTES: u32 = 128 * 1024;
/// With more HTTP connections than this, each is closed after its reply: an idle one costs memory.
pub const KEPT_ALIVE: usize = 2000;
/// An HTTP connection is then closed after its present reply, and cut off after as long again.
pub const CONNECTION_LIFE: Duration = Duration::from_secs(5 * 60);
pub const ADDRESSES: usize = 50_000;
pub const LOBBY_GAMES: usize = 100;
pub const GAMES_OF_A_PLAYER: usize = 200;
pub const GREETINGS_IN_A_GAME: usize = 6;
pub const DEVICES_OF_A_PLAYER: usize = 20;
pub const AVOIDED_BY_A_PLAYER: usize = 500;
pub const RESULTS_IN_A_REPLY: usize = 50;
pub const BEST_RATINGS: usize = 100;
pub const DEVICE_CODE_LIFE: Duration = Duration::from_secs(10 * 60);
/// How long a place in the queue for a rival outlasts the last request or socket, in milliseconds.
pub const SEEK_LIFE: u64 = 10_000;
pub const TOURNAMENT_PLAYERS: usize = 200;
pub const TOURNAMENT_ROUNDS: usize = 60;
/// Of a player's tournaments, the latest are listed.
pub const LISTED_TOURNAMENTS: usize = 30;
/// Further moves of computers wait in the database.
pub const COMPUTER_MOVES_WAITING: usize = 256;

// How long a game is kept after its last change.
pub const KEEP_EMPTY: Duration = days(1);
pub const KEEP_WAITING: Duration = days(30);
pub const KEEP_PLAYING: Duration = days(90);
pub const KEEP_OVER: Duration = days(30);
/// A player who has finished no game, after their last visit.
pub const KEEP_NEWCOMER: Duration = days(365);
/// A tournament that has had no round, after its last change.
pub const KEEP_UNPLAYED: Duration = days(90);
/// Anything, after it has been restored or imported.
pub const KEEP_RESTORED: Duration = days(30);

pub const fn days(count: u64) -> Duration {
    Duration::from_secs(count * 24 * 60 * 60)
}

/// The limits that a flag can change.
#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// How many people may share one address. The limits of an address grow with it
    #[arg(long, value_name = "PEOPLE", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    crowd: u32,
    /// The most games that the database holds
    #[arg(long, value_name = "COUNT", default_value_t = 500_000)]
    pub max_games: usize,
    /// The most players that the database holds
    #[arg(long, value_name = "COUNT", default_value_t = 2_000_000)]
    pub max_players: usize,
    /// The most tournaments that the database holds
    #[arg(long, value_name = "COUNT", default_value_t = 50_000)]
    pub max_tournaments: usize,
    /// The most connections at once, sockets included
    #[arg(long, value_name = "COUNT", default_value_t = 30_000, value_parser = value_parser!(u32).range(1..=10_000_000))]
    pub max_connections: u32,
    /// How long to wait for a slow or silent client
    #[arg(long, value_name = "SECONDS", default_value_t = 20, value_parser = value_parser!(u64).range(1..=3600))]
    patience: u64,
}

/// What an address may do only so often.
#[derive(Clone, Copy)]
pub enum RequestKind {
    Request,
    File,
    NewGame,
    NewPlayer,
    NewTournament,
    TournamentGame,
    WrongCode,
}

/// What an address may hold only so many of.
#[derive(Clone, Copy)]
pub enum Holding {
    Connection,
    Socket,
}

impl Limits {
    /// Its threads for computers leave a core to people.
    pub fn computers(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        (cores - 1).clamp(1, 4)
    }

    pub fn patience(&self) -> Duration {
        Duration::from_secs(self.patience)
    }

    pub fn rate(&self, kind: RequestKind) -> Rate {
        let (at_once, then_every) = match kind {
            RequestKind::Request => (50, Duration::from_millis(200)),
            RequestKind::File => (500, Duration::from_millis(100)),
            RequestKind::NewGame => (4, Duration::from_secs(100)),
            RequestKind::NewPlayer => (4, Duration::from_secs(1000)),
            RequestKind::NewTournament => (1, Duration::from_secs(10_000)),
            RequestKind::TournamentGame => (50, Duration::from_secs(50)),
            RequestKind::WrongCode => (1, Duration::from_secs(200)),
        };
        Rate::new(at_once * self.crowd, then_every / self.crowd)
    }

    pub fn most(&self, holding: Holding) -> u32 {
        match holding {
            Holding::Connection => 12 * self.crowd,
            Holding::Socket => 5 * self.crowd,
        }
    }
}
