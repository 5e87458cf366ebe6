/** What can be chosen in each edition. The first size is the usual one. `racks` lets the fences be changed. */
export const EDITIONS = {
  classic: { sizes: [9], counts: [2, 4], racks: false },
  junior: { sizes: [7], counts: [2, 3, 4], racks: true },
  custom: { sizes: [9, 7, 5, 3], counts: [2, 3, 4], racks: true },
};

/** @typedef {keyof typeof EDITIONS} Edition */

/** @param {string} name One that is unknown, as in a damaged setting, is Classic. */
export const editionNamed = (name) => /** @type {Edition} */ (Object.hasOwn(EDITIONS, name) ? name : 'classic');

export const RACK_SIZES = Array.from({ length: 11 }, (_, count) => count);
