// Uses each property and event that came with version 2, and leaves what it saw in `window.seen`.

const PROPERTIES = ['mode', 'startPly', 'moveList', 'autoplay', 'arrows', 'marks', 'solution'];

async function useEverything() {
  const boards = [...document.querySelectorAll('quoridor-game')];
  await Promise.all(boards.map((board) => board.ready));
  const properties = boards.map((board) => PROPERTIES.map((name) => board[name]).join('|'));
  const positions = boards.map(({ position }) => position);
  const solved = new Promise((resolve) => document.addEventListener('quoridor-solved', ({ detail }) => resolve(detail)));
  boards[2].play('d9');
  return { properties, positions, solved: await solved };
}

window.seen = useEverything();
