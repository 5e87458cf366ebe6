use super::{BriefGame, LiveStatus};

wire_types! {
    pub struct PlayerRequest {
        pub name: Option<String>,
        pub token: Option<String>,
        pub device: Option<String>,
    }

    pub struct DeviceRequest {
        pub code: String,
        pub token: Option<String>,
        pub device: Option<String>,
    }

    pub struct Identity {
        pub id: String,
        pub name: String,
        pub token: String,
    }

    #[serde(rename_all = "camelCase")]
    pub struct ProfileRequest {
        pub name: Option<String>,
        pub shows_name: Option<bool>,
    }

    pub struct CodeRequest {
        pub recovery: Option<bool>,
        pub site: Option<String>,
    }

    pub struct DeviceCode {
        pub code: String,
        /// An SVG picture, if the request named a site.
        pub qr: Option<String>,
    }

    pub struct SeatsRequest {
        pub token: String,
    }

    pub struct HandedOver {
        pub seats: usize,
    }

    #[serde(rename_all = "camelCase")]
    pub struct Me {
        pub id: String,
        pub name: String,
        pub nickname: String,
        pub shows_name: bool,
        pub rating: i32,
        pub rated: u32,
        pub finished: u32,
        pub games: Vec<OwnGame>,
        /// Finished games whose rematch awaits this player's answer.
        pub rematches: Vec<OwnGame>,
        pub seek: Option<SeekRequest>,
        pub tournaments: Vec<OwnTournament>,
    }

    pub struct OwnGame {
        #[serde(flatten)]
        pub game: BriefGame,
        pub player: u8,
        pub awaits: Option<Awaited>,
        /// Whether the player has yet to open it since it began.
        pub unseen: bool,
        pub paired: bool,
        pub tournament: Option<String>,
    }

    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    pub enum Awaited {
        Move,
        Takeback,
        Rematch,
    }

    pub struct OwnTournament {
        pub code: String,
        pub name: String,
        pub status: LiveStatus,
        pub host: bool,
        /// The player's id there, if they play in it.
        pub player: Option<u32>,
    }

    pub struct Device {
        pub id: String,
        pub name: String,
        pub added: String,
        pub current: bool,
    }

    pub struct FinishedGame {
        pub number: u32,
        pub code: String,
        pub player: u8,
        pub record: String,
        /// Each seat's level, or null for a person.
        pub levels: Vec<Option<u8>>,
    }

    pub struct SeekRequest {
        pub clock: String,
        pub edition: Option<String>,
    }

    pub struct Sought {
        pub game: Option<String>,
    }

    pub struct Crowd {
        pub online: u32,
        pub waiting: u32,
    }

    pub struct RatedPlayer {
        pub id: String,
        pub name: String,
        pub rating: i32,
        pub games: u32,
    }
}
