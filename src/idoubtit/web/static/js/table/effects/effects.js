/** Everything that the page does besides painting. `update` lists what is due, and it is done once the state is painted. */
import { link } from "../../common/addresses.js";
import { byId } from "../../common/dom.js";
import { offerAnimals } from "../../common/identity.js";
import { noteTable, remember, tokenFor } from "../../common/local-storage.js";
import { showProblem } from "../../common/problem.js";
import { collectOwed, owe } from "../../common/progress/keeping.js";
import { tryDraft } from "../../common/setup/form.js";
import { put, say, sentences } from "../../common/words.js";
import { explanation } from "../painters/guide.js";
import { nextBot } from "../painters/lobby.js";
import { resultTitle } from "../painters/results.js";
import { noteSettingsAt } from "../settings-seen.js";
import { inPlay, isExplained, isMe, memberAt, who } from "../state/state.js";
import { current, dispatch } from "../store.js";
import { inWords, lineFor, rankChoice, recap, remarkText, retortOf, tell, whyFirst } from "../wording.js";
import { bubble, clearBubbles } from "./bubbles.js";
import { askToWatch, fillRename, fillRules, keepMyName, showClash } from "./forms.js";
import { climbFrom, dailyAgain, shareDay } from "./ladder.js";
import { celebrate, countDown, fly, showPassing } from "./motion.js";
import { readNotes, writeNotes } from "./notebook.js";
import { announce, dropToast, toast } from "./notices.js";
import { sharePicture } from "./picture.js";
import {
  answered,
  connect,
  connection,
  downloadRecord,
  invite,
  keep,
  offerAgain,
  offerSeat,
  sendCommand,
  takeSeat,
} from "./requests.js";
import { serverNow } from "./server-time.js";
import { buzz, sound, speak, tryOut, voice, wakeSound } from "./sound.js";
import { countToDeal, seekAgain } from "./strangers.js";

/**
 * @import { GameEvent } from "../state/protocol.js"
 * @import { State } from "../state/state.js"
 * @import { Effects } from "../state/vocabulary.js"
 */

/** By the type of the action that each will dispatch. @type {Map<string, number>} */
const timers = new Map();
let lastExplained = "";

/** It takes the place of any earlier one for such an action, unless it is `beside` it. @param {Effects["after"]} timer */
function after({ ms, action, beside }) {
  if (!beside) clearTimeout(timers.get(action.type));
  const timer = setTimeout(() => dispatch(action), ms);
  timers.set(action.type, timer);
}

/** @param {State} state @param {string} text */
function narrate(state, text) {
  if (text) announce(text);
  speak(state, text);
}

/** @param {State} state @param {GameEvent[]} events */
const story = (state, events) => events.flatMap((event) => tell(state, event) || []).join(" ");

const findVoice = () => dispatch({ type: "learn", facts: { hasVoice: Boolean(voice()) } });
self.speechSynthesis?.addEventListener("voiceschanged", findVoice);
for (const type of ["click", "keydown"]) addEventListener(type, () => wakeSound(current()), true);

