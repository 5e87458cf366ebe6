//! Self-play and its samples: that they survive storage, that they reach beyond the game, and that bad files are refused.

use std::collections::HashSet;
use std::fs;
use std::process::Command;
use std::sync::Arc;

use quoridor::training::{Sample, SelfPlay, teacher_game};
use quoridor::{Network, NetworkKind, Setup};

const PROGRAM: &str = env!("CARGO_BIN_EXE_quoridor-train");
const AI: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../src/ai");

/// Samples from every network that ships, against its exploiters too, and from the teacher.
fn samples() -> Vec<Sample> {
    let files = fs::read_dir(AI).unwrap().map(|entry| entry.unwrap().path());
    let mut samples = Vec::new();
    for file in files.filter(|path| path.extension().is_some_and(|ending| ending == "bin")) {
        let network = Arc::new(Network::from_bytes(&fs::read(file).unwrap()).unwrap());
        let mut player = SelfPlay::new(network.clone(), 64, 1);
        player.exploiter_share = 0.5;
        let games: Vec<Sample> = (0..8).flat_map(|_| player.game()).collect();
        assert!(games.len() > 50);
        assert!(games.iter().all(|s| NetworkKind::of(s.position()) == Some(network.kind())));
        samples.extend(games);
    }
    for kind in NetworkKind::ALL {
        samples.extend((0..4).flat_map(|seed| teacher_game(kind, seed)));
    }
    samples
}

fn stored(sample: &Sample) -> [u8; Sample::STORED] {
    let mut bytes = Vec::new();
    sample.store(&mut bytes);
    bytes.try_into().unwrap()
}

/// The policy's shares, in order of size, and the chances, as the trainer gets them.
fn targets(sample: &Sample) -> (Vec<u8>, Vec<f32>) {
    let mut bytes = Vec::new();
    sample.feed(&mut bytes);
    let seats = if sample.position().player_count() == 2 { 2 } else { 4 };
    let (rest, chances) = bytes.split_at(bytes.len() - 4 * seats);
    let mut shares = rest[rest.len() - 136..].to_vec();
    shares.sort();
    (shares, chances.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect())
}

#[test]
fn a_sample_comes_back_from_storage() {
    for sample in samples() {
        let loaded = Sample::load(&stored(&sample)).unwrap();
        assert_eq!(loaded.position(), sample.position());
        assert_eq!(stored(&loaded), stored(&sample));
        let ((shares, chances), (loaded_shares, loaded_chances)) =
            (targets(&sample), targets(&loaded));
        assert!(shares == loaded_shares && shares.last() > Some(&0), "{sample:?}");
        assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-3, "{sample:?}");
        assert!(chances.iter().zip(loaded_chances).all(|(a, b)| (a - b).abs() < 1e-4));
    }
}

#[test]
fn a_game_also_teaches_positions_that_it_never_reached() {
    let network = Network::from_bytes(&fs::read(format!("{AI}/network.bin")).unwrap()).unwrap();
    let mut player = SelfPlay::new(Arc::new(network), 64, 1);
    let samples = (0..4).map(|_| player.game()).max_by_key(Vec::len).unwrap();
    // Fences are never taken away, so one game has one layout for each number of them.
    let layout = |sample: &Sample| Setup::from(sample.position()).fences;
    let layouts: HashSet<_> = samples.iter().map(layout).collect();
    assert!(layouts.len() > 40, "{}", layouts.len());
}

#[test]
fn a_sample_of_another_version_is_refused() {
    let mut bytes = stored(&teacher_game(NetworkKind::Classic, 1)[0]);
    bytes[0] += 1;
    let file = format!("{}/other-version.bin", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&file, bytes).unwrap();
    let output = Command::new(PROGRAM).args(["feed", &file]).output().unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("another version"));
}

#[test]
fn self_play_goes_on_from_a_file_that_was_cut_short_and_reads_lost_games() {
    let folder = env!("CARGO_TARGET_TMPDIR");
    let (file, study) = (format!("{folder}/cut.bin"), format!("{folder}/study.txt"));
    let first = stored(&teacher_game(NetworkKind::Classic, 1)[0]);
    fs::write(&file, [&first[..], &first[..7]].concat()).unwrap();
    let lost =
        "[Player2 \"copier\"]\n[Adjudication \"player 2 has a proven win\"]\n\ne2 e8 e3 e7\n\n";
    fs::write(&study, lost.repeat(2)).unwrap();

    let network = format!("{AI}/network.bin");
    let amounts = ["--positions=200", "--playouts=64", "--network", &network, "--study", &study];
    assert!(
        Command::new(PROGRAM)
            .args(["self-play", "classic", &file])
            .args(amounts)
            .status()
            .unwrap()
            .success()
    );
    let bytes = fs::read(&file).unwrap();
    let (samples, rest) = bytes.as_chunks::<{ Sample::STORED }>();
    assert!(samples.len() >= 200 && samples[0] == first && rest.is_empty());
    assert!(samples.iter().all(|sample| Sample::load(sample).is_some()));
}
