/** Glickman's Glicko-2 rating system. The names follow "Example of the Glicko-2 system", and so does the unit test. */

/**
 * @typedef {{ rating: number, deviation: number, volatility: number }} Rating
 * @typedef {{ rating: number, deviation: number, score: number }} Encounter An opponent, and 1, ½ or 0 against them.
 */

/** Rating points to one unit of the system's own scale. */
const SCALE = 400 / Math.LN10;
/** τ, which limits how fast the volatility changes. */
const TAU = 0.5;
const TOLERANCE = 1e-6;

/**
 * The rating after one rating period.
 * @type {(before: Rating, encounters: Encounter[]) => Rating}
 */
export function rated(before, encounters) {
  let [information, surprise] = [0, 0];
  for (const { rating, deviation, score } of encounters) {
    const weight = 1 / Math.sqrt(1 + 3 * (deviation / SCALE / Math.PI) ** 2);
    const expected = 1 / (1 + Math.exp((weight * (rating - before.rating)) / SCALE));
    information += weight ** 2 * expected * (1 - expected);
    surprise += weight * (score - expected);
  }
  const phi = before.deviation / SCALE;
  const volatility = nextVolatility(before.volatility, phi ** 2 + 1 / information, surprise / information);
  const variance = 1 / (1 / (phi ** 2 + volatility ** 2) + information);
  return { rating: before.rating + SCALE * variance * surprise, deviation: SCALE * Math.sqrt(variance), volatility };
}

/**
 * Finds the root of the paper's f by the Illinois method.
 * @param {number} sigma
 * @param {number} spread φ² + v
 * @param {number} delta
 */
function nextVolatility(sigma, spread, delta) {
  const start = Math.log(sigma ** 2);
  const excess = delta ** 2 - spread;
  /** @param {number} x */
  const f = (x) => (Math.exp(x) * (excess - Math.exp(x))) / (2 * (spread + Math.exp(x)) ** 2) - (x - start) / TAU ** 2;
  let [a, b] = [start, excess > 0 ? Math.log(excess) : start - TAU];
  while (excess <= 0 && f(b) < 0) b -= TAU;
  let [atA, atB] = [f(a), f(b)];
  while (Math.abs(b - a) > TOLERANCE) {
    const c = a + ((a - b) * atA) / (atB - atA);
    const atC = f(c);
    if (atC * atB <= 0) [a, atA] = [b, atB];
    else atA /= 2;
    [b, atB] = [c, atC];
  }
  return Math.exp(a / 2);
}
