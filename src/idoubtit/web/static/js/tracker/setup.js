/** The set-up form. */
import { byId, el, fill } from "../dom.js";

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

/** @param {Setup} setup */
function fault({ settings, players }) {
  const cards = 52 * settings.decks;
  const dealt = settings["hand-size"] === "all" ? cards : settings["hand-size"] * players.length;
  const keys = players.map((name) => name.normalize("NFKC").toUpperCase().replaceAll("’", "'"));
  if (players.some((name) => /^#|[,:，、：]|(?![\u200c\u200d])[\p{Cc}\p{Cf}]/u.test(name))) {
    return "A name cannot hold a comma, a colon or a hidden character, or begin with #.";
  }
  if (new Set(keys).size < keys.length) return "Two players have the same name.";
  if (dealt > cards) return `That deal needs ${dealt} cards, and there are ${cards}. Deal fewer or add a deck.`;
  if (dealt === cards && (settings.opening === "starter" || settings.passing === "draw")) {
    return "Drawing and a turned-up card need a stock. Deal fewer cards or add a deck.";
  }
  if (settings.order === "same" && settings["rank-after-call"] !== "any" && settings.passing !== "free") {
    return "The rank would never change. Choose the Same rank game, or allow any rank after a call.";
  }
  return "";
}

/** @param {Presets} known @param {string | null} preset @param {(setup: Setup) => void} start */
export function offerSetup(known, preset, start) {
  presets = known;
  if (preset !== null && Object.hasOwn(presets, preset)) field("preset").value = preset;
  drawPreset();
  drawNames();
  form.addEventListener("change", ({ target }) => {
    const { name } = /** @type {HTMLInputElement} */ (target);
    decksChosen ||= name === "decks";
    if (name === "preset") drawPreset();
    if (name === "players") [drawDecks, drawNames].forEach((draw) => draw());
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const setup = read();
    byId("setup-error").textContent = fault(setup);
    if (!fault(setup)) start(setup);
  });
  byId("start", HTMLButtonElement).disabled = false;
}
