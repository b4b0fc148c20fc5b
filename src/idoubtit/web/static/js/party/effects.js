/** Everything that the page does besides painting: the socket, the forms, storage and timers. */
import { link } from "../common/addresses.js";
import { ANIMALS } from "../common/animals.js";
import { ask } from "../common/api.js";
import { throwConfetti } from "../common/confetti.js";
import { byId, download } from "../common/dom.js";
import { codeForm, field, part, setFields } from "../common/forms.js";
import { identityForm, knownIdentity } from "../common/identity.js";
import { myTables, noteTable, tokenFor } from "../common/local-storage.js";
import { showProblem } from "../common/problem.js";
import { shareWith } from "../common/sharing.js";
import { tidied } from "../common/typed.js";
import { say } from "../common/words.js";
import { Connection } from "../table/effects/connection.js";
import { toast } from "../table/effects/notices.js";
import { hearTime } from "../table/effects/server-time.js";
import { SHUT } from "../table/state/goodbyes.js";
import { PlanForm } from "./plan-form.js";
import { myself, screenOf } from "./state.js";
import { current, dispatch, learn } from "./store.js";

/**
 * @import { Answer } from "../table/state/protocol.js"
 * @import { Snapshot } from "./protocol.js"
 * @import { State } from "./state.js"
 * @import { Effects } from "./update.js"
 */

const connection = new Connection("parties");
const [joinForm, renameForm, personForm] = ["join", "rename", "person"].map((id) =>
  byId(`${id}-form`, HTMLFormElement),
);
const planForm = new PlanForm(byId("setup", HTMLFormElement));
/** By the type of the action that each will dispatch. @type {Map<string, number>} */
const timers = new Map();

/** @param {Answer} bye */
function hearGoodbye({ code: reason = "", message: text = "" }) {
  const { code, onTv, party } = current();
  if (reason === "table") return location.replace(link(`/t/${code}${onTv ? "/watch" : ""}`));
  const isListed = myTables().some((each) => each.code === code);
  const gone = reason === "no-table" && (party || isListed);
  if (gone || reason === "removed") noteTable(code, null);
  learn({ farewell: { text: gone ? say("stage_gone") : text, shut: SHUT.includes(reason) } });
}

/** @param {string} token */
export function connect(token) {
  connection.onStatus = (why = say("offline")) => dispatch({ type: "status", online: connection.online, why });
  connection.onTime = hearTime;
  connection.onMessage = (heard) => {
    if (heard.type === "state") dispatch({ type: "heard", snapshot: /** @type {Snapshot & Answer} */ (heard) });
    if (heard.type === "trouble") learn({ trouble: heard.message ?? "" });
    if (heard.type === "bye") hearGoodbye(heard);
    if (current().host && !current().tvToken) learn({ tvToken: tokenFor(`${current().code}.tv`) });
  };
  connection.start(current().code, token);
}

/** A refusal goes to `problem` or, without one, to a toast. @param {string} name @param {object} [fields] @param {Element} [problem] */
export async function send(name, fields, problem) {
  const { type, message: why = "" } = await connection.request(name, fields);
  if (type === "refused" && problem) showProblem(problem, why);
  else if (type === "refused") toast(why);
  return type !== "refused";
}

/** @param {HTMLFormElement} form @param {string} name @param {object} fields */
async function submit(form, name, fields) {
  const done = await send(name, fields, part(form, "error"));
  if (done && form.closest("dialog")?.open) learn({ dialog: null });
  return done;
}

identityForm(joinForm, (identity) => submit(joinForm, "join", identity));
// A crowd needs all the animals, and not only those that no rival has.
if (!knownIdentity().avatar) setFields(joinForm, { avatar: ANIMALS[Math.floor(Math.random() * ANIMALS.length)] });
identityForm(renameForm, (identity) => submit(renameForm, "rename", identity));
personForm.onsubmit = (event) => {
  event.preventDefault();
  submit(personForm, "rename", { person: current().chosen, name: tidied(field(personForm, "name").value) });
};
planForm.form.onsubmit = async (event) => {
  event.preventDefault();
  if (await planForm.check()) submit(planForm.form, "configure", planForm.wanted);
};
codeForm(byId("by-code", HTMLFormElement), current().code.replaceAll("-", " "));
shareWith(byId("share"), byId("link", HTMLInputElement), toast);

/** Not a link, since it is only for the host's token. */
export function saveStandings() {
  const { code } = current();
  ask(`/api/parties/${code}/standings.csv`).then(
    (text) => download(new File([text], `${code}.csv`, { type: text.type })),
    (failure) => toast(failure.message),
  );
}

/** It takes the place of any earlier one of that name. @param {string} name @param {number} ms @param {() => unknown} then */
function later(name, ms, then) {
  clearTimeout(timers.get(name));
  timers.set(name, setTimeout(then, ms));
}

/** @type {{[T in keyof Effects]: (effect: Effects[T], state: State) => unknown}} */
const EFFECTS = {
  request: async ({ name, fields, sequel }) => (await send(name, fields)) && sequel && dispatch(sequel),
  // It is refused if the party knows that screen already, which is no news.
  admitScreen: ({ token }) => connection.request("watch", { token }),
  after: ({ ms, action }) => later(action.type, ms, () => dispatch(action)),
  invite: ({ ms }, { code }) =>
    later("invite", ms, async () =>
      dispatch({ type: "invited", invitation: await ask(`/page/parties/${code}/invitation`).catch(() => null) }),
    ),
  noteParty: ({ wanted }, { code, party }) =>
    noteTable(code, wanted ? { mode: "party", preset: party?.settings.preset } : null),
  showScreen(_, state) {
    if (screenOf(state) === "table") return;
    scrollTo(0, 0);
    if (screenOf(state) === "party" && !state.dialog) byId("headline").focus({ preventScroll: true });
  },
  celebrate: () => throwConfetti(byId("confetti")),
  fill(_, state) {
    const { dialog, party, people, chosen } = state;
    for (const form of [renameForm, personForm]) showProblem(part(form, "error"), "");
    if (dialog === "rename") setFields(renameForm, { name: myself(state)?.name, avatar: myself(state)?.avatar });
    if (dialog === "person" && chosen !== null) setFields(personForm, { name: people[chosen].name });
    if (dialog === "rules-dialog" && party) planForm.show(party, party.round);
  },
  goHome: () => location.assign(link("/")),
};

/** @param {State} state */
export function perform(state) {
  for (const effect of state.effects) EFFECTS[effect.type](/** @type {never} */ (effect), state);
}
