//! The board game Quoridor.
