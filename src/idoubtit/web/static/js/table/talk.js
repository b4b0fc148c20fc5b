/** Table talk: my remarks and reactions, and showing everybody's. */
import { byId, el, fill } from "../common/dom.js";
import { face } from "../common/faces.js";
import { say } from "../common/words.js";
import { afterCall, lineFor, remarkText, rivalsFrom } from "./banter.js";
import { bubble } from "./bubbles.js";
import { announce, dialog, toast } from "./notices.js";
import { command } from "./requests.js";
import { draw, isMe, memberAt, scene, seated } from "./scene.js";
import { preferences, sound } from "./sound.js";

/** @typedef {import("./scene.js").GameEvent} GameEvent */

/** @type {Record<string, import("../common/faces.js").Mood>} */
const REACTIONS = {
  laugh: "glad",
  wow: "shocked",
  hmm: "doubting",
  really: "doubting",
  watching: "sly",
  oops: "shocked",
  phew: "calm",
  sorry: "glum",
  "nice-bluff": "sly",
  clap: "glad",
  "good-game": "calm",
  again: "glad",
};
const GREETERS = 2;
const REPLY_MS = 900;

/** @param {import("./banter.js").Line} line */
function speak({ seat, text }) {
  if (!preferences.talk) return;
  bubble(seat, text);
  sound("remark");
  announce(say("labelled", { label: isMe(seat) ? say("you") : memberAt(seat).name, text }));
}

/** Once the events are on the table. @param {GameEvent[]} events */
export function talkOf(events) {
  for (const event of events) {
    if (event.remark && scene.game?.open) speak({ seat: event.seat, text: remarkText(event.remark) });
    if (event.type === "shows") afterCall(event).forEach(speak);
  }
}

export function greet() {
  for (const seat of rivalsFrom(scene.game?.number ?? 0).slice(0, GREETERS)) lineFor(seat, "hello").forEach(speak);
}

const replies = { game: 0, made: 0 };

/** The rivals take turns to answer, until they have nothing new to say. */
function reply() {
  if (replies.game !== scene.game?.number) Object.assign(replies, { game: scene.game?.number, made: 0 });
  const seats = rivalsFrom(replies.made);
  if (seats.length) lineFor(seats[0], "reply", Math.floor(replies.made++ / seats.length)).forEach(speak);
}

/** @param {{member: number, reaction: string}} reacted */
export function showReaction({ member, reaction }) {
  const who = scene.table?.lineup.find(({ id }) => id === member);
  if (!who || !Object.hasOwn(REACTIONS, reaction) || !preferences.talk) return;
  const seat = scene.table?.round?.seats.findIndex(({ id }) => id === member) ?? -1;
  const text = say(`reaction_${reaction}`);
  if (seat < 0 || byId("screen-game").hidden) return toast(say("labelled", { label: who.name, text }));
  speak({ seat, text });
  byId("screen-game")
    .querySelector(`${isMe(seat) ? "#my-seat" : `#seat-${seat}`} .animal`)
    ?.setAttribute("data-mood", REACTIONS[reaction]);
  setTimeout(reply, REPLY_MS);
}

byId("open-reactions").onclick = () => {
  const keys = Object.entries(REACTIONS).map(([reaction, mood]) => {
    const key = el("button", {}, face(seated()?.avatar ?? "fox", mood), say(`reaction_${reaction}`));
    key.onclick = () => {
      dialog("reactions").close();
      command("react", { reaction });
    };
    return key;
  });
  fill(byId("reaction-keys"), ...keys);
  dialog("reactions").showModal();
};

/** What my next claim will come with. @type {string | undefined} */
let myRemark;
export const chosenRemark = () => myRemark;
export const forgetRemark = () => void (myRemark = undefined);

byId("add-remark").onclick = () => dialog("remarks").showModal();
byId("remark-keys").onsubmit = ({ submitter }) => {
  myRemark = submitter?.getAttribute("value") || undefined;
  draw();
};

export function paintTalk() {
  const { table, farewell } = scene;
  // Round one device, people have their own voices.
  const talking = preferences.talk && !table?.shared && farewell === null && Boolean(seated());
  if (!talking) forgetRemark();
  byId("open-reactions").hidden =
    !talking ||
    !table?.lineup.some(({ id, kind, rival }) => id !== scene.me && (kind === "person" || (rival && scene.game)));
  byId("add-remark").hidden = !talking || Boolean(table?.round?.practice);
  byId("add-remark").classList.toggle("chosen", Boolean(myRemark));
  byId("add-remark").ariaLabel = myRemark ? say("remark_chosen", { text: remarkText(myRemark) }) : say("choose_remark");
  byId("my-remark").textContent = myRemark ? say("quoted", { text: remarkText(myRemark) }) : say("add_remark");
}
