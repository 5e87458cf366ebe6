//! Whether a program on PATH is the one that is meant, and new enough.

use crate::shell::Shell;

/// `program --version` must print `start`, and then a version that is at least `oldest`.
pub(super) fn is_at_least(shell: &Shell, program: &str, start: &str, oldest: &[u32]) -> bool {
    shell
        .read(&format!("{program} --version"))
        .is_some_and(|line| says_at_least(&line, start, oldest))
}

fn says_at_least(line: &str, start: &str, oldest: &[u32]) -> bool {
    let version = line.strip_prefix(start).and_then(|rest| rest.split([' ', '-', '\n']).next());
    let numbers: Option<Vec<u32>> =
        version.and_then(|text| text.split('.').map(|number| number.parse().ok()).collect());
    numbers.is_some_and(|numbers| numbers.as_slice() >= oldest)
}

#[cfg(test)]
mod tests {
    use super::says_at_least;

    #[test]
    fn an_older_version_or_another_program_of_the_same_name_is_not_enough() {
        let trunk = |line| says_at_least(line, "trunk ", &[0, 21, 3]);
        assert!(trunk("trunk 0.21.14") && trunk("trunk 0.22.0-beta.1"));
        // The linter of the same name prints a bare number.
        assert!(!trunk("trunk 0.21.2") && !trunk("1.22.9") && !trunk("trunk is a command"));

        let wasm_opt = |line| says_at_least(line, "wasm-opt version ", &[110]);
        assert!(
            wasm_opt("wasm-opt version 121 (version_121)") && !wasm_opt("wasm-opt version 108")
        );
    }
}
