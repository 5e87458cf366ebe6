// Model-translated.

/** @type {import('../../../i18n/translate.js').Messages} */
export default {
  steps: '{count} pas',
  lengths: 'Pas jusqu’au but',
  length: '{name} : {steps}',
  'length.after': '{name} : {steps}, {after} avec cette barrière',
  hint: 'Indice',
  'hint.thinking': 'Recherche d’un bon coup…',
  'route.theirs': 'au chemin adverse',
  'route.named': 'au chemin de {name}',
  'reason.wins': 'Atteint votre but et gagne.',
  'reason.jumps': 'Dépasse un pion et gagne {steps} en un coup.',
  'reason.walks-ahead': 'Il reste {steps}, avec {own} d’avance.',
  'reason.walks-level': 'Il reste {steps}, à égalité dans la course.',
  'reason.walks-behind': 'Il reste {steps}, avec {own} de retard.',
  'reason.hinders': 'Ajoute {steps} {route} et aucun au vôtre.',
  'reason.hinders-both': 'Ajoute {steps} {route} et {own} au vôtre.',
  'reason.guards': 'Empêche la barrière {fence}, qui ajouterait {steps} à votre chemin.',
  'reason.prepares': 'Prépare la barrière {fence}, qui ajouterait {steps} {route}.',
  'reason.waits': 'Attend, et vous laisse le choix.',
  'reason.passes': 'Aucun coup n’est permis : vous passez.',
};