/** @type {{[T in keyof Effects]: (effect: Effects[T], state: State) => unknown}} */
const EFFECTS = {
  // The server.
  connect: (_, state) => connect(state),
  request: async ({ name, fields, sequel }) => answered(sequel, await connection.request(name, fields)),
  move: async ({ name, fields = {}, sequel }) => answered(sequel, await connection.move(name, fields)),
  command: (effect) => sendCommand(effect),
  addBot: (_, state) =>
    sendCommand({ name: "add-bot", fields: { level: nextBot(state) }, sequel: { type: "botAdded", inTurn: true } }),
  withdrawPeek: () => connection.withdraw("peek"),
  askToWatch,
  seekPeople: (_, state) => seekAgain(state),
  invite: (_, state) => invite(state),
  offerSeat: (_, state) => offerSeat(state),
  takeSeat: (effect, state) => takeSeat(state, effect),
  download: (_, state) => downloadRecord(state),
  // If this fails, the deal itself is still refused with its reason.
  tryRules: ({ draft }) =>
    tryDraft(JSON.parse(draft)).then(
      ({ clash }) => dispatch({ type: "tried", draft, clash }),
      () => {},
    ),

  // Time.
  soon: ({ action }) => queueMicrotask(() => dispatch(action)),
  after,
  at: ({ time, action }) => after({ ms: time - serverNow(), action }),
  countdown: ({ span }) => countDown(span),
  passing: showPassing,
  countToDeal,

  // Storage.
  writeNotes,
  readNotes,
  noteSettings: ({ settings }, { code }) => noteSettingsAt(code, settings),
  remember: ({ key, value, store }) => remember(key, value, store),
  makeTvToken: (_, { code }) => dispatch({ type: "learn", facts: { tvToken: tokenFor(`${code}.tv`) } }),
  noteTable: ({ facts }, { code }) => noteTable(code, facts),
  keepIdentity: ({ member }) => keepMyName(member),
  owe: ({ game, owed }, { code }) => owe(code, game, owed),
  keep: async ({ game, me }, { code }) => dispatch({ type: "kept", game, kept: await keep(code, game, me) }),
  // If one cannot be kept, the page of my games says why.
  collectEarlier: (_, { code, game }) => collectOwed(`${code}.${game?.number}`).catch(() => {}),

  // Sound and speech.
  sound: ({ name, count }, state) => sound(state, name, count),
  buzz: (_, state) => buzz(state),
  speak: ({ said }, state) => speak(state, inWords(said)),
  tryOut: ({ preference }, state) => tryOut(state, preference),
  findVoice,
  announce: ({ said }) => announce(inWords(said)),
  narrate({ events, unasked }, state) {
    narrate(state, story(state, events));
    if (unasked.length) toast(story(state, unasked));
  },
  sayWhyFirst: (_, state) => narrate(state, whyFirst(state)),
  cue({ seat }, state) {
    const [label, text] = [say("turn", who(state, seat)), rankChoice(state.game?.ranks ?? [])];
    narrate(state, say("sentence", { text: say("labelled", { label, text }) }));
  },
  // Never the coach, who knows the hand.
  explain(_, state) {
    const now = inPlay(state);
    const text = now && isExplained(now) ? explanation(now) : "";
    if (text !== lastExplained) speak(state, text);
    lastExplained = text;
  },
  talk({ seat, said, remark, occasion = "", retort, earlier }, state) {
    const line = () => (retort ? retortOf(state, seat, retort, earlier) : lineFor(state, seat, occasion, earlier));
    const text = said ? put(said) : remark ? remarkText(remark) : line();
    if (!text) return;
    bubble(state, seat, text);
    sound(state, "remark");
    announce(say("labelled", { label: isMe(state, seat) ? say("you") : memberAt(state, seat).name, text }));
  },

  // What passes over the page.
  toast: ({ said, kind }) => toast(sentences(...said.map(inWords)), kind),
  dropToast: () => dropToast(),
  recap: ({ events }, state) => story(state, events) && toast(recap(state, events), "recap"),
  bubble: ({ seat, said }, state) => bubble(state, seat, put(said)),
  clearBubbles,
  fly: (effect, state) => fly(state, effect),
  celebrate,
  problem: ({ place, text = "" }) => showProblem(byId(place), text),
  offerAgain: ({ why }) => offerAgain(inWords(why)),
  clash: showClash,

  // Forms, scrolling, the focus and the address.
  fillRename: (_, state) => fillRename(state),
  fillRules: (_, state) => fillRules(state),
  offerAnimals: ({ form, taken }) => offerAnimals(byId(form, HTMLFormElement), taken),
  // On a screen too short for both, the game matters more than the bar.
  showScreen: (_, { screen }) =>
    scrollTo(0, screen === "game" && byId("screen-game").offsetHeight <= innerHeight ? innerHeight : 0),
  followRow: ({ row, top }) => scrollBy(0, (byId("lineup").children[row]?.getBoundingClientRect().top ?? top) - top),
  rewindHistory: () => byId("history-scroll").scrollTo(0, 0),
  focusHand: () => byId("hand").focus(),
  sharePicture(_, state) {
    const now = inPlay(state);
    if (now) sharePicture(now.round, resultTitle(now, false));
  },
  shareDay,
  climbFrom,
  dailyAgain,
  forgetOffer: () => history.replaceState(null, "", location.pathname + location.search),
  goHome: () => location.assign(link("/")),
};

/** @param {State} state */
export function perform(state) {
  for (const effect of state.effects) EFFECTS[effect.type](/** @type {never} */ (effect), state);
}
