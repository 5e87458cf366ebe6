/** What the lesson teaches, on a small board so that each point is plain to see. The learner is player 1. */

/**
 * @typedef {object} Task One move to make. The key of its words is `<chapter>.<task>`.
 * @property {string} name
 * @property {string[] | 'any-fence'} answers In an idea, exactly the moves that win.
 * @property {string} [reply] the rival's move
 * @property {string} [shown] a move that is drawn from the start
 * @property {string} [forbidden] a fence that would seal a pawn in
 * @property {string} [threat] the fence that the rival would like to place
 *
 * @typedef {object} Chapter
 * @property {string} name
 * @property {'rule' | 'idea'} kind
 * @property {string} position
 * @property {Task[]} tasks
 * @property {'measured' | 'uncounted'} [routes] whether routes are drawn, and with their lengths
 */

/** @type {Chapter[]} */
export const CHAPTERS = [
  {
    name: 'walk',
    kind: 'rule',
    position: '/ / c1 a5 / 0 0 / 1 / 5',
    tasks: [
      { name: 'first', answers: ['c2'], shown: 'c2', reply: 'a4' },
      { name: 'on', answers: ['c3'], shown: 'c3', reply: 'a3' },
      { name: 'on', answers: ['c4'], shown: 'c4', reply: 'a2' },
      { name: 'last', answers: ['c5'], shown: 'c5' },
    ],
  },
  {
    name: 'fence',
    kind: 'rule',
    position: '/ / a2 c2 / 3 3 / 1 / 5',
    routes: 'measured',
    tasks: [{ name: 'block', answers: ['b1h', 'c1h'], shown: 'c1h' }],
  },
  {
    name: 'seal',
    kind: 'rule',
    position: '/ b4 / e1 b4 / 3 3 / 1 / 5',
    routes: 'measured',
    tasks: [{ name: 'try', answers: 'any-fence', forbidden: 'a3h', shown: 'b2h' }],
  },
  {
    name: 'jump',
    kind: 'rule',
    position: '/ / c2 c3 / 0 0 / 1 / 5',
    tasks: [{ name: 'over', answers: ['c4'], shown: 'c4' }],
  },
  {
    name: 'side-step',
    kind: 'rule',
    position: 'c3 / / c2 c3 / 0 0 / 1 / 5',
    tasks: [{ name: 'round', answers: ['b3', 'd3'], shown: 'b3' }],
  },
  {
    name: 'keep',
    kind: 'idea',
    position: 'b3 / b1d1 / b3 d3 / 1 0 / 1 / 5',
    routes: 'measured',
    tasks: [
      { name: 'wait', answers: ['a3'], reply: 'd2' },
      { name: 'strike', answers: ['c1h'] },
    ],
  },
  {
    name: 'guard',
    kind: 'idea',
    position: 'b2b4 / a3 / b3 e4 / 1 1 / 1 / 5',
    routes: 'measured',
    tasks: [{ name: 'both', answers: ['d2h'], threat: 'd4h' }],
  },
  {
    name: 'trace',
    kind: 'idea',
    position: 'c1a3 / c3 / a3 d3 / 1 0 / 1 / 5',
    routes: 'measured',
    tasks: [{ name: 'close', answers: ['d2h'] }],
  },
  {
    name: 'count',
    kind: 'idea',
    position: 'd3 / / d3 b5 / 1 1 / 1 / 5',
    routes: 'uncounted',
    tasks: [{ name: 'race', answers: ['c3'] }],
  },
];
