import assert from 'node:assert/strict';
import { test } from 'node:test';

import { invitationIn } from '../../www/game/link.js';
import { parseSeats } from '../../www/game/seats.js';
import { readCode } from '../../www/game/live/server.js';
import { Outbox } from '../../www/game/live/outbox.js';
import { Session } from '../../www/game/live/session.js';
import { controlTime } from './support/controller.js';

const CODE = '7KQMX2PD';
const gameWith = (version, history, more) => ({
  version,
  history,
  status: 'playing',
  players: [{}, {}],
  setup: {},
  ...more,
});
const refusal = (code) => Object.assign(new Error(code), { code });

/** A session in seat 1, whose server answers in whatever order the test chooses. */
async function seated(t, game = gameWith(1, [])) {
  const time = controlTime(t);
  const server = { now: game, sent: [], sockets: [] };
  server.get = async (route) => (route.endsWith('/me') ? { player: 1 } : server.now);
  server.post = (route, move) => new Promise((answer, fail) => server.sent.push({ move, answer, fail }));
  server.socket = () => server.sockets[server.sockets.push({ send() {}, close() {} }) - 1];
  const secret = { token: 'secret', unsent: {} };
  const stored = { read: () => structuredClone(secret), update: (changes) => Object.assign(secret, changes) };
  const outbox = new Outbox(server, stored);
  const identity = Object.assign(new EventTarget(), { server, outbox, token: secret.token, bringSeats() {} });
  const visit = new AbortController();
  t.after(() => visit.abort());
  const session = new Session(identity, CODE, visit.signal);
  await time.pass(0);
  const push = (game) => server.sockets.at(-1).onmessage({ data: JSON.stringify(game) });
  return { time, server, session, push, visit };
}

test('a code is read as people type or paste it', () => {
  for (const text of ['7kqm-x2pd', ' 7KQM X2PD\n', 'Join me: http://10.0.0.2:8090/#live=7KQMX2PD. See you']) {
    assert.equal(readCode(text), CODE);
  }
});

test('an invitation is found in a message, but not in a record’s comment', () => {
  assert.deepEqual(invitationIn(`Play me! http://10.0.0.2/#live=${CODE}. Soon?`), { name: 'live', value: CODE });
  assert.deepEqual(invitationIn('Try http://10.0.0.2/#puzzles=12!'), { name: 'puzzles', value: '12' });
  assert.deepEqual(invitationIn('I won: #watch=QA0x&p1=Ann.'), { name: 'watch', value: 'QA0x', p1: 'Ann' });
  assert.equal(invitationIn(`1. e2 {from http://10.0.0.2/#live=${CODE} }`), null);
});

test('an attribute has no far seat, though a save may', () => {
  assert.throws(() => parseSeats('human,far'), { code: 'bad-seats' });
  assert.equal(parseSeats(['human', 'far'])[1].here, false);
});

test('a reply that a later game has overtaken is dropped, but a new socket is believed', async (t) => {
  const { time, server, session, push } = await seated(t);
  push(server.now);
  session.play('e2');
  push(gameWith(3, ['e2', 'e8']));
  server.sent[0].answer(gameWith(2, ['e2']));
  await time.pass(0);
  assert.deepEqual([session.game.history, session.pending], [['e2', 'e8'], null]);

  server.sockets[0].onclose();
  await time.pass(1000);
  push(gameWith(2, ['e2']));
  assert.deepEqual([session.game.history, session.offline], [['e2'], false]);
});

test('a move is sent again until it is answered, also once the screen is left', async (t) => {
  const { time, server, session, visit } = await seated(t);
  session.play('e2');
  server.sent[0].fail(refusal('server-unreachable'));
  await time.pass(1000);
  assert.deepEqual([session.offline, server.sent[1].move], [true, { ply: 0, move: 'e2', thought: null }]);
  visit.abort();
  server.sent[1].fail(refusal('server-unreachable'));
  await time.pass(1000);
  server.sent[2].answer(gameWith(2, ['e2']));
  await time.pass(60_000);
  assert.equal(server.sent.length, 3);
});

test('a move says how long its player had the position before them', async (t) => {
  const { time, server, session, push } = await seated(t, gameWith(1, ['e2']));
  push(gameWith(2, ['e2', 'e8']));
  await time.pass(700);
  push(gameWith(3, ['e2', 'e8']));
  await time.pass(500);
  session.play('e3');
  assert.equal(server.sent[0].move.thought, 1200);
});

test('a move that another tab was quicker than gives way without a complaint', async (t) => {
  const { time, server, session } = await seated(t);
  const faults = [];
  session.addEventListener('fault', ({ detail }) => faults.push(detail));
  session.play('e2');
  server.now = gameWith(2, ['d1']);
  server.sent[0].fail(refusal('wrong-ply'));
  await time.pass(0);
  assert.deepEqual([session.game.history, session.pending, faults], [['d1'], null, []]);
});

test('the running clock counts down to zero, and then the server is asked', async (t) => {
  const { time, server, session, push } = await seated(t, gameWith(2, ['e2'], { clocks: [9000, 2000], running: 2 }));
  push(server.now);
  await time.pass(1500);
  assert.deepEqual(session.clocks, [9000, 500]);
  await time.pass(1000);
  assert.deepEqual([session.clocks, session.game.status], [[9000, 0], 'playing']);
  server.now = gameWith(3, ['e2'], { status: 'over' });
  await time.pass(500);
  assert.equal(session.game.status, 'over');
});

test('where no socket opens, the game is fetched instead', async (t) => {
  const { time, server, session } = await seated(t);
  server.sockets[0].onclose();
  assert.equal(session.offline, false);
  server.now = gameWith(2, ['e2']);
  await time.pass(1000);
  assert.deepEqual(session.game.history, ['e2']);
});
