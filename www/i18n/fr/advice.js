/** @type {import('../translate.js').Messages} */
export default {
  chance: 'Chances de gain\u00a0: {shares}',
  'chance.unknown': 'Chances de gain\u00a0: encore inconnues',
  'chance.none':
    'Sur un si petit plateau à trois ou quatre, les chiffres sont une avance en pas, non des chances de gain.',
  lines: 'Meilleures suites',
  'lines.thinking': 'Réflexion en cours',
  'lines.none': 'Aucune suite',
  'score.percent': '{points}\u00a0%',
  'score.win': 'Gain en {moves}',
  'score.loss': 'Perte en {moves}',
  'score.draw': 'Nulle',
};
