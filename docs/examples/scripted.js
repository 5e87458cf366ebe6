const game = document.querySelector('#game');

document.querySelector('#random').onclick = async () => {
  await game.ready;
  if (game.result) game.newGame();
  const moves = game.legalMoves;
  game.play(moves[Math.floor(Math.random() * moves.length)]);
};

game.addEventListener('quoridor-change', () => {
  document.querySelector('#moves').value = game.history.join(' ');
});
