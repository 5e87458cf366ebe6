// How often a finger that scatters plays what it meant. It is seeded and needs no browser.

import { EDITIONS, SCREENS, simulate } from '../../../tests/support/finger.js';

const ATTEMPTS = 10_000;
const percent = (share, digits) => `${(share * 100).toFixed(digits)}%`;

const rows = Object.entries(EDITIONS).flatMap(([name, edition]) =>
  Object.entries(SCREENS).map(([way, screen]) => {
    const shares = Object.entries(simulate(edition, screen, ATTEMPTS));
    const cells = shares.map(([gesture, { made, wrong }]) => [gesture, `${percent(made, 1)} ${percent(wrong, 2)}`]);
    const wrong = shares.reduce((sum, [, share]) => sum + share.wrong, 0) / shares.length;
    return [`${name}, ${way}`, { ...Object.fromEntries(cells), allWrong: percent(wrong, 2) }];
  }),
);
console.log(
  `\nOf ${ATTEMPTS} attempts at each gesture: those that played the move meant, and those that played another`,
);
console.table(Object.fromEntries(rows));
