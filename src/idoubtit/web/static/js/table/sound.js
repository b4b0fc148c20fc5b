/** Sounds, the buzz and reading aloud. None follows a hidden card, so none can give a hand away. */
import { onRemembered, recall, remember } from "../common/local-storage.js";
import { playSound } from "./card-sounds.js";
import { draw } from "./scene.js";
import { ownVoice } from "./voice.js";

export const preferences = { sounds: true, buzz: true, talk: true, aloud: false, ...recall("preferences", {}) };
onRemembered("preferences", () => {
  Object.assign(preferences, recall("preferences", {}));
  draw();
});

const BUZZ_MS = [40, 60, 40];

/** @type {AudioContext | undefined} */
let audio;

let hasSpoken = false;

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

/** WebKit lets sound and speech begin only during a tap. From then on a message from the server can start them. */
function wake() {
  if (preferences.sounds && audio?.state !== "running") (audio ??= new AudioContext()).resume();
  if (preferences.aloud) hasSpoken ||= utter("");
}
for (const type of ["click", "keydown"]) addEventListener(type, wake, true);

/** @param {keyof typeof preferences} name @param {boolean} on */
export function prefer(name, on) {
  preferences[name] = on;
  remember("preferences", preferences);
  wake();
  if (name === "sounds") audio?.resume().then(() => sound("turn"));
  if (name === "buzz") buzz();
}

/**
 * Before the first tap there is none, since they would pile up and all sound at once.
 * @param {import("./card-sounds.js").SoundName} name @param {number} [count] of cards
 */
export function sound(name, count) {
  if (preferences.sounds && audio?.state === "running") playSound(audio, name, count);
}

export function buzz() {
  if (preferences.buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
}

/** @param {string} text */
export function speak(text) {
  if (!preferences.aloud || !text) return;
  // A backlog would narrate a game that has moved on.
  if (self.speechSynthesis?.pending) speechSynthesis.cancel();
  utter(text);
}
