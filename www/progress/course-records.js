/**
 * The courses' chapters, as the records of quizzes. A comment names its words: `course.CHAPTER.KEY`, or else
 * `course.KEY`. The numbers of `[%routes]` are each player's steps, and fill the blanks {a} to {d}.
 * tests/courses.rs holds them to the referee, and every answer to the engine.
 */

/** @type {Record<string, Record<string, string>>} */
export default {
  openings: {
    centre: `
      {intro [%routes 8 8]} 1. e2 e8 2. e3 e7 3. e4 e6 {face [%csl Ye5]} 4. e5? {ask} 4... e4!
      {right [%routes 4 3]} (4... d6? {aside [%routes 4 5]}) 5. e6 {end [%routes 3 3]}`,
    'back-wall': `
      {intro} 1. e2 e8 2. e3 e7 3. e4 e6 4. d3h {wall [%routes 5 6]} 4... c6h {same [%csl Ye6h]} 5. e5
      {ask [%cal Re5e7]} 5... e6h! {right [%routes 6 6]} (5... e4? {jump} 6. f3h)`,
    lane: `
      {intro} 1. e2 e8 2. e3 e7 3. e4 e6 4. d3h {wall} 4... d4v {ask} 5. e4v! {right [%csl Re4,Re5][%routes 5 6]}
      (5. e5? {step} 5... e4)`,
    shiller: `
      {intro} 1. e2 e8 2. e3 e7 3. e4 e6 {face [%csl Ye5]} 4. d1v {idea [%cal Bd3d1,Be3e1]} 4... e5? {ask} 5. e6!
      {right [%routes 3 4]} (5. d2h? {fence}) 5... e4 {end [%routes 3 3]}`,
    gap: `
      {intro} 1. e2 e8 2. e3 e7 3. e4 e6 4. d3h e6h {walls} 5. b6h {idea [%csl Gd6,Gd7]} 5... f7h 6. d4 e5
      {ask [%routes 5 5]} 7. f3h! {right [%routes 5 6]} (7. d5? {run})`,
    ala: `
      {intro} 1. e2 e8 2. e3 e7 3. e4 e6 4. d3h e6h 5. f3h {base} 5... c6h 6. c4v a6h 7. g4v
      {idea [%csl Yd4,Ye4,Yf4,Yg4]} 7... e4v 8. e5 d6 9. b5h {ask [%routes 6 8]} 9... g6h! {right [%routes 8 8]}
      (9... c6? {run})`,
    reed: `
      {intro} 1. c6h e8 2. f6h {idea [%csl Ye6,Ye7]} 2... e7 {walk [%routes 8 6]} 3. e2 e6 {through [%cal Be6e4]}
      4. e3 e5 5. e4 {ahead [%routes 5 4]} 5... e3 {end [%routes 5 2]}`,
    sidewall: `
      {intro} 1. e2 e8 2. d7v {idea [%routes 7 7]} 2... e7 {step} 3. e6h {corner [%routes 8 8]} 3... f7 4. e3 g7
      5. g6h {end [%routes 7 8]}`,
  },
  fences: {
    wall: `
      [Position "a3c3 /  / f2 e4 / 2 0 / 1"]
      {ask [%routes 7 3]} 1. e3h! {right [%routes 8 5]} (1. f3? {slow [%routes 6 3]}) (1. e2h?
      {apart [%routes 8 4]}) 1... f4 {again [%routes 8 4]} 2. f4v! {end [%routes 8 8]} (2. g2?
      {slow [%routes 7 4]}) (2. f3v? {low [%routes 8 6]})`,
    box: `
      [Position "/ c4e4 / h1 e5 / 1 0 / 1"]
      {ask [%csl Yd4,Ye4,Yd5,Ye5][%routes 8 4]} 1. h2! {right} (1. d4h? {soon [%routes 8 7]}) 1... e4 {again}
      2. d3h! {end [%routes 7 8]} (2. e3h? {half [%routes 7 4]}) (2. h3? {late} 2... e3)`,
    tunnel: `
      [Position "/ g3g5 / b1 h5 / 1 0 / 1"]
      {intro [%routes 8 4]} 1. b2 h4 {deeper [%routes 7 3]} 2. b3 h3 {ask} 3. h2h! {end [%routes 6 11]} (3. g2h?
      {half [%routes 6 3]}) (3. b4? {late} 3... h2)`,
    funnel: `
      [Position "b3d3f3a7c7e7 /  / b4 h4 / 1 0 / 1"]
      {ask [%csl Ya3,Yh3,Yi3][%routes 10 3]} 1. h3h! {right [%routes 10 10]} (1. h2h? {apart [%routes 10 4]})
      (1. c4? {late} 1... h3) 1... g4 {again} 2. c4! {meet} (2. b5? {miss [%routes 9 9]}) 2... f4 {last} 3. d4!
      {end [%csl Re4]}`,
    corner: `
      [Position "/ b2 / g3 a3 / 1 0 / 1"]
      {ask [%routes 6 2]} 1. g4! {right} (1. f3) (1. h3) (1. a2h? {soon [%routes 6 6]}) 1... a2 {again} 2. a1h!
      {end [%routes 5 7]} (2. g5? {late [%cal Ra2a1]})`,
    push: `
      [Position "/ c4 / f4 d4 / 2 0 / 1"]
      {ask [%routes 5 3]} 1. d3h! {right [%routes 5 5]} (1. c3h? {short [%routes 5 4]}) 1... e4
      {again [%routes 5 4]} 2. f5! (2. e3v) (2. e4v) (2. f3h? {jump} 2... g4) 2... f4 {last [%routes 4 3]} 3. f3h!
      {end [%routes 4 5]} (3. f2h? {short [%routes 4 4]})`,
    'back-door': `
      [Position "c2b6d6f6 / a5h7 / h5 c6 / 1 1 / 1"]
      {ask [%csl Rh6h,Ya6,Ya7][%routes 4 6]} 1. a4h! {right [%csl Rh6h]} (1. h6? {walk} 1... h6h {[%routes 14 6]})
      (1. b5h? {attack} 1... d6 2. h6 h6h) 1... c5 {again [%routes 4 5]} 2. h6! c4 3. h7 {end [%routes 2 4]}`,
    behind: `
      [Position "/ e4e6g6 / h6 a6 / 1 1 / 1"]
      {ask [%csl Rh7h][%routes 3 5]} 1. h5h! {right [%csl Rh7h]} (1. h7? {walk} 1... h7h {[%routes 7 5]}) (1. a5h?
      {attack} 1... b6 2. h7 h7h) 1... a5 {again [%routes 3 4]} 2. h7! a4 3. h8 g8h {last [%routes 2 3]} 4. i8!
      {end [%routes 1 3]} (4. g8)`,
  },
  tempo: {
    opposition: `
      [Position "b3b5b7 /  / c4 d6 / 0 0 / 1"]
      {ask [%routes 6 5]} 1. d4! {right [%csl Yd5]} (1. c5? {slow [%routes 5 5]}) 1... d5 {again} 2. d6!
      {end [%routes 3 4]}`,
    avoid: `
      [Position "c7b8 /  / d5 e6 / 0 0 / 1"]
      {ask [%routes 5 5]} 1. d6! {right [%routes 4 5]} (1. e5? {jumped} 1... e4) 1... e5 {again} 2. e6!
      {end [%routes 3 4]} (2. d7)`,
    'pass-by': `
      [Position "f7h7 /  / h6 g7 / 0 0 / 1"]
      {ask [%routes 6 6]} 1. h7! {right} (1. g6? {jumped} 1... g5) 1... g6 {again} 2. g7! {end [%routes 4 5]}`,
    sideways: `
      [Position "c6f6h6 / b4 / f6 e6 / 0 0 / 1"]
      {ask [%csl Ye6,Ye7]} 1. d6! {right [%routes 4 5]} (1. f5? {slow [%routes 5 5]}) 1... e5 {again} 2. e6!
      {end [%routes 3 4]}`,
    'side-step': `
      [Position "d2e5 /  / e4 e5 / 0 0 / 1"]
      {ask [%routes 6 5]} 1. d5! {right [%routes 4 5]} (1. f5? {wrong-side [%routes 5 5]}) (1. d4?
      {slow [%routes 5 5]}) 1... e4 {again} 2. d6! {end [%routes 3 4]}`,
    waiting: `
      [Position "/  / e4 e6 / 1 0 / 1"]
      {intro [%csl Ye5][%routes 5 5]} 1. a1h {idea [%routes 5 5]} 1... e5 {ask} 2. e6! {end [%routes 3 4]}`,
  },
  endings: {
    count: `
      [Position "c6 /  / d5 g6 / 0 0 / 1"]
      {ask} 1. e5! {right [%routes 4 5]} (1. d6) (1. c5? {slow [%routes 5 5]}) 1... g5 {again [%routes 4 4]} 2. e6!
      {end [%routes 3 4]} (2. d5? {slow [%routes 5 4]})`,
    detour: `
      [Position "c6e6g6 / b5 / c5 i8 / 0 0 / 1"]
      {ask} 1. c4! {right [%routes 6 7]} (1. d5? {far [%routes 8 7]}) (1. c6? {dead [%routes 8 7]}) 1... i7 {again}
      2. b4! {end [%routes 5 6]}`,
    enough: `
      [Position "g3h5g6 /  / h6 f4 / 1 0 / 1"]
      {ask [%routes 4 3]} 1. e3h! {right [%routes 4 5]} (1. f2h? {short [%routes 4 4]}) (1. i6?
      {slow [%routes 3 3]}) 1... e4 {again} 2. i6! {end [%routes 3 4]}`,
    both: `
      [Position "c3e3 / c1d4 / a2 c4 / 1 0 / 1"]
      {ask [%routes 7 4]} 1. b4v! {right [%routes 7 8]} (1. a3h? {own [%routes 13 11]}) (1. a3?
      {slow [%routes 6 4]}) 1... c5 {again} 2. a3! {end [%routes 6 7]} (2. b2)`,
    keep: `
      [Position "a3c3e3f6 / f4 / e2 g7 / 1 0 / 1"]
      {ask [%routes 10 7]} 1. f2! {right} (1. e3) (1. g7v? {soon [%routes 10 10]}) 1... h7 {again [%routes 9 6]}
      2. h6h! {end [%routes 10 11]} (2. h5h? {short [%routes 9 7]}) (2. g2? {late} 2... h6)`,
    safe: `
      [Position "b3a4b5 / a6 / a5 c8 / 0 1 / 1"]
      {ask [%routes 4 8]} 1. b5! {right [%routes 5 8]} (1. a6? {tunnel} 1... c7 2. a7 a7h {[%routes 9 7]}) 1... c7
      {again} 2. c5! {end [%routes 5 7]} (2. a5? {tunnel})`,
  },
  four: {
    crowd: `
      [Players "4"]
      {intro [%routes 8 8 8 8]} 1. e2 b5 e8 h5 {racks} 2. e3 c5 e7 g5 3. e4 d5 e6 f5 {centre [%csl Ye5]} 4. e5
      {third [%cal Rd5f5]} 4... e4 {side-step [%csl Ye5,Ye4]} 4... d5 e6 {end [%routes 4 4 4 4]}`,
    stop: `
      [Position "/ h5 / e5 h4 c7 f7 / 1 0 0 0 / 1"]
      {ask [%routes 4 1 6 5]} 1. h3v! {right [%routes 4 3 6 5]} (1. e6? {late [%cal Rh4i4]}) 1... h3 c6 e7
      {end [%routes 4 2 5 4]}`,
    duty: `
      [Position "/  / e5 e7 c2 g6 / 2 0 0 0 / 1"]
      {ask [%cal Rc2c1]} 1. c1h! {right [%routes 4 4 2 6]} (1. b1h) (1. e6? {nobody}) 1... f7 b2 f6 {again} 2. a1h!
      {end [%routes 4 3 4 5]} (2. e6? {nobody})`,
    ladder: `
      [Position "f8 /  / e7 e8 e9 c3 / 0 0 0 0 / 1"]
      {ask [%routes 2 4 8 2]} 1. d8! {right} (1. f8? {fence [%csl Rf8h]}) 1... f8 d9 b3 {again} 2. c9! {end}
      (2. e9)`,
  },
};
