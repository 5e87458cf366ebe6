// Seeded chance, so that a failing run can be repeated.

export function seeded(seed) {
  let state = seed;
  /** From 0 up to 1: a Weyl sequence, mixed. */
  const fraction = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  const below = (count) => Math.floor(fraction() * count);
  return { fraction, below, pick: (choices) => choices[below(choices.length)] };
}
