/** Every table of the round, in small: how many cards each seat holds, and never which. */
import { byId, el, redraw } from "../../common/dom.js";
import { face } from "../../common/faces.js";
import { say } from "../../common/words.js";
import { hide, write } from "../../table/painters/parts.js";
import { isPlaying, mayVisit, myTable } from "../state.js";
import { redrawRows } from "./lists.js";

/** @import { Table } from "../protocol.js" @import { AtParty } from "../state.js" */

/** With more tables than this, a TV's names would be too small to read. */
const MOST_WITH_NAMES = 20;

/** @param {AtParty} state @param {Table} table */
function facts(state, table) {
  const { index, seats, results } = table;
  const progress = state.progress[index];
  const doing = results
    ? "stage_finished"
    : state.party.paused
      ? "paused"
      : progress?.stalled
        ? "stage_stalled"
        : progress?.last_round && "last_round";
  return {
    title: state.party.final ? say("stage_final_table") : say("stage_table", { number: index + 1 }),
    doing: doing ? say(doing) : table === myTable(state) ? say("stage_mine") : "",
    urgent: doing === "last_round" || doing === "stage_stalled",
    seats: seats.map(({ person, ...rival }, seat) => {
      const { name, avatar, present } = person === undefined ? { ...rival, present: true } : state.people[person];
      const [place, cards] = [results?.[seat].place, progress?.sizes[seat]];
      return { name, avatar, present, bot: person === undefined, place, cards };
    }),
  };
}

/** @typedef {ReturnType<typeof facts>["seats"][number]} Seat */

/** @param {Pick<Seat, "name" | "avatar" | "present" | "bot">} seat */
function smallSeat({ name, avatar, present, bot }) {
  const tag = bot ? say("bot") : !present && say("away");
  return el(
    "span",
    { class: present ? "small-seat" : "small-seat away" },
    face(avatar ?? "fox"),
    el("b", { class: "holding", role: "img" }),
    el("bdi", {}, name || say("stage_somebody")),
    tag && el("small", {}, tag),
  );
}

/** In place, since a TV cannot draw 200 faces afresh each second. @param {Element} drawn @param {Seat} seat */
function showHolding({ children: [animal, holding] }, { place, cards }) {
  redraw(holding, [place, cards], () => {
    animal.setAttribute(
      "data-mood",
      place === 1 ? "glad" : !place && cards !== undefined && cards <= 2 ? "sly" : "calm",
    );
    holding.classList.toggle("placed", Boolean(place));
    holding.classList.toggle("won", place === 1);
    holding.ariaLabel = place ? say("place", { place }) : say("cards_left", { count: cards ?? 0 });
    return [place ? say("place", { place }) : (cards ?? "…")];
  });
}

/** @param {AtParty} state */
export function paintTables(state) {
  const tables = isPlaying(state) ? state.tables : [];
  const list = byId("tables");
  hide("tables-panel", !tables.length);
  const done = tables.filter(({ results }) => results).length;
  write("tables-title", say("stage_tables_done", { done, count: tables.length }));
  list.style.setProperty("--seats", String(Math.max(3, ...tables.map(({ seats }) => seats.length))));
  list.classList.toggle("many", state.fromAfar && tables.length > MOST_WITH_NAMES);
  // The button outlasts its contents, which change under a finger.
  redrawRows(
    list,
    tables.map((table) => ({ key: table.index, data: { index: table.index, open: mayVisit(state, table) } })),
    ({ index, open }) => [
      el(
        open ? "button" : "div",
        { class: "small-table", "data-key": index, "data-meaning": open && "visit" },
        el("span"),
        el("span", { class: "small-seats" }),
      ),
    ],
  );
  tables.forEach((table, at) => {
    const [felt, now] = [list.children[at].children[0], facts(state, table)];
    felt.classList.toggle("over", table.results !== null);
    felt.classList.toggle("final", state.party.final);
    const [heading, seats] = felt.children;
    redraw(heading, [now.title, now.doing], () => [
      el("b", {}, now.title),
      " ",
      el("span", { class: now.urgent ? "how last" : "how" }, now.doing),
    ]);
    const company = now.seats.map(({ name, avatar, present, bot }) => ({ name, avatar, present, bot }));
    redraw(seats, company, () => company.map(smallSeat));
    now.seats.forEach((seat, at) => showHolding(seats.children[at], seat));
  });
}
