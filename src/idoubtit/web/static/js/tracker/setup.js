/** The set-up form: the site's form for rules, with the players of a real table. */
import { Failure, ask } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { field, part } from "../forms.js";
import { showProblem } from "../problem.js";
import { SetupForm, tryDraft } from "../setup.js";
import { say } from "../words.js";
import { settingsOf, tryOffline } from "./offline-trial.js";

/** Short, since the page can judge the form by itself. */
const PATIENCE_MS = 1500;
/** Beyond this many, the seats have room only for short names. */
const ROOMY = 6;

const form = byId("setup", HTMLFormElement);
const listed = Object.fromEntries(
  [...form.querySelectorAll("select")]
    .filter(({ name }) => name !== "first")
    .map(({ name, options }) => [name, [...options].map(({ value }) => value)]),
);
/** @type {string[]} */
const typed = [];

const seats = () => Number(field(form, "players").value);

/** Seats as I see them: play passes to my left. @param {number} seat */
function usualName(seat) {
  if (seat === 0) return say("track_seat_me");
  if (seat * 2 === seats()) return say("track_seat_across");
  const [side, count] = seat * 2 < seats() ? ["left", seat] : ["right", seats() - seat];
  return say(`track_seat_${side}${count > 1 && seats() > ROOMY ? ".short" : ""}`, { count });
}

const names = () =>
  Array.from({ length: seats() }, (_, seat) => typed[seat]?.replace(/\s+/g, " ").trim() || usualName(seat));

function drawNames() {
  const inputs = Array.from({ length: seats() }, (_, seat) => {
    const input = el("input", { placeholder: usualName(seat), maxlength: 24, autocomplete: "off", dir: "auto", value: typed[seat] });
    input.addEventListener("input", () => {
      typed[seat] = input.value;
      drawFirst();
    });
    return el("label", { class: "field" }, el("span", {}, say("track_name_of", { count: seat })), input);
  });
  fill(byId("names"), ...inputs);
  drawFirst();
}

function drawFirst() {
  const chosen = Number(field(form, "first").value);
  const options = names().map((name, seat) => el("option", { value: seat, selected: seat === chosen, translate: "no" }, name));
  fill(field(form, "first"), ...options);
}

/** The server's word on a draft, unless it is slow or out of reach. @param {import("./offline-trial.js").Draft} draft */
function tryOnline(draft) {
  if (!navigator.onLine) return null;
  const answer = tryDraft(draft).catch((failure) => (failure instanceof Failure && failure.status === 400 ? Promise.reject(failure) : null));
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  return Promise.race([answer, late]);
}

/** @param {(setup: import("./position.js").Setup) => void} start */
export async function offerSetup(start) {
  const rules = new SetupForm(form, seats);
  const presets = await fetchPresets();
  rules.tryDraft = async (draft) => (await tryOnline(draft)) ?? tryOffline(draft, presets, listed);
  rules.nameFields = () => [...byId("names").querySelectorAll("input")];
  // The rules that are ticked may be far down a small screen.
  const drawTitle = () => fill(byId("start-rules"), el("bdi", { translate: rules.own.name ? "no" : null }, rules.title));
  rules.onChange = (name) => (name === "players" ? drawNames() : drawTitle());
  rules.onTrial = ({ name }) => {
    if (name) byId("naming", HTMLDetailsElement).open = true;
    drawTitle();
    return false;
  };
  rules.followLink();
  drawNames();
  drawTitle();
  rules.check();
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (!(await rules.check())) return;
    const draft = { ...rules.read(), players: seats() };
    const first = Number(field(form, "first").value);
    start({ preset: draft.preset, settings: settingsOf(draft, presets), players: names(), me: 0, first });
  };
  byId("start", HTMLButtonElement).disabled = false;
}

/** The service worker keeps them. Failing that, it waits for the reader to try again. @returns {Promise<import("./offline-trial.js").Presets>} */
async function fetchPresets() {
  try {
    return await ask("/page/tracker/presets");
  } catch {
    await new Promise((apply) => showProblem(part(form, "error"), say("track_needs_server"), [{ label: say("try_again"), apply: () => apply(null) }]));
    return fetchPresets();
  }
}
