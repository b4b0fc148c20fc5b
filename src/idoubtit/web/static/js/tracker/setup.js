/** The set-up form. */
import { ask } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { showProblem } from "../problem.js";

/**
 * @typedef {import("./table.js").Setup} Setup
 * @typedef {Record<string, {settings: Record<string, string | number>, decks: Record<string, number>}>} Presets
 */

const form = byId("setup", HTMLFormElement);
/** @type {Presets} */
let presets = {};
/** @type {string[]} */
const typed = [];
let decksChosen = false;

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const seats = () => Number(field("players").value);

/** Seats as I see them: play passes to my left. @param {number} seat */
function usualName(seat) {
  if (seat === 0) return "Me";
  if (seat * 2 === seats()) return "Across";
  if (seat === 1 || seat === seats() - 1) return seat === 1 ? "Left" : "Right";
  const [left, right] = seats() > 6 ? ["L", "R"] : ["Left ", "Right "];
  return seat * 2 < seats() ? `${left}${seat}` : `${right}${seats() - seat}`;
}

const names = () =>
  Array.from({ length: seats() }, (_, seat) => typed[seat]?.replace(/\s+/g, " ").trim() || usualName(seat));

function drawNames() {
  const inputs = Array.from({ length: seats() }, (_, seat) => {
    const input = el("input", { placeholder: usualName(seat), maxlength: 24, autocomplete: "off", value: typed[seat] });
    input.addEventListener("input", () => {
      typed[seat] = input.value;
      drawFirst();
    });
    return el(
      "label",
      { class: "field" },
      el("span", {}, ["You", "On your left"][seat] ?? `${seat} seats to your left`),
      input,
    );
  });
  fill(byId("names"), ...inputs);
  drawFirst();
}

function drawFirst() {
  const chosen = Number(field("first").value);
  fill(field("first"), ...names().map((name, seat) => el("option", { value: seat, selected: seat === chosen }, name)));
}

function drawDecks() {
  if (!decksChosen) field("decks").value = String(presets[field("preset").value].decks[seats()]);
}

function drawPreset() {
  for (const [key, value] of Object.entries(presets[field("preset").value].settings)) {
    if (key !== "decks" && field(key)) field(key).value = String(value);
  }
  drawDecks();
}

/** @returns {Setup} */
function read() {
  const preset = field("preset").value;
  const settings = { ...presets[preset].settings };
  for (const key of Object.keys(settings).filter(field)) {
    const { value } = field(key);
    settings[key] = /^\d+$/.test(value) ? Number(value) : value;
  }
  return { preset, settings, players: names(), me: 0, first: Number(field("first").value) };
}

/** @param {string} label @param {string} name @param {string | number} value */
const setting = (label, name, value) => ({
  label,
  apply() {
    field(name).value = String(value);
    field(name).dispatchEvent(new Event("change", { bubbles: true }));
  },
});

/** @param {number} seat */
const rename = (seat) => ({
  label: "Change the name",
  apply() {
    form.querySelector("details")?.setAttribute("open", "");
    byId("names").querySelectorAll("input")[seat].select();
  },
});

/** @param {Setup} setup @returns {[string, import("../problem.js").Remedy[]]} */
function fault({ settings, players }) {
  const [cards, each, count] = [52 * settings.decks, settings["hand-size"], players.length];
  const keys = players.map((name) => name.normalize("NFKC").toUpperCase().replaceAll("’", "'"));
  const odd = players.findIndex((name) => /^#|[,:，、：]|(?![\u200c\u200d])[\p{Cc}\p{Cf}]/u.test(name));
  if (odd >= 0) return ["A name cannot hold a comma, a colon or a hidden character, or begin with #.", [rename(odd)]];
  const twin = keys.findIndex((key, seat) => keys.indexOf(key) < seat);
  if (twin >= 0) return [`Two players are called ${players[twin]}.`, [rename(twin)]];
  const stock = Number(settings.opening === "starter" || settings.passing === "draw");
  if ((each === "all" ? cards : each * count) + stock > cards) {
    const fewer = Math.min(each === "all" ? 7 : 20, Math.floor((cards - stock) / count));
    const remedies = [setting(`Deal ${fewer} each`, "hand-size", fewer)];
    if (each !== "all" && settings.decks < 4) remedies.push(setting("Add a deck", "decks", settings.decks + 1));
    if (each * count > cards)
      return [`${each} cards each for ${count} players makes ${each * count}, and there are ${cards}.`, remedies];
    return ["Drawing and a turned card need some cards left over after the deal.", remedies];
  }
  if (settings.order === "same" && settings["rank-after-call"] !== "any" && settings.passing !== "free") {
    return ["The rank would never change.", [setting("Allow any rank after a call", "rank-after-call", "any")]];
  }
  return ["", []];
}

/** Says what is wrong as soon as it is chosen. False if anything is. */
function check() {
  const [why, remedies] = fault(read());
  showProblem(byId("setup-error"), why, remedies);
  return !why;
}

/** @param {string | null} preset @param {(setup: Setup) => void} start */
export async function offerSetup(preset, start) {
  try {
    presets = await ask("/page/tracker/presets");
  } catch {
    const again = { label: "Try again", apply: () => offerSetup(preset, start) };
    return showProblem(byId("setup-error"), "A new game needs the server once, and it cannot be reached.", [again]);
  }
  if (preset !== null && Object.hasOwn(presets, preset)) field("preset").value = preset;
  drawPreset();
  drawNames();
  check();
  form.onchange = ({ target }) => {
    const { name } = /** @type {HTMLInputElement} */ (target);
    decksChosen ||= name === "decks";
    if (name === "preset") drawPreset();
    if (name === "players") [drawDecks, drawNames].forEach((draw) => draw());
    check();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    if (check()) start(read());
  };
  byId("start", HTMLButtonElement).disabled = false;
}
