//! The real server, as a process on loopback. One test program, since each takes long to link.

mod clocks;
mod fuzz;
mod games;
mod limits;
mod offers;
mod races;
mod secrets;
mod site;
mod sockets;
mod storage;
mod support;
