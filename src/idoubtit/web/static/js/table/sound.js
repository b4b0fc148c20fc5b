/** Sounds and reading aloud. Both follow public events only, so neither can give a hand away. */
import { recall } from "../memory.js";

export const preferences = recall("preferences", { sounds: false, aloud: false });

/** Notes in hertz, one after another. */
const TUNES = {
  claim: [330, 294],
  turn: [523, 659],
  call: [440, 440, 587],
  lie: [392, 330, 262],
  truth: [392, 494, 587],
  out: [523, 659, 784, 1047],
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (!preferences.sounds) return;
  const context = (audio ??= new AudioContext());
  context.resume();
  TUNES[name].forEach((frequency, index) => {
    const start = context.currentTime + index * 0.11;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + 0.25);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.25);
  });
}

/** @param {string} text */
export function speak(text) {
  if (!preferences.aloud || !("speechSynthesis" in window) || !text) return;
  // A backlog would narrate a game that has moved on.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: document.documentElement.lang }));
}
