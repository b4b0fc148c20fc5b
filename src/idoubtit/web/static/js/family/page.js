/** Setting up a game on one shared device. */
import { ANIMALS, freeAnimal } from "../common/animals.js";
import { byId, el, fill, symbol } from "../common/dom.js";
import { face } from "../common/faces.js";
import { field, part, setFields } from "../common/forms.js";
import { recall, remember } from "../common/local-storage.js";
import { listMyTables } from "../common/my-tables.js";
import { openTable } from "../common/opening.js";
import { RIVALS, cast, company } from "../common/rivals.js";
import { SetupForm } from "../common/setup/form.js";
import { tidied } from "../common/typed.js";
import { say, useKidsWords } from "../common/words.js";

const MOST_PLAYERS = 10;
/** @typedef {{name: string, avatar: string, bot?: boolean}} Seat */

const form = byId("setup", HTMLFormElement);
const saved = recall("family", {
  seats: /** @type {Seat[]} */ (["fox", "owl", "panda"].map((avatar) => ({ name: "", avatar }))),
  settings: {},
  fields: /** @type {{level?: string, short?: boolean}} */ ({}),
});
const { seats } = saved;
const setup = new SetupForm(form, () => seats.length);
const people = () => seats.filter((seat) => !seat.bot);

/** @param {Seat} seat @param {number} index */
function seatRow(seat, index) {
  const count = index + 1;
  const animal = el("button", {
    type: "button",
    class: "square",
    "aria-label": say("change_animal", { count }),
    "data-repeats": true,
    "data-meaning": count,
  });
  const name = el("input", {
    class: "grow",
    maxlength: 24,
    autocomplete: "off",
    dir: "auto",
    "aria-label": say("player_name", { count }),
  });
  const show = () => {
    fill(animal, face(seat.avatar));
    name.placeholder = name.dataset.usual = say(`animal_${seat.avatar}`);
  };
  show();
  name.value = seat.name;
  name.oninput = () => {
    seat.name = name.value;
    keep();
  };
  animal.onclick = () => {
    const free = ANIMALS.filter((each) => !people().some((other) => other !== seat && other.avatar === each));
    seat.avatar = free[(free.indexOf(seat.avatar) + 1) % free.length];
    show();
    drawBots();
    keep();
    setup.check();
  };
  const needed = seats.length <= 2 || (!seat.bot && people().length === 1);
  const label = say("remove_player", { count });
  const remove = el(
    "button",
    { type: "button", class: "quiet square", disabled: needed, "aria-label": label },
    symbol("icon-close", "icon"),
  );
  remove.onclick = () => {
    seats.splice(index, 1);
    keep();
    drawSeats();
    byId("add-player").focus();
  };
  return el(
    "li",
    { class: "row" },
    ...(seat.bot ? [el("span", { class: "row grow bot-row" })] : [animal, name]),
    remove,
  );
}

/** For each bot's seat in turn, a rival's name or the level. */
function bots() {
  const [level, rivals] = [
    field(form, "level").value,
    company(
      field(form, "kids").checked,
      people().map(({ avatar }) => avatar),
    ),
  ];
  return seats.filter((seat) => seat.bot).map((_, at) => (level === RIVALS ? rivals[at] : level));
}

function drawBots() {
  const rows = byId("players").querySelectorAll(".bot-row");
  bots().forEach((bot, at) => {
    const rival = cast[bot];
    const about = rival
      ? [el("b", {}, el("bdi", {}, rival.name)), el("small", { class: "help" }, say(`rival_${bot}`))]
      : [say("bot_player")];
    fill(
      rows[at],
      el("span", { class: "square" }, rival && face(rival.avatar)),
      el("span", { class: "grow" }, ...about),
    );
  });
}

function drawSeats() {
  fill(byId("players"), ...seats.map(seatRow));
  drawBots();
  for (const id of ["add-player", "add-bot"]) byId(id, HTMLButtonElement).disabled = seats.length >= MOST_PLAYERS;
  setup.check();
}

setup.nameFields = () => [...byId("players").querySelectorAll("input")];

setup.onChange = (name) => {
  if (name && name !== "rules-name") onlyLinked = false;
  keep();
  if (name === "kids") useKidsWords(field(form, "kids").checked);
  drawBots();
};

for (const [id, bot] of /** @type {const} */ ([
  ["add-player", false],
  ["add-bot", true],
])) {
  byId(id).onclick = () => {
    seats.push({ name: "", avatar: freeAnimal(seats.map((seat) => seat.avatar)), bot });
    keep();
    drawSeats();
    if (!bot) byId("players").querySelector("li:last-child")?.querySelector("input")?.focus();
  };
}

function keep() {
  const fields = { level: field(form, "level").value, short: field(form, "short").checked };
  const settings = { ...setup.lasting, practice: field(form, "practice").checked };
  remember("family", { ...(onlyLinked ? saved : { settings, fields }), seats });
}

async function start() {
  const waiting = bots();
  const players = seats.map(({ name, avatar, bot }) =>
    bot ? { bot: waiting.shift() } : { name: tidied(name) || null, avatar },
  );
  byId("pact", HTMLDialogElement).close();
  if (!(await openTable("family", players, setup.read(), part(form, "error")))) return;
  // A family that has started is not offered the practice round again.
  setFields(form, { practice: false });
  onlyLinked = false;
  keep();
}

form.onsubmit = async (event) => {
  event.preventDefault();
  if (!(await setup.check())) return;
  byId("pact-practice").hidden = !field(form, "practice").checked;
  byId("pact-face-up").hidden = !field(form, "face_up").checked;
  byId("pact", HTMLDialogElement).showModal();
  byId("agree").focus();
};
byId("agree").onclick = start;

listMyTables(({ mode }) => mode === "family");
// Before there were rivals, and so before there was a match, `easy` was stored for everybody who had not chosen.
setFields(form, saved.fields);
if (!("match" in saved.settings) && field(form, "level").value === "easy") setFields(form, { level: RIVALS });
setup.write(saved.settings);
setup.short?.set(saved.fields.short ?? true);
/** Looking at a relative's link does not make its rules this family's. */
let onlyLinked = setup.followLink();
useKidsWords(field(form, "kids").checked);
drawSeats();
if (onlyLinked) part(form, "linked").scrollIntoView({ block: "center" });
