/** Choosing who reads aloud. A browser left to choose may send the words, and so the names, to its maker's server. */

/** @param {string} tag Android writes "en_GB" */
const tidy = (tag) => tag.toLowerCase().replaceAll("_", "-");

/**
 * A voice that runs on the device and speaks the page's language: the device's usual one, or else in the reader's accent.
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
