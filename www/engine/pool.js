// The workers of a page, which all its boards share. A client borrows one for as long as it has searches.

import { EngineThread } from './thread.js';

/** @import { FromWorker } from './protocol.js' */
/**
 * @typedef {object} Borrower
 * @property {(thread: EngineThread) => void} lent
 * @property {(message: FromWorker) => void} receive
 * @property {() => boolean} endless whether its search runs until it is cancelled
 */

/** Endless searches come on top of these, or a few boards that analyse would keep every computer from moving. */
export const MOST_THREADS = 4;

/** @type {Map<EngineThread, Borrower | null>} null while it is idle */
const threads = new Map();
/** @type {Set<Borrower>} */
const waiting = new Set();
/** Those who may come back, for whom idle workers are kept. @type {Set<Borrower>} */
const users = new Set();

/** @param {Borrower} borrower It is lent a worker now, or when one is free. */
export function borrow(borrower) {
  users.add(borrower);
  waiting.add(borrower);
  share();
}

/**
 * Ends a loan, or the wait for one.
 * @param {Borrower} borrower
 * @param {{ broken?: boolean, leaving?: boolean }} [options] whether the worker is to be ended, and whether the
 *   borrower is done for good
 */
export function giveBack(borrower, { broken = false, leaving = false } = {}) {
  waiting.delete(borrower);
  if (leaving) users.delete(borrower);
  for (const [thread, holder] of threads) {
    if (holder !== borrower) continue;
    if (broken) end(thread);
    else threads.set(thread, null);
  }
  share();
  for (const thread of idle().slice(users.size > 0 ? MOST_THREADS : 0)) end(thread);
}

const idle = () => [...threads.keys()].filter((thread) => !threads.get(thread));

function share() {
  for (const borrower of waiting) {
    const busy = [...threads.values()].filter((holder) => holder && !holder.endless()).length;
    if (busy >= MOST_THREADS && !borrower.endless()) continue;
    const thread = idle()[0] ?? start();
    waiting.delete(borrower);
    threads.set(thread, borrower);
    borrower.lent(thread);
  }
}

function start() {
  /** @type {EngineThread} */
  const thread = new EngineThread((message) => {
    const holder = threads.get(thread);
    if (holder) holder.receive(message);
    else if (message.type === 'crashed') end(thread);
  });
  return thread;
}

/** @param {EngineThread} thread */
function end(thread) {
  threads.delete(thread);
  thread.end();
}
