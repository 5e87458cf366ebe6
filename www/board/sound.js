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
  fence: [...knock(250, 0, 0.12), ...knock(190, 0.045, 0.2)],
  refused: knock(130, 0, 0.14),
  won: chime(523, 659, 784, 1047),
  call: chime(659, 880),
  drawn: chime(523, 523),
};

/** @type {AudioContext | undefined} one for the page, made when first needed */
let audio;

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} [delay] in milliseconds
 */
export function playSound(name, delay = 0) {
  // Before the user's first gesture a browser would hold sounds back and then play them all at once.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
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
