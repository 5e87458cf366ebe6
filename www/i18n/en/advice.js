/** @type {import('../translate.js').Messages} */
export default {
  chance: 'Chance to win: {shares}',
  'chance.unknown': 'Chance to win: not known yet',
  'chance.none': 'On so small a board for three or four, the figures are a lead in steps, not a chance to win.',
  lines: 'Best lines',
  'lines.thinking': 'Thinking',
  'lines.none': 'No line',
  'score.percent': '{points}%',
  'score.win': 'Wins in {moves}',
  'score.loss': 'Loses in {moves}',
  'score.draw': 'Draw',
};
