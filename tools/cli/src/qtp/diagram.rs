//! The board in text, as QTP numbers it: player 1's side is at the top.

use quoridor::{Orientation, Position};

/// Each square takes four columns and two lines, with its west and north grooves.
pub fn diagram(position: &Position) -> String {
    let size = usize::from(position.size());
    let mut grid: Vec<Vec<u8>> = (0..=2 * size)
        .map(|line| if line % 2 == 0 { b"+---" } else { b"|   " })
        .map(|cell| cell.iter().copied().cycle().take(4 * size + 1).collect())
        .collect();
    for fence in position.fences() {
        let (line, column) = (2 * usize::from(fence.row()) + 2, 4 * usize::from(fence.file()) + 4);
        match fence.orientation() {
            Orientation::Horizontal => grid[line][column - 3..=column + 3].fill(b'='),
            Orientation::Vertical => {
                (line - 1..=line + 1).for_each(|line| grid[line][column] = b'H')
            }
        }
    }
    for (pawn, letter) in position.players().filter_map(|player| position.pawn(player)).zip(*b"BW")
    {
        grid[2 * usize::from(pawn.row()) + 1][4 * usize::from(pawn.file()) + 2] = letter;
    }

    let files: String = ('A'..).take(size).map(|file| format!("   {file}")).collect();
    let mut text = format!("\n {files}");
    for (line, cells) in grid.iter().enumerate() {
        let label = if line % 2 == 0 { " ".into() } else { (size - line / 2).to_string() };
        text += &format!("\n{label} {}", String::from_utf8_lossy(cells));
    }
    for (player, colour) in position.players().zip(super::COLOURS) {
        text += &format!("\n{colour} walls: {}", position.fences_left(player));
    }
    text
}
