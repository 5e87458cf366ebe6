use super::LiveStatus;

wire_types! {
    pub struct About {
        pub name: String,
        pub version: String,
        pub lobby: bool,
        pub addresses: Vec<String>,
        /// Addresses of its machine that the asker may have it listen on.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub offered: Vec<String>,
    }

    pub struct NetworkRequest {
        pub address: String,
    }

    pub struct Overview {
        pub connections: usize,
        pub online: u32,
        pub playing: u32,
        pub games: usize,
        pub players: usize,
        pub tournaments: Vec<ListedTournament>,
        pub found: Vec<ListedPlayer>,
    }

    pub struct ListedTournament {
        pub code: String,
        pub name: String,
        pub status: LiveStatus,
        pub date: String,
    }

    pub struct ListedPlayer {
        pub id: String,
        pub name: String,
        pub nickname: String,
        pub barred: bool,
    }

    #[serde(tag = "action", rename_all = "kebab-case")]
    pub enum OwnerAction {
        Rename { player: String, name: String },
        Bar { player: String },
        Unbar { player: String },
        /// A game or a tournament.
        Close { code: String },
        /// Makes a token the host's.
        Host { code: String, token: String },
    }
}
