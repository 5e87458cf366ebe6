/** The doors to the analysis board and the review, which are fetched only when one is opened. */

import { onDemand } from './on-demand.js';
import { LastingStorage } from './storage/lasting-storage.js';
import { Stored } from './storage/stored.js';
import { ICONS } from './ui/icons.js';

/** @import { Command } from './commands.js' */

const open = onDemand(() => import('../coach/analysis/open.js'));

/** The analysis that this tab has open, and the game that waits behind it. */
export const analysisPlace = new Stored(new LastingStorage(() => sessionStorage), 'analysis-place', {
  game: '',
  analysis: '',
  tab: '',
  editing: false,
});

/** @type {Command} */
export const ANALYSE = { label: 'analyse', icon: ICONS.analyse, run: (app) => open(app, 'analyse') };

/** @type {Command} */
export const REVIEW = {
  label: 'review',
  icon: ICONS.review,
  run: (app) => open(app, 'review'),
  shown: (app) => app.controller.status.ply > 0,
};

/** @param {import('./app.js').App} app After a reload, unless a link has brought another game. */
export function resumeAnalysis(app) {
  const { game, analysis } = analysisPlace.read();
  return analysis && game === app.keeper.id && open(app, 'resume');
}
