/** The set-up form: the site's form for rules, with the players of a real table. */
import { NO_SERVER } from "../common/addresses.js";
import { Failure } from "../common/api.js";
import { byId, el, fill } from "../common/dom.js";
import { field, part, setFields } from "../common/forms.js";
import { recall, remember } from "../common/local-storage.js";
import { SetupForm, tryDraft } from "../common/setup/form.js";
import { tidied } from "../common/typed.js";
import { say } from "../common/words.js";
import { showRefusal } from "./fixes.js";
import { decksToSuit, settingsOf, tryOffline } from "./offline-trial.js";
import { isUnnamed, placeOf, usualName } from "./seats.js";

/**
 * @typedef {import("./position.js").Setup} Setup
 * @typedef {{players: number, first: number, typed: string[]}} Company
 */

/** Short, since the page can judge the form by itself. */
const PATIENCE_MS = 1500;
/** The players as typed in this tab, until their game starts. */
const DRAFT = "tracker-players";

const form = byId("setup", HTMLFormElement);
const listed = Object.fromEntries(
  [...form.querySelectorAll("select")]
    .filter(({ name }) => name !== "first")
    .map(({ name, options }) => [name, [...options].map(({ value }) => value)]),
);
/** @type {string[]} */
let typed = [];
/** They come with the page. @type {import("./offline-trial.js").Presets} */
const presets = JSON.parse(byId("decks").textContent ?? "").presets;
/** Whether Python answered in time when it was last asked. On the device it has first to load. */
let isPrompt = !NO_SERVER;

const seats = () => Number(field(form, "players").value);
const rules = new SetupForm(form, seats);

const names = () => Array.from({ length: seats() }, (_, seat) => tidied(typed[seat] ?? "") || usualName(seat, seats()));

function drawNames() {
  const inputs = Array.from({ length: seats() }, (_, seat) => {
    const usual = usualName(seat, seats());
    const input = el("input", {
      placeholder: usual,
      "data-usual": usual,
      maxlength: 24,
      autocomplete: "off",
      dir: "auto",
      value: typed[seat],
    });
    input.addEventListener("input", () => {
      typed[seat] = input.value;
      drawFirst();
    });
    return el("label", { class: "field" }, el("span", {}, say("track_name_of", { count: seat })), input);
  });
  fill(byId("names"), ...inputs);
  drawFirst();
}

function drawFirst(chosen = Number(field(form, "first").value)) {
  const options = names().map((name, seat) =>
    el("option", { value: seat, selected: seat === chosen, translate: "no" }, name),
  );
  fill(field(form, "first"), ...options);
}

/** Python's word on a draft, unless it is slow or out of reach. A late one is shown when it comes. @param {import("./offline-trial.js").Draft} draft */
async function tryInPython(draft) {
  const answer = tryDraft(draft).catch((failure) =>
    failure instanceof Failure && failure.status === 400 ? Promise.reject(failure) : null,
  );
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, isPrompt && navigator.onLine ? PATIENCE_MS : 0, null));
  const trial = await Promise.race([answer, late]);
  isPrompt = Boolean(trial);
  if (!trial) answer.then((found) => found && checkSetup()).catch(() => {});
  return trial;
}

/** Only while it is on show, so that the quick count asks nothing. */
export function checkSetup() {
  if (form.offsetParent) rules.check();
}

// The rules that are ticked may be far down a small screen.
const drawTitle = () => fill(byId("start-rules"), el("bdi", { translate: rules.own.name ? "no" : null }, rules.title));

/** @param {Company} company */
function seat(company) {
  setFields(form, { players: company.players });
  typed = company.typed;
  byId("naming", HTMLDetailsElement).open ||= typed.some(Boolean);
  drawNames();
  drawFirst(company.first);
}

/** From my seat round to the left. @param {Setup} setup @returns {Company} */
function companyOf(setup) {
  const named = setup.players.map((name, at) => (isUnnamed(setup, at) ? "" : name));
  return {
    players: named.length,
    first: placeOf(setup, setup.first),
    typed: [...named.slice(setup.me), ...named.slice(0, setup.me)],
  };
}

/** @param {Setup} setup */
function writeRules({ preset, settings, players }) {
  const auto = decksToSuit({ ...presets[preset], ...settings }, players.length) === settings.decks;
  rules.write({ preset, rules: { ...settings, ...(auto && { decks: "auto" }) } });
}

/** Fills the form in from a game, to correct it or to play another like it. @param {Setup} setup */
export function showSetup(setup) {
  fill(part(form, "linked"));
  writeRules(setup);
  seat(companyOf(setup));
  drawTitle();
  rules.check();
}

/**
 * @param {Setup | null} last That of the game which is saved.
 * @param {() => void} leave
 * @param {(setup: Setup) => import("./session.js").Refusal | null} start
 */
export function offerSetup(last, leave, start) {
  rules.tryDraft = async (draft) => (await tryInPython(draft)) ?? tryOffline(draft, presets, listed);
  rules.nameFields = () => [...byId("names").querySelectorAll("input")];
  rules.onChange = (name) => (name === "players" ? drawNames() : drawTitle());
  rules.onTrial = ({ name }) => {
    if (name) byId("naming", HTMLDetailsElement).open = true;
    drawTitle();
    return false;
  };
  if (!rules.followLink() && last) writeRules(last);
  seat(recall(DRAFT, last ? companyOf(last) : { players: seats(), first: 0, typed }, "sessionStorage"));
  drawTitle();
  const first = () => Number(field(form, "first").value);
  form.addEventListener("input", () => remember(DRAFT, { players: seats(), first: first(), typed }, "sessionStorage"));
  form.onsubmit = async (event) => {
    event.preventDefault();
    // A second press of Enter may have been waiting for the same answer, or the reader may have left meanwhile.
    if (!(await rules.check()) || !form.offsetParent) return;
    const draft = { ...rules.read(), players: seats() };
    const refusal = start({
      preset: draft.preset,
      settings: settingsOf(draft, presets),
      players: names(),
      me: 0,
      first: first(),
    });
    if (refusal) return showRefusal(part(form, "error"), refusal, leave);
    remember(DRAFT, undefined, "sessionStorage");
    leave();
  };
  byId("start", HTMLButtonElement).disabled = false;
}
