/** Sounds and reading aloud. Both follow public events only, so neither can give a hand away. */
import { recall, remember } from "../memory.js";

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

let hasSpoken = false;

/** WebKit lets sound and speech begin only during a tap. From then on a message from the server can start them. */
function wake() {
  if (preferences.sounds && audio?.state !== "running") (audio ??= new AudioContext()).resume();
  if (preferences.aloud && !hasSpoken && "speechSynthesis" in window) {
    hasSpoken = true;
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  }
}
for (const type of ["click", "keydown"]) addEventListener(type, wake, true);

/** @param {keyof typeof preferences} name @param {boolean} on */
export function prefer(name, on) {
  preferences[name] = on;
  remember("preferences", preferences);
  wake();
  sound("turn");
}

/** Before the first tap there is none, since tunes would pile up and all sound at once. @param {keyof typeof TUNES} name */
export function sound(name) {
  const context = audio;
  if (!preferences.sounds || !context) return;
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
