// Written by tools/puzzles from the engine's own games, easiest first. The player to move has a proven win.

/** @type {{ position: string, theme: 'fence' | 'guard' | 'tempo' | 'race', difficulty: number, toFind: number, wins: string[] }[]} */
export default [
  {"difficulty":1,"position":"a1b2d2f2h2d3a4c4e4e5g5b8d8f8h8 / d4g4h6f7 / a7 a2 / 0 1 / 2","theme":"fence","toFind":1,"wins":["a7h"]},
  {"difficulty":1,"position":"a1d2f2h2b3e3a4e4b5d5g5a7c7e7 / d3h4e5f6 / g5 a3 / 2 0 / 2","theme":"race","toFind":1,"wins":["b3"]},
  {"difficulty":1,"position":"a1c1b2d2f2h2b3d3f3a4c4c7e7 / g2f4b5b7f8 / g8 a2 / 0 2 / 2","theme":"fence","toFind":2,"wins":["g8h"]},
  {"difficulty":1,"position":"a1c1d3b4d4f4h4d5f5b7d7f7h7a8 / b2c4e5a6 / a6 e2 / 2 0 / 1","theme":"fence","toFind":2,"wins":["e1h"]},
  {"difficulty":2,"position":"d2f2h2b3d3f3a5c5e6g6a7c7e7f8 / a2g2f4d5g7 / f5 g6 / 0 1 / 2","theme":"fence","toFind":1,"wins":["g5v","h5v"]},
];
