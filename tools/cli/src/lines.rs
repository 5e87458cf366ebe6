//! Reading standard input a line at a time.

use std::io::{self, BufRead, Read};

use anyhow::{Result, anyhow};

/// Far more than the longest game that a record may hold.
const LONGEST_LINE: usize = 1 << 20;

/// The lines of standard input. One that is too long comes as an error, and its rest is skipped.
pub fn lines() -> impl Iterator<Item = Result<String>> {
    let mut is_cut = false;
    std::iter::from_fn(move || {
        let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
        // Skipped only now, since the line may never end. Input that cannot be read has ended.
        if is_cut {
            input.skip_until(b'\n').ok()?;
        }
        input
            .take(LONGEST_LINE as u64 + 1)
            .read_until(b'\n', &mut bytes)
            .ok()
            .filter(|&n| n > 0)?;
        is_cut = bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n");
        if is_cut {
            return Some(Err(anyhow!("the line is longer than {LONGEST_LINE} bytes")));
        }
        Some(Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned()))
    })
}

/// Someone's word, short and printable enough to stand in a one-line error.
pub fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(40).collect::<String>())
}
