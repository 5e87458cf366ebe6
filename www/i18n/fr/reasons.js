/** @type {import('../translate.js').Messages} */
export default {
  steps: '{count} pas',
  'route.theirs': 'au chemin adverse',
  'route.named': 'au chemin de {name}',
  'reason.wins': 'Atteint votre but et gagne.',
  'reason.jumps': 'Dépasse un pion et gagne {steps} en un coup.',
  'reason.walks': 'Il vous reste {steps}. Votre adversaire en est à {theirs}, et c’est à lui de jouer.',
  'reason.walks-named': 'Il vous reste {steps}. {name} en est à {theirs}, et joue avant vous.',
  'reason.hinders': 'Ajoute {steps} {route} et aucun au vôtre.',
  'reason.hinders-both': 'Ajoute {steps} {route} et {own} au vôtre.',
  'reason.guards': 'Empêche la barrière {fence}, qui ajouterait {steps} à votre chemin.',
  'reason.prepares': 'Prépare la barrière {fence}, qui ajouterait {steps} {route}.',
  'reason.softens': 'La barrière {fence} aurait ajouté {steps} à votre chemin. Elle ajouterait maintenant {own}.',
  'reason.detours': 'Ajoute {steps} à votre chemin, et aucun aux autres.',
  'reason.builds': 'Une barrière pour plus tard : elle n’allonge encore aucun chemin.',
  'reason.waits': 'Attend un coup : vous restez à la même distance du but.',
  'reason.passes': 'Aucun coup n’est permis : vous passez.',
  'flaw.misses-win': 'Vous pouviez atteindre votre but tout de suite avec {best}.',
  'flaw.allows-win': 'Cela laisse l’adversaire atteindre son but avec {reply}, ce que {best} aurait empêché.',
  'flaw.allows-fence':
    'Cela permet la barrière {fence}, qui ajoute {steps} à votre chemin. Après {best}, elle ajouterait {other}.',
  'flaw.allows-new-fence':
    'Cela permet la barrière {fence}, qui ajoute {steps} à votre chemin. Après {best}, elle serait impossible.',
  'flaw.allows-jump': 'Cela laisse l’adversaire sauter en {reply} et gagner {steps} en un coup.',
  'flaw.misses-fence': 'Vous manquez la barrière {best}, qui ajoute {steps} au chemin adverse.',
  'flaw.misses-jump': 'Vous manquez le saut en {best}, qui gagne {steps} en un coup.',
  'flaw.loses-route': 'Cela ajoute {steps} à votre propre chemin.',
  'flaw.loses-tempo': 'Cela perd un temps : vous ne vous rapprochez pas du but, alors que {best} le fait.',
  'flaw.spends-fence':
    'Cela dépense une barrière qui ajoute {steps} au chemin adverse, alors que {best} la garde en réserve.',
  'flaw.wastes-fence':
    'Cela dépense une barrière qui n’allonge pas le chemin adverse, alors que {best} la garde en réserve.',
  'flaw.leads-to-fence':
    'Cela peut mener à la barrière adverse {fence}, qui ajoute alors {steps} à votre chemin.',
  'flaw.leads-to-race':
    'Après {line}, il vous reste {steps} et {other} à l’adversaire. Barrières : {yours} pour vous, {theirs} pour lui.',
};
