/** @type {import('../translate.js').Messages} */
export default {
  'teach.steps': '{count} pas',
  'teach.race':
    'Il reste {theirs} à {name} et {yours} à vous : marcher perd. Glissez une barrière de votre réserve sur sa route.',
  'teach.retry': 'Reprendre de là',
  'teach.dismiss': 'Ne plus afficher',
  'loss.time': 'Votre temps s’est écoulé.',
  'loss.resigned': 'Vous avez abandonné alors que vous meniez la course.',
  'loss.start': '{name} menait la course dès le départ, {after}.',
  'loss.own': 'Votre coup {turn} a cédé la tête de la course, {after}.',
  'loss.fence': 'Après votre coup {turn}, une barrière posée par {name} a allongé votre route de {steps}, {after}.',
  'loss.jump': 'Après votre coup {turn}, {name} a pris la tête d’un saut, {after}.',
  'loss.no-fence': 'et vous n’avez posé aucune barrière pour revenir',
  'loss.stayed-behind': 'et vous n’avez jamais comblé ce retard',
};
