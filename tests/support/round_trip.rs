//! What must hold of any text that is read. The fuzzers in tools/fuzz check it too.

use quoridor::{Game, Notation};

pub fn assert_reads_back(game: &Game) {
    let record = game.to_string();
    let (again, reading) = Game::read(&record, None).unwrap_or_else(|e| panic!("{record}: {e}"));
    assert_eq!((again.to_string(), reading.notation), (record, Notation::Modern));
    assert_eq!(
        (again.start(), again.moves(), again.outcome()),
        (game.start(), game.moves(), game.outcome())
    );
    if let Ok(code) = game.to_qf() {
        let (again, _) = Game::read(&code, None).unwrap_or_else(|e| panic!("{code}: {e}"));
        assert_eq!((again.start(), again.moves()), (game.start(), game.moves()));
    }
}

pub fn assert_refused_or_reads_back(text: &str) {
    let games = Game::read_all(text, None).unwrap_or_default();
    games.iter().flatten().for_each(|(game, _)| assert_reads_back(game));
    assert_eq!(Game::read(text, None).is_ok(), matches!(games[..], [Ok(_)]), "{text:?}");
    for notation in Notation::ALL.iter().copied().map(Some).chain([None]) {
        if let Ok((game, _)) = Game::read(text, notation) {
            assert_reads_back(&game);
        }
    }
}
