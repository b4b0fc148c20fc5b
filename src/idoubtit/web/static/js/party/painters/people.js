/** Who has come, the standings and the podium. */
import { byId, el, redraw, symbol } from "../../common/dom.js";
import { face } from "../../common/faces.js";
import { signed } from "../../common/figures.js";
import { say } from "../../common/words.js";
import { hide, mark, write } from "../../table/painters/parts.js";
import { company, isPlaying, isScored, myself, ranked } from "../state.js";
import { redrawRows } from "./lists.js";

/** @import { Person } from "../protocol.js" @import { AtParty } from "../state.js" */

/** How many rows a TV shows at once: beside the tables, and with the screen to themselves. */
const [BESIDE, ALONE] = [10, 36];
const IN_A_COLUMN = 12;
/** Up to so many, a TV has room for big faces. */
const FEW = 40;
const STEPS = 3;
/** A step with more than these on it would topple. The standings have them all. */
const MOST_ON_A_STEP = 4;

/** @param {AtParty} state @param {Person} person */
const tagsOf = (state, { id, host, present, former, table }) =>
  [
    id === myself(state)?.id && say("you_tag"),
    host && !state.onTv && say("host"),
    former ? say("stage_has_left") : !present && say("away"),
    isPlaying(state) && !state.party.final && !former && table === null && say("stage_waiting"),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {AtParty} state @param {Person} person */
const classesOf = (state, { id, present }) => ({ mine: id === myself(state)?.id, away: !present });

/** @param {AtParty} state @param {Person[]} people */
function drawArrivals(state, people) {
  const edits = state.host && !state.onTv;
  const rows = people.map((person) => {
    const { id, name, avatar } = person;
    const data = { id, name, avatar, edits, tags: state.fromAfar ? "" : tagsOf(state, person) };
    return { key: id, classes: classesOf(state, person), data };
  });
  redrawRows(byId("arrivals"), rows, ({ id, name, avatar, tags }) => [
    el(
      edits ? "button" : "span",
      { "data-key": id, title: edits && say("stage_edit", { name }) },
      face(avatar),
      el("bdi", {}, name),
      tags && el("small", {}, tags),
      edits && symbol("icon-pencil", "icon"),
    ),
  ]);
}

/** @param {AtParty} state @param {(Person & {place: number})[]} people */
function drawStandings(state, people) {
  const edits = state.host && !state.onTv;
  const rows = people.map((person) => {
    const { id, name, avatar, place, points, scores } = person;
    const gain = state.fromAfar && state.party.phase !== "between" ? null : (scores[state.party.round - 1] ?? null);
    const data = { id, name, avatar, place, points, gain, edits, tags: state.fromAfar ? "" : tagsOf(state, person) };
    return { key: id, classes: { ...classesOf(state, person), leader: place === 1 }, data };
  });
  redrawRows(byId("standings"), rows, ({ id, name, avatar, place, points, gain, tags }) => [
    el("b", { class: "rank" }, place),
    face(avatar, place === 1 ? "glad" : "calm"),
    el("span", { class: "grow" }, el("bdi", {}, name), tags && el("small", {}, tags)),
    gain !== null && el("span", { class: "gain", title: say("stage_this_round") }, signed(gain)),
    el("b", { class: "total", role: "img", "aria-label": say("points", { count: points }) }, points),
    edits &&
      el(
        "button",
        { class: "quiet square", "data-key": id, "aria-label": say("stage_edit", { name }) },
        symbol("icon-pencil", "icon"),
      ),
  ]);
}

/** The rows that a TV has room for. @param {AtParty} state @param {number} count */
function pageOf({ fromAfar, party, turned }, count) {
  if (!fromAfar || !count) return [0, count];
  // While a round is on, the tables are the show.
  if (party.phase === "playing") return [0, Math.min(count, BESIDE)];
  const pages = Math.ceil(count / (party.phase === "between" ? ALONE : IN_A_COLUMN));
  const rows = Math.ceil(count / pages);
  const first = (turned % pages) * rows;
  return [first, Math.min(first + rows, count)];
}

/** @param {AtParty} state */
export function paintPeople(state) {
  const [scored, everybody, here] = [isScored(state), ranked(state), company(state)];
  const [first, last] = pageOf(state, everybody.length);
  // The tables show everybody, until there are points to show.
  const hidden = state.fromAfar && isPlaying(state) && !scored;
  hide("people-panel", hidden);
  drawArrivals(state, scored || hidden ? [] : here);
  drawStandings(state, scored ? everybody.slice(first, last) : []);
  const columns = Math.ceil((last - first) / IN_A_COLUMN) || 1;
  byId("standings").style.setProperty("--columns", String(columns));
  byId("standings").style.setProperty("--rows", String(Math.ceil((last - first) / columns)));
  mark("standings", { crowded: columns > 2 });
  mark("people-room", { few: here.length <= FEW });
  write(
    "people-title",
    say(scored ? "stage_standings" : here.length ? "stage_here" : "stage_nobody", { count: here.length }),
  );
  const paged = scored && last - first < everybody.length;
  write("people-range", paged ? say("stage_range", { first: first + 1, last, count: everybody.length }) : "");
  write("people-hint", state.host && !scored && here.length ? say("stage_edit_hint") : "");
  hide("points-in-short", !scored);
}

/** @param {number} place @param {Person[]} people */
function step(place, people) {
  const shown = people.slice(0, MOST_ON_A_STEP);
  return el(
    "li",
    { "data-place": place },
    place === 1 && symbol("crown", "crown"),
    el("span", { class: "faces" }, ...shown.map(({ avatar }) => face(avatar, "glad"))),
    el(
      "span",
      { class: "names" },
      ...shown.map(({ name }) => el("bdi", {}, name)),
      people.length > shown.length && el("span", {}, signed(people.length - shown.length)),
    ),
    el(
      "span",
      { class: "step" },
      el("b", { role: "img", "aria-label": say("place", { place }) }, place),
      el("span", {}, say("points", { count: people[0].points })),
    ),
  );
}

/** @param {AtParty} state */
export function paintPodium(state) {
  const best =
    state.party.phase === "over" && isScored(state) ? ranked(state).filter(({ place }) => place <= STEPS) : [];
  const places = [...new Set(best.map(({ place }) => place))];
  redraw(
    byId("podium"),
    best.map(({ name, avatar, place, points }) => [name, avatar, place, points]),
    () =>
      places.map((place) =>
        step(
          place,
          best.filter((person) => person.place === place),
        ),
      ),
  );
}
