/** @type {import('../translate.js').Messages} */
export default {
  'notes.moves': 'Moves',
  'notes.instead': 'Other moves here: {moves}. The up and down arrows choose.',
  'autoplay.play': 'Play the moves',
  'autoplay.pause': 'Pause',
  'diagram.arrow': 'An arrow leads from {from} to {to}.',
  'diagram.mark': '{at} is marked.',
  'solve.win': '{name} to play and win.',
  'solve.find': '{name} to play. Find the best move.',
  'solve.wrong': '{move} is not the move.',
  'solve.shown': 'The move was {move}.',
  'solve.retry': 'Try again',
  'frame.open': 'Open this game in Quoridor',
  'frame.this-device': 'This code points to your own computer. For readers to see it, make it on the published site.',
};
