/** @type {import('../translate.js').Messages} */
export default {
  previous: 'Chapitre précédent',
  show: 'Réponse',
  answer: 'Jouez {move}, en vert.',
  praise: 'Bravo !',
  missed: 'Pas tout à fait.',

  'chapter.walk': 'Traverser le plateau',
  'walk.first':
    'Votre pion est en bas. Il fait un pas par tour : en haut, en bas, à gauche ou à droite. ' +
    'Suivez la flèche en {move}.',
  'walk.on': 'Puis votre rival joue, et court dans l’autre sens. Continuez en {move} !',
  'walk.last': 'Toute case de la dernière rangée gagne. Encore un pas, en {move} !',
  'walk.missed': 'C’est permis, mais l’arrivée est droit devant.',
  'walk.passed': 'Votre pion arrive le premier : vous gagnez. C’est le but du jeu.',

  'chapter.fence': 'Poser une barrière',
  'fence.block':
    'Votre rival va gagner ! ' +
    'Au lieu d’avancer, posez une barrière : prenez-la dans votre réserve et mettez-la à la place verte, {move}.',
  'fence.missed': 'Votre rival peut encore arriver. Posez la barrière juste devant lui.',
  'fence.passed': 'Aucun pion ne franchit une barrière : votre rival doit faire le tour. Elle ne bougera plus.',

  'chapter.seal': 'Laisser une sortie',
  'seal.try':
    'Il est interdit d’enfermer un pion. Essayez la barrière rouge, {forbidden} : refusée ! ' +
    'Puis posez la verte, {move}.',
  'seal.missed': 'Vous avez déplacé le pion. Cette fois, posez une barrière.',
  'seal.passed': 'Un chemin peut devenir très long, mais chaque pion doit en garder un.',

  'chapter.jump': 'Sauter',
  'jump.over': 'Quand un pion est juste à côté du vôtre, vous pouvez le sauter. Sautez en {move} !',
  'jump.missed': 'C’est permis, mais un saut va deux fois plus loin.',
  'jump.passed': 'Deux cases en un coup. Attention : votre rival peut vous sauter aussi.',

  'chapter.side-step': 'Contourner',
  'side-step.round':
    'Une barrière derrière votre rival empêche le saut. Vous pouvez alors vous poser à côté de lui. Allez en {move} !',
  'side-step.missed': 'C’est permis, mais essayez à gauche ou à droite de votre rival.',
  'side-step.passed': 'Cela vaut aussi au bord du plateau, et c’est la seule diagonale. Vous connaissez les règles !',

  'chapter.keep': 'Garder une barrière',
  'keep.wait':
    'Les barrières s’épuisent. Votre rival n’en a plus, vous en avez une. Gardez-la pour le bon moment, et marchez.',
  'keep.wait.wrong-fence': 'Trop tôt ! Vous n’avez plus de barrière, et votre rival arrive le premier.',
  'keep.wait.wrong-step': 'Ce pas ne vous rapproche pas. Suivez vos pointillés.',
  'keep.strike': 'Votre rival est entré dans le couloir. À votre barrière de jouer !',
  'keep.strike.wrong-fence': 'Votre rival arrive encore le premier. Fermez le bout du couloir.',
  'keep.strike.wrong-step': 'Votre rival est à un pas du but. C’est le moment de poser la barrière.',
  'keep.passed': 'Votre rival doit faire demi-tour. Une barrière gardée vaut plus cher plus tard.',

  'chapter.guard': 'Gêner et se protéger',
  'guard.both':
    'Votre rival veut vous bloquer en {threat}. Trouvez la barrière qui allonge son chemin et protège le vôtre.',
  'guard.both.wrong-fence': 'Votre rival peut encore gagner. Pouvez-vous rendre sa barrière interdite ?',
  'guard.both.wrong-step': 'Votre rival est plus près du but : marcher ne suffit pas.',
  'guard.passed': 'Son chemin est bien plus long, et sa barrière enfermerait un pion. D’une pierre deux coups !',

  'chapter.trace': 'Suivre chaque chemin',
  'trace.close':
    'Certaines barrières font seulement peur. Vérifiez tous les détours avant de poser. ' +
    'Laquelle freine vraiment votre rival ?',
  'trace.close.wrong-fence': 'Suivez ses pointillés : il lui reste un chemin rapide.',
  'trace.close.wrong-step': 'Votre rival est plus près du but : marcher ne suffit pas.',
  'trace.passed': 'Les deux chemins courts sont fermés. Une barrière qui en laisse un est gaspillée.',

  'chapter.count': 'Compter les pas',
  'count.race':
    'Comptez les cases de chaque chemin. En retard ? Cherchez une barrière. En avance ? Marchez ! Que faire ici ?',
  'count.race.wrong-fence': 'Vous meniez, 3 pas contre 4. Après cette barrière, votre rival peut gagner.',
  'count.race.wrong-step': 'Ce pas ne vous rapproche pas. Suivez vos pointillés.',
  'count.passed': 'Il vous fallait 3 pas, et 4 à votre rival : marcher gagne. Recomptez à chaque tour.',

  'junior.walk': 'Mène ta souris au fromage.',
  'junior.fence': 'Arrête l’autre souris avec une barrière.',
  'junior.jump': 'Saute par-dessus l’autre souris.',
  'junior.side-step': 'Pas de place derrière ? Saute à côté.',
  'junior.end': 'Bravo ! Joue maintenant contre Pip.',

  end: 'À vous de jouer',
  'end.praise': 'La leçon est finie !',
  'end.advice':
    'Voici le grand plateau, avec dix barrières chacun. Jouez une partie facile, ou essayez un problème.',
  play: 'Jouer',
  'learn.done': '{done} chapitres terminés sur {total}',
  'learn.junior': 'Pour un enfant qui ne lit pas encore',
  'learn.chapters': 'Chapitres',
};
