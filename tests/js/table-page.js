/** The table's page with no browser: a state, the actions that change it, and what the server might send. */
import { BLANK } from "../../src/idoubtit/web/static/js/table/state/state.js";
import { update } from "../../src/idoubtit/web/static/js/table/state/update.js";

export const member = (id, name, more) => ({
  id,
  name,
  kind: "person",
  avatar: "fox",
  present: true,
  rival: null,
  ...more,
});
export const [ANN, BEN, CY] = ["Ann", "Ben", "Cy"].map((name, id) => member(id, name));
export const [PIP, REX] = ["pip", "rex"].map((rival, at) => member(at + 5, rival, { kind: "bot", rival }));
export const [DONE, LATE, OFFLINE] = [
  { type: "state" },
  ...["late", "offline"].map((code) => ({ type: "refused", code, message: code })),
];

export const table = ({ lineup = [ANN, BEN, CY], settings, round, ...more } = {}) => ({
  settings: { preset: "classic", rules: {}, pace: "normal", window: 4, ...settings },
  round: round === null ? null : { seats: lineup, rules: {}, wild: null, ...round },
  ...{ lineup, host: 0, watchers: [], removed: [], reveal_ms: 1000, match: null, ...more },
});
export const family = (more) =>
  table({ shared: true, host: 9, lineup: [ANN, BEN, CY].map((each) => ({ ...each, kind: "guest" })), ...more });
export const you = (more) => ({
  seat: 0,
  hand: ["AS", "AH", "2C", "5D", "5D"],
  counts: [1, 2, 3, 4],
  extras: 0,
  coming: [["4"]],
  ...more,
});
const GAME = {
  number: 1,
  prompt: 1,
  turn: 0,
  ranks: ["A"],
  sizes: [5, 5, 5],
  pile: 0,
  claims: [],
  open: false,
  waiting: [],
  until: null,
  settled: 0,
  out: [],
  over: false,
};

function frozen(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Every state and action is frozen, so that an `update` which changed either would throw. */
export class Page {
  state;
  /** Those of the last action, and of any that followed at once. */
  effects = [];
  #last;
  #n = 0;

  constructor(snapshot = {}, device = {}) {
    this.state = frozen({ ...BLANK, code: "a-b", online: true, ...device });
    this.#last = { me: snapshot.table?.shared ? 9 : 0, you: you(), game: GAME };
    this.hear({ table: table(), ...snapshot }, { first: true });
  }

  do(type, fields) {
    const effects = [];
    for (let action = { type, ...fields }; action; action = this.wanted("soon", this.state.effects)[0]?.action) {
      this.state = frozen(update(this.state, frozen(action)));
      effects.push(...this.state.effects);
    }
    this.effects = effects;
    return this;
  }

  /** A snapshot, as the last but for these changes. Events are numbered on. */
  hear({ game, events = [], table, reaction, earlier, ...changes } = {}, how = {}) {
    this.#last = { ...this.#last, ...changes, game: game === null ? null : { ...this.#last.game, ...game } };
    const snapshot = {
      ...this.#last,
      table,
      reaction,
      earlier,
      events: events.map((event) => ({ n: this.#n++, ...event })),
    };
    return this.do("snapshot", { snapshot, first: false, inTurn: true, ...how });
  }

  /** A claim of one Ace, which waits for everybody else. */
  hearClaim(seat, game = {}, event = {}) {
    const [prompt, waiting] = [this.#last.game.prompt + 1, [0, 1, 2].filter((each) => each !== seat)];
    const claims = [[seat, "A", 1]];
    return this.hear({
      game: { prompt, turn: null, open: true, claims, pile: 1, waiting, ...game },
      events: [{ type: "claims", seat, rank: "A", count: 1, ...event }],
    });
  }

  /** The next prompt is this seat's turn. */
  hearTurn(turn, events = [{ type: "stands" }], game = {}) {
    return this.hear({ game: { prompt: this.#last.game.prompt + 1, turn, open: false, waiting: [], ...game }, events });
  }

  /** The open claim is called, and was a lie. */
  hearCatch(caller, liar) {
    const shown = { type: "shows", seat: liar, lie: true, cards: ["5D"] };
    return this.hearTurn(liar, [{ type: "calls", seat: caller }, shown, { type: "takes", seat: liar }]);
  }

  pick(...keys) {
    for (const key of keys) this.do("pick", { key });
    return this;
  }

  wanted(type, effects = this.effects) {
    return effects.filter((effect) => effect.type === type);
  }

  /** What has just been asked of the table. */
  get requests() {
    return this.effects.filter(({ type }) => ["request", "command", "move"].includes(type));
  }

  get asked() {
    return this.requests.map(({ name, fields }) => [name, fields]);
  }

  get toasts() {
    return this.wanted("toast").flatMap(({ said }) => said.map((each) => each.key ?? each));
  }

  get sounds() {
    return this.wanted("sound").map(({ name }) => name);
  }

  answer(answer, { sequel } = this.requests.at(-1)) {
    return this.do(sequel.type, { ...sequel, answer });
  }
}
