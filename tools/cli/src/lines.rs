//! Reading a protocol's commands from standard input.

use std::io::{self, BufRead, Read};

use anyhow::{Result, bail};

/// Far more than the longest game that a record may hold.
const LONGEST_LINE: usize = 1 << 20;

/// The lines of standard input. One that is too long is skipped, and comes as an error.
pub fn lines() -> impl Iterator<Item = Result<String>> {
    std::iter::from_fn(|| next_line(&mut io::stdin().lock()).transpose())
}

fn next_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    // Input that cannot be read has ended, as far as a protocol can tell.
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes).unwrap_or(0) == 0 {
        return Ok(None);
    }
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        bail!("the line is longer than {LONGEST_LINE} bytes");
    }
    Ok(Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned()))
}

/// Someone's word, short and printable enough to stand in a one-line error.
pub fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(40).collect::<String>())
}
