/** Sounds, the buzz and reading aloud. None follows a hidden card, so none can give a hand away. */
import { playSound } from "./card-sounds.js";

/** @import { State } from "../state/state.js" @import { SoundName } from "./card-sounds.js" */

const BUZZ_MS = [40, 60, 40];

/** @type {AudioContext | undefined} */
let audio;
let hasSpoken = false;

/** @param {string} tag Android writes "en_GB" */
const tidy = (tag) => tag.toLowerCase().replaceAll("_", "-");

/**
 * A browser left to choose may send the words, and so the names, to its maker's server. So this is
 * a voice that runs on the device and speaks the page's language: the device's usual one, or else in the reader's accent.
 * @template {{lang: string, localService: boolean, default: boolean}} Voice
 * @param {Voice[]} voices @param {string} language @param {readonly string[]} accents the tags that the reader prefers
 * @returns {Voice | undefined}
 */
export function ownVoice(voices, language, accents) {
  const able = voices.filter(
    ({ lang, localService }) => localService && tidy(lang).split("-")[0] === tidy(language).split("-")[0],
  );
  const worth = (/** @type {Voice} */ voice) =>
    2 * Number(voice.default) + Number(accents.map(tidy).includes(tidy(voice.lang)));
  return able.sort((a, b) => worth(b) - worth(a))[0];
}

/** Asked afresh each time, since a browser lists its voices late. */
export const voice = () =>
  ownVoice(self.speechSynthesis?.getVoices() ?? [], document.documentElement.lang, navigator.languages);

/** @param {string} text @returns {boolean} whether there was a voice for it */
function utter(text) {
  const chosen = voice();
  if (chosen)
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: chosen, lang: chosen.lang }));
  return Boolean(chosen);
}

/** WebKit lets sound and speech begin only during a tap. From then on a message from the server can start them. @param {State} state */
export function wakeSound({ preferences }) {
  if (preferences.sounds && audio?.state !== "running") (audio ??= new AudioContext()).resume();
  if (preferences.aloud) hasSpoken ||= utter("");
}

/** @param {State} state @param {string} preference that has just been changed */
export function tryOut(state, preference) {
  wakeSound(state);
  if (preference === "sounds") audio?.resume().then(() => sound(state, "turn"));
  if (preference === "buzz") buzz(state);
}

/**
 * Before the first tap there is none, since they would pile up and all sound at once.
 * @param {State} state @param {SoundName} name @param {number} [count] of cards
 */
export function sound({ preferences }, name, count) {
  if (preferences.sounds && audio?.state === "running") playSound(audio, name, count);
}

/** @param {State} state */
export function buzz({ preferences }) {
  if (preferences.buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}

/** @param {State} state @param {string} text */
export function speak({ preferences }, text) {
  if (!preferences.aloud || !text) return;
  // A backlog would narrate a game that has moved on.
  if (self.speechSynthesis?.pending) speechSynthesis.cancel();
  utter(text);
}
