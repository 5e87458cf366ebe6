/** @type {import('../translate.js').Messages} */
export default {
  'notes.moves': 'Coups',
  'notes.instead': 'Autres coups ici : {moves}. Les flèches haut et bas les choisissent.',
  'autoplay.play': 'Dérouler la partie',
  'autoplay.pause': 'Pause',
  'diagram.arrow': 'Une flèche va de {from} à {to}.',
  'diagram.mark': '{at} porte une marque.',
  'solve.win': '{name} joue et gagne.',
  'solve.find': 'À {name} de jouer. Trouvez le meilleur coup.',
  'solve.wrong': '{move} n’est pas le bon coup.',
  'solve.shown': 'Il fallait jouer {move}.',
  'solve.retry': 'Réessayer',
  'frame.open': 'Ouvrir cette partie dans Quoridor',
  'frame.this-device':
    'Ce code renvoie à votre ordinateur. Pour que vos lecteurs le voient, créez-le sur le site publié.',
};
