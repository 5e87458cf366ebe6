// French, model-translated.

/** @type {import('../translate.js').Language} */
export default {
  name: 'Français',
  parts: {
    advice: () => import('./advice.js'),
    analysis: () => import('./analysis.js'),
    app: () => import('./app.js'),
    board: () => import('./board.js'),
    characters: () => import('./characters.js'),
    coach: () => import('./coach.js'),
    courses: () => import('./courses.js'),
    embed: () => import('./embed.js'),
    hints: () => import('./hints.js'),
    lesson: () => import('./lesson.js'),
    live: () => import('./live.js'),
    online: () => import('./online.js'),
    owner: () => import('./owner.js'),
    puzzles: () => import('./puzzles.js'),
    reasons: () => import('./reasons.js'),
    teaching: () => import('./teaching.js'),
    tournament: () => import('./tournament.js'),
  },
};
