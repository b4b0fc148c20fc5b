/** Whether the set-up form can be dealt, for when the server cannot say. It follows the clashes in the Python `Rules`. */
import { Deck } from "./deck.js";

/**
 * @typedef {import("./deck.js").Settings} Settings
 * @typedef {import("../common/words.js").Message} Message
 * @typedef {{preset: string, rules: Record<string, string | number>, players: number, names?: string[]}} Draft
 * @typedef {Record<string, Settings>} Presets
 */

/** A draft's settings as a game keeps them. @param {Draft} draft @param {Presets} presets @returns {Settings} */
export function settingsOf({ preset, rules, players }, presets) {
  const typed = Object.entries(rules).map(([key, value]) => [key, /^\d+$/.test(String(value)) ? Number(value) : value]);
  const settings = { ...presets[preset], ...Object.fromEntries(typed) };
  return settings.decks === "auto" ? { ...settings, decks: decksToSuit(settings, players) } : settings;
}

/** What `decks: auto` comes to. @param {Settings} settings @param {number} players */
export const decksToSuit = (settings, players) => (players < Number(settings["second-deck-from"]) ? 1 : 2);

/** @param {Settings} settings @param {number} players @returns {Message | null} */
function clashIn(settings, players) {
  const [deck, each] = [new Deck(settings), settings["hand-size"]];
  if (settings.order === "same" && settings["rank-after-call"] !== "any" && settings.passing !== "free") {
    return { key: "clash_rank_never_changes" };
  }
  if (deck.wild !== null && !deck.copies(deck.wild))
    return { key: "clash_no_wild", values: { pack: settings.pack, wild: settings.wild, rank: deck.wild } };
  const dealt = typeof each === "number" ? each * players : deck.size - Number(each === "all-but-one");
  if (dealt > deck.size) return { key: "clash_too_few_cards", values: { each, players, dealt, total: deck.size } };
  if (dealt === deck.size && settings.opening === "starter") return { key: "clash_no_starter" };
  return dealt === deck.size && settings.passing === "draw" ? { key: "clash_no_stock" } : null;
}

/** @param {string[]} names @returns {import("../common/setup/form.js").Trial["name"]} */
function wrongName(names) {
  const odd = names.findIndex((name) => /^#|[,:，、：]|(?![\u200c\u200d])[\p{Cc}\p{Cf}]/u.test(name));
  if (odd >= 0) return { index: odd, words: { key: "track_name_marks" } };
  const keys = names.map((name) => name.normalize("NFKC").toUpperCase().replaceAll("’", "'").replace(/\s+/g, " "));
  const twin = keys.findIndex((key, seat) => keys.indexOf(key) < seat);
  return twin < 0 ? null : { index: twin, words: { key: "refused_name_taken", values: { name: names[twin] } } };
}

/**
 * @param {Draft} draft @param {Presets} presets
 * @param {Record<string, string[]>} listed The form's own choices for each setting, and for `players`.
 * @returns {import("../common/setup/form.js").Trial}
 */
export function tryOffline(draft, presets, listed) {
  /** @param {Draft} tried @param {"form" | "choice"} part */
  function clashOf(tried, part) {
    const clash = clashIn(settingsOf(tried, presets), tried.players);
    return clash && { ...clash, key: `${clash.key}.${part}` };
  }
  /** @param {string} key @param {string} value */
  const changed = (key, value) =>
    key === "players" ? { ...draft, players: Number(value) } : { ...draft, rules: { ...draft.rules, [key]: value } };

  // A link can hold any number, and only the server knows which of those not listed are allowed.
  const unlisted = Object.entries(draft.rules).some(([key, value]) => !listed[key].includes(String(value)));
  const words = unlisted ? { key: "track_unlisted" } : clashOf(draft, "form");
  const undealable = Object.entries(words ? {} : listed).map(([key, values]) => [
    key,
    Object.fromEntries(values.map((value) => [value, clashOf(changed(key, value), "choice")]).filter(([, why]) => why)),
  ]);
  return {
    sentence: null,
    clash: words && { words, remedies: [presets[draft.preset]] },
    name: wrongName(draft.names ?? []),
    short_hand: null,
    undealable: Object.fromEntries(undealable),
  };
}
