// A region's folder holds only the words that differ from its language's.

/** @type {import('../translate.js').Language} */
export default {
  parts: {
    analysis: () => import('./analysis.js'),
    coach: () => import('./coach.js'),
  },
};
