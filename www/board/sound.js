/** Soft wooden sounds, made from sine waves that die away. */

/** @typedef {[hertz: number, after: number, lasts: number, loudness: number]} Note */

/**
 * A knock is a few unrelated partials, the high ones shortest.
 * @type {(hertz: number, after: number, loudness: number) => Note[]}
 */
const knock = (hertz, after, loudness) => [
  [hertz, after, 0.11, loudness],
  [hertz * 2.37, after, 0.05, loudness * 0.5],
  [hertz * 4.9, after, 0.02, loudness * 0.3],
];

/** @type {(...hertz: number[]) => Note[]} */
const chime = (...hertz) => hertz.map((pitch, index) => [pitch, 0.15 + index * 0.12, 0.8, 0.08]);

const SOUNDS = {
  pawn: knock(330, 0, 0.16),
  jump: [392, 523, 698].map((hertz, index) => /** @type {Note} */ ([hertz, index * 0.06, 0.12, 0.07])),
  fence: [...knock(250, 0, 0.12), ...knock(190, 0.045, 0.2)],
  refused: knock(130, 0, 0.14),
  won: chime(523, 659, 784, 1047),
  call: chime(659, 880),
  lost: chime(440, 392, 330),
  ended: chime(523, 523),
  hurry: [0, 0.16, 0.32].flatMap((after) => knock(880, after, 0.1)),
};

/** iOS unlocks sound at the end of a tap but not of a drag, and locks it again after a call. */
const UNLOCKING = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];
const IDLE_WAIT_MS = 400;

/** @type {AudioContext | undefined} one for the page */
let audio;
let prepared = false;

/** Makes the audio context when the page is idle, because that can take a tenth of a second. */
export function prepareSound() {
  if (prepared || !globalThis.AudioContext) return;
  prepared = true;
  const make = () => (audio = new AudioContext());
  if ('requestIdleCallback' in globalThis) requestIdleCallback(make, { timeout: IDLE_WAIT_MS });
  else setTimeout(make, IDLE_WAIT_MS);
  const unlock = () => audio?.state !== 'running' && audio?.resume().catch(() => {});
  for (const type of UNLOCKING) addEventListener(type, unlock, { capture: true, passive: true });
}

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} [delay] in milliseconds
 */
export function playSound(name, delay = 0) {
  // A locked context would hold the notes back, and then play them all at once.
  if (audio?.state !== 'running') return;
  for (const [frequency, after, lasts, loudness] of SOUNDS[name]) {
    const start = audio.currentTime + delay / 1000 + after;
    const wave = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + 0.003);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + lasts);
    wave.connect(volume).connect(audio.destination);
    wave.start(start);
    wave.stop(start + lasts);
  }
}
