/**
 * Keeps names and codes from a browser that translates the page, even in the middle of a sentence: there a rival
 * called Biscuit would be somebody else than at his seat. Whatever draws a sentence need not know of this.
 */

const MOST_KEPT = 200;
/** Marked already, or unable to hold an element. */
const LEFT_ALONE = "[translate=no], option, textarea, script, svg";

/** @type {Set<string>} */
const names = new Set();
/** Made when it is next needed. @type {RegExp | null} */
let pattern = null;

/** From now on this text is marked wherever it is drawn as whole words. @param {string} name */
export function neverTranslate(name) {
  if (names.has(name) || !/\p{L}|\d{3}/u.test(name)) return;
  names.add(name);
  pattern = null;
}

function anyName() {
  const escaped = () =>
    [...names].sort((a, b) => b.length - a.length).map((each) => each.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return (pattern ??= new RegExp(`(?<![\\p{L}\\p{N}])(${escaped().join("|")})(?![\\p{L}\\p{N}\\p{M}])`, "u"));
}

/** The elements are ones that no style knows, and the text stays one item of a row or a grid. @param {Text} text */
function mark(text) {
  if (!anyName().test(text.data) || text.parentElement?.closest(LEFT_ALONE) !== null) return;
  const sentence = document.createElement("said-text");
  for (const [at, piece] of text.data.split(anyName()).entries()) {
    if (at % 2)
      sentence.append(Object.assign(document.createElement("own-name"), { textContent: piece, translate: false }));
    else if (piece) sentence.append(piece);
  }
  text.replaceWith(sentence);
}

/** @param {Node} node */
function markWithin(node) {
  if (node instanceof Text) mark(node);
  else for (const child of [...node.childNodes]) markWithin(child);
}

new MutationObserver((changes, observer) => {
  if (names.size) for (const { addedNodes } of changes) addedNodes.forEach(markWithin);
  observer.takeRecords();
  if (names.size <= MOST_KEPT) return;
  names.clear();
  pattern = null;
}).observe(document.body, { subtree: true, childList: true });
