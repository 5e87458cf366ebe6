use std::collections::BTreeMap;

use super::{BriefGame, LiveSetup, LiveStatus, SetupRequest};

wire_types! {
    #[serde(deny_unknown_fields)]
    pub struct TournamentRequest {
        pub name: Option<String>,
        pub format: Option<TournamentFormat>,
        pub setup: Option<SetupRequest>,
        pub token: Option<String>,
    }

    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum TournamentFormat {
        Swiss,
        AllPlayAll,
    }

    pub struct Hosted {
        pub code: String,
        pub token: String,
    }

    pub struct EntryRequest {
        pub name: Option<String>,
        pub token: Option<String>,
        /// A place that the host has freed.
        pub player: Option<u32>,
    }

    pub struct Entered {
        pub id: u32,
        pub token: String,
    }

    /// A `winner` is a player's id, or null for a draw.
    #[serde(tag = "action", rename_all = "kebab-case")]
    pub enum HostAction {
        StartRound { round: Option<usize> },
        EndRound {
            #[serde(default)]
            #[cfg_attr(feature = "web-game", tsify(type = "Record<string, number | null>"))]
            winners: BTreeMap<String, Option<u32>>,
        },
        Decide { game: String, winner: Option<u32> },
        Pause,
        Resume,
        Rename { player: u32, name: String },
        Withdraw { player: u32 },
        Readmit { player: u32 },
        FreePlace { player: u32 },
        Finish,
    }

    #[serde(rename_all = "camelCase")]
    pub struct Tournament {
        pub code: String,
        pub name: String,
        pub format: TournamentFormat,
        pub setup: LiveSetup,
        pub status: LiveStatus,
        pub paused: bool,
        pub round: usize,
        /// How many rounds suit this many players.
        pub usual_rounds: usize,
        pub players: Vec<Standing>,
        pub games: Vec<TournamentGame>,
        pub bye: Option<u32>,
        pub earlier: Vec<Vec<TournamentGame>>,
        pub earlier_byes: Vec<Option<u32>>,
    }

    pub struct Standing {
        pub id: u32,
        pub name: String,
        pub points: f64,
        pub buchholz: f64,
        pub place: usize,
        pub connected: bool,
        pub withdrawn: bool,
        pub free: bool,
    }

    pub struct TournamentGame {
        pub code: String,
        pub players: [u32; 2],
        pub points: Option<[f64; 2]>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub board: Option<BriefGame>,
    }
}
