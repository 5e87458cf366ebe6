use crate::{Action, Offer, Outcome, Player, Termination};

wire_types! {
    /// Numbers are wide, so that a wrong one gets the rules' own refusal.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct SetupRequest {
        pub players: Option<i64>,
        pub size: Option<i64>,
        pub fences: Option<Fences>,
        pub edition: Option<String>,
        pub clock: Option<String>,
        pub open: Option<bool>,
        pub seats: Option<Vec<String>>,
        pub position: Option<String>,
    }

    #[serde(untagged, expecting = "fences must be a number, or a list with one for each player")]
    pub enum Fences {
        Alike(i64),
        Each(Vec<i64>),
    }

    pub struct JoinRequest {
        pub name: Option<String>,
        pub player: Option<i64>,
        pub token: Option<String>,
    }

    pub struct Joined {
        pub player: u8,
        pub token: String,
    }

    pub struct OwnSeat {
        pub player: u8,
    }

    pub struct MoveRequest {
        pub ply: u64,
        pub r#move: String,
        /// The milliseconds from hearing of the position to moving. The rest of the turn was travel.
        pub thought: Option<u64>,
    }

    pub struct ActionRequest {
        pub action: LiveAction,
        pub ply: Option<u64>,
    }

    #[derive(Copy)]
    #[serde(untagged, expecting = "that is not the name of an action")]
    pub enum LiveAction {
        Match(Action),
        Seat(SeatAction),
        Greeting(Greeting),
    }

    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum SeatAction {
        Leave,
        Abort,
        ClaimAbsence,
        ReplaceAbsent,
        Avoid,
    }

    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum Greeting {
        SayHello,
        SayGoodLuck,
        SayWellPlayed,
        SayThanks,
    }

    /// The same for every player and watcher. It holds no secret.
    #[serde(rename_all = "camelCase")]
    pub struct LiveGame {
        // These two change as time passes, and the server counts on their being first.
        pub clocks: Option<Vec<u64>>,
        pub absent_in: Option<u64>,
        pub code: String,
        pub version: u64,
        pub status: LiveStatus,
        pub setup: LiveSetup,
        pub players: Vec<Option<LivePlayer>>,
        pub history: Vec<String>,
        pub position: String,
        pub turn: Option<u8>,
        pub running: Option<u8>,
        pub repeated: bool,
        pub takeback: Option<Takeback>,
        #[cfg_attr(
            feature = "web-game",
            tsify(type = "GameResult | { winner: null, reason: 'aborted' } | null")
        )]
        pub result: Option<GameResult>,
        pub rematch: Option<Offer>,
        pub next: Option<String>,
        pub round: u32,
        pub record: String,
        pub abortable: bool,
        pub replacing: Vec<u8>,
        pub unseen: Vec<u8>,
        pub paused: bool,
        pub paired: bool,
        pub rated: bool,
        pub tournament: Option<String>,
    }

    /// A game in a list.
    pub struct BriefGame {
        pub code: String,
        pub status: LiveStatus,
        pub setup: LiveSetup,
        pub players: Vec<Option<LivePlayer>>,
        pub position: String,
        pub ply: usize,
        pub turn: Option<u8>,
        pub clocks: Option<Vec<u64>>,
        pub running: Option<u8>,
    }

    #[derive(Copy, Eq)]
    #[serde(rename_all = "lowercase")]
    pub enum LiveStatus {
        Waiting,
        Playing,
        Over,
    }

    pub struct LiveSetup {
        pub players: usize,
        pub size: u8,
        pub fences: Vec<u8>,
        pub edition: String,
        pub clock: Option<String>,
        pub open: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub seats: Option<Vec<String>>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub position: Option<String>,
    }

    #[serde(rename_all = "camelCase")]
    pub struct LivePlayer {
        pub name: String,
        pub connected: bool,
        pub resigned: bool,
        pub score: u32,
        /// A computer that took over from a person who was away.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub stand_in: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub rating: Option<i32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub change: Option<i32>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub greetings: Vec<Greeting>,
    }

    pub struct Takeback {
        #[serde(flatten)]
        pub offer: Offer,
        pub ply: usize,
    }

    pub struct GameResult {
        /// Null in a draw.
        pub winner: Option<u8>,
        /// Null where a record gave none.
        #[cfg_attr(
            feature = "web-game",
            tsify(type = "'goal' | 'resign' | 'time' | 'repetition' | 'absent' | 'adjudication' | null")
        )]
        pub reason: Option<String>,
    }
}

impl From<Outcome> for GameResult {
    fn from(Outcome { winner, reason }: Outcome) -> Self {
        let reason = reason.map(Termination::name).map(str::to_owned);
        Self { winner: winner.map(Player::number), reason }
    }
}
