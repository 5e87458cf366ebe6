//! What each address has used of its limits.

use std::collections::{HashMap, HashSet};
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::allowance::Allowance;
use crate::app::Shared;
use crate::limits::{self, Holding, Limits, RequestKind};
use crate::refusal::Refusal;
use crate::secrets::{Code, TokenHash};

const KNOWN_CODES: usize = 200;

/// An IPv4 address or an IPv6 network: one home has a whole /64 to choose from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

/// Who asks, and about which game or tournament.
#[derive(Clone)]
pub struct Caller {
    pub address: Address,
    /// `None` if what they gave is no code at all.
    pub code: Option<Code>,
    pub token: Option<TokenHash>,
}

struct Visitor {
    /// By [`RequestKind`].
    allowances: [Allowance; 7],
    /// By [`Holding`].
    held: [u32; 2],
    /// Codes that it has given rightly. Giving one again is no guess.
    known: HashSet<Code>,
}

#[derive(Clone)]
pub struct Visitors {
    limits: Limits,
    by_address: Arc<Shared<HashMap<Address, Visitor>>>,
}

/// Counts against its address until it is dropped.
pub struct Held(Visitors, Address, Holding);

impl Drop for Held {
    fn drop(&mut self) {
        let Self(visitors, address, holding) = self;
        if let Some(visitor) = visitors.by_address.lock().get_mut(address) {
            visitor.held[*holding as usize] -= 1;
        }
    }
}

impl Visitors {
    pub fn new(limits: Limits) -> Self {
        Self { limits, by_address: Arc::default() }
    }

    pub fn spend(&self, address: Address, kind: RequestKind) -> Result<(), Refusal> {
        self.with(address, |visitor| {
            let allowance = &mut visitor.allowances[kind as usize];
            allowance
                .spend(self.limits.rate(kind), Instant::now())
                .map_err(|wait| too_often(kind, wait))
        })
    }

    /// Lets an address have the game or tournament whose code it gave. One that has guessed too often is refused as
    /// if it were wrong again, since any other answer would tell it that it had hit.
    pub fn admit(&self, address: Address, code: Code, has_seat: bool) -> Result<(), Refusal> {
        self.with(address, |visitor| {
            if visitor.known.contains(&code) {
                return Ok(());
            }
            if !has_seat {
                self.check_guesses(visitor)?;
            }
            if visitor.known.len() == KNOWN_CODES {
                visitor.known.clear();
            }
            visitor.known.insert(code);
            Ok(())
        })
    }

    /// Asked before a secret code is looked up.
    pub fn may_guess(&self, address: Address) -> Result<(), Refusal> {
        self.with(address, |visitor| self.check_guesses(visitor))
    }

    /// Counts a wrong code, and gives the refusal for it.
    pub fn guessed(&self, address: Address, code: &'static str, message: &str) -> Refusal {
        let spent = self.spend(address, RequestKind::WrongCode);
        spent.err().unwrap_or_else(|| Refusal::not_found(code, message))
    }

    fn check_guesses(&self, visitor: &Visitor) -> Result<(), Refusal> {
        let kind = RequestKind::WrongCode;
        let checked =
            visitor.allowances[kind as usize].check(self.limits.rate(kind), Instant::now());
        checked.map_err(|wait| too_often(kind, wait))
    }

    pub fn hold(&self, address: Address, holding: Holding) -> Result<Held, Refusal> {
        self.with(address, |visitor| {
            let (held, most) = (&mut visitor.held[holding as usize], self.limits.most(holding));
            if *held < most {
                *held += 1;
                return Ok(Held(self.clone(), address, holding));
            }
            let (code, things) = match holding {
                Holding::Connection => ("too-many-connections", "connections"),
                Holding::Socket => ("too-many-sockets", "sockets"),
            };
            Err(Refusal::too_many(code, format!("one address may have {most} {things} open")))
        })
    }

    /// Forgets those who would be treated no differently as strangers.
    pub fn forget_idle(&self) {
        let now = Instant::now();
        self.by_address.lock().retain(|_, visitor| {
            visitor.held != [0; 2] || !visitor.allowances.iter().all(|each| each.is_whole(now))
        });
    }

    fn with<T>(
        &self,
        address: Address,
        act: impl FnOnce(&mut Visitor) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut all = self.by_address.lock();
        if all.len() >= limits::ADDRESSES && !all.contains_key(&address) {
            return Err(Refusal::server_full("visitors"));
        }
        act(all.entry(address).or_insert_with(|| Visitor {
            allowances: [Allowance::whole(Instant::now()); 7],
            held: [0; 2],
            known: HashSet::new(),
        }))
    }
}

fn too_often(kind: RequestKind, wait: Duration) -> Refusal {
    let (code, things) = match kind {
        RequestKind::Request | RequestKind::File => ("too-many-requests", "requests"),
        RequestKind::NewGame | RequestKind::TournamentGame => ("too-many-games", "new games"),
        RequestKind::NewPlayer => ("too-many-players", "new players"),
        RequestKind::NewTournament => ("too-many-tournaments", "new tournaments"),
        RequestKind::WrongCode => ("too-many-guesses", "wrong codes"),
    };
    Refusal::too_many(code, format!("too many {things} came from this address")).retry_after(wait)
}
