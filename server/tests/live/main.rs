//! The real server, as a process on loopback. One test program, since each takes long to link.

mod absence;
mod clocks;
mod computers;
mod copies;
mod fuzz;
mod games;
mod limits;
mod offers;
mod owner;
mod pairing;
mod players;
mod postgresql;
mod races;
mod secrets;
mod several;
mod site;
mod sockets;
mod storage;
mod support;
mod tournaments;
