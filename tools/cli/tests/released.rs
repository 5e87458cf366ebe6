//! Calls that were written against a release keep working.

mod support;

use serde::Deserialize;

#[derive(Deserialize)]
struct Call {
    args: Vec<String>,
    input: String,
    prints: Vec<String>,
}

#[test]
fn the_commands_and_flags_of_version_2_print_what_they_did() {
    let calls = include_str!("../../../tests/released/2/commands.json");
    for Call { args, input, prints } in serde_json::from_str::<Vec<Call>>(calls).unwrap() {
        let args: Vec<&str> = args.iter().map(String::as_str).collect();
        let (status, output, errors) = support::run(&args, input);
        assert_eq!(status, 0, "{args:?}: {errors}");
        assert!(!output.contains("error"), "{args:?}: {output}");
        assert!(prints.iter().all(|text| output.contains(text)), "{args:?}: {output}");
    }
}
