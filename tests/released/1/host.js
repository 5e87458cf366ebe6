// Uses every member, property and event, and leaves what it saw in `window.seen`.

const PROPERTIES = 'seats boardSize fences startPosition startRecord clock mode theme orientation persist'.split(' ');

const [, game, replay, study, computers] = document.querySelectorAll('quoridor-game');
const next = (element, type) =>
  new Promise((resolve) => element.addEventListener(type, ({ detail }) => resolve(detail), { once: true }));

function codeOf(call) {
  try {
    return call();
  } catch (error) {
    return error.message && error.code;
  }
}

async function useEverything() {
  const seen = { early: codeOf(() => game.play('c2')) };
  const computersEnd = next(computers, 'quoridor-gameover');
  await Promise.all([game, replay, study].map((element) => element.ready));
  seen.properties = [game, replay, study].map((element) => PROPERTIES.map((name) => element[name]).join('|'));
  seen.start = { position: game.position, legalMoves: game.legalMoves.length, result: game.result };

  const events = Promise.all([next(document, 'quoridor-move'), next(game, 'quoridor-change')]);
  game.play('c2');
  seen.events = await events;
  game.play('c2h');
  seen.refusals = ['c3', 'b2h', 'c2v', 'zz'].map((move) => codeOf(() => game.play(move)));
  game.undo();
  seen.history = game.history;
  const ending = next(game, 'quoridor-gameover');
  game.resign();
  seen.ending = [await ending, game.result];
  game.newGame();
  seen.again = game.position;
  game.load('e2,e8,hc2', { notation: 'barricade' });
  seen.record = game.record.includes('1. e2 e8 2. c2h');

  replay.goTo(1);
  seen.replayed = replay.position;
  seen.turned = replay.pointOf('e1').y < replay.pointOf('e9').y && replay.pointOf('a1h').x > replay.pointOf('e1').x;
  const lines = await study.analyse({ movetime: 5000, lines: 2, signal: new AbortController().signal });
  seen.lines = lines.map(({ moves, chance, plies }) => [moves[0].length, chance, plies]);

  const fault = next(game, 'quoridor-error');
  game.seats = 'cat';
  seen.fault = await fault.then(({ code, message }) => message && code);
  seen.computers = await computersEnd;
  return seen;
}

window.seen = useEverything();
