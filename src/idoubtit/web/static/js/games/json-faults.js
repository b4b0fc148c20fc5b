/** Where a text stops being JSON, which not every browser's own complaint says. */

const TOKEN = /[ \t\r\n]*(?:([{}[\]:,])|(")|(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null))?/y;
// eslint-disable-next-line no-control-regex
const IN_STRING = /[^"\\\x00-\x1f]+|\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

/** @param {string} text @returns {number} the offset, or -1 if it is all JSON */
function faultAt(text) {
  /** The brackets that have yet to close. @type {string[]} */
  const open = [];
  // `v` stands for a value, and `k` for a key.
  for (let at = 0, wanted = "v"; ;) {
    TOKEN.lastIndex = at;
    const [found, mark = "", quote = "", word = ""] = /** @type {RegExpExecArray} */ (TOKEN.exec(text));
    at += found.length;
    const kind = quote && wanted.includes("k") ? "k" : quote || word || mark === "{" || mark === "[" ? "v" : mark;
    if (!kind) return at === text.length && !wanted ? -1 : at;
    if (!wanted.includes(kind)) return at - (mark + quote + word).length;
    if (quote) {
      for (IN_STRING.lastIndex = at; IN_STRING.test(text);) at = IN_STRING.lastIndex;
      if (text[at++] !== '"') return at - 1;
    }
    if (mark === "{" || mark === "[") open.push(mark === "{" ? "}" : "]");
    if (mark === "}" || mark === "]") open.pop();
    const next = { "{": "k}", "[": "v]", ":": "v", ",": open.at(-1) === "}" ? "k" : "v" }[mark];
    wanted = next ?? (kind === "k" ? ":" : open.length ? `,${open.at(-1)}` : "");
  }
}

/** @param {string} text */
export function firstFault(text) {
  const at = faultAt(text);
  if (at < 0) return null;
  const lines = text.slice(0, at).split("\n");
  return { line: lines.length, column: lines[lines.length - 1].length + 1, ended: !/[,:{}[\]]/.test(text.slice(at)) };
}
