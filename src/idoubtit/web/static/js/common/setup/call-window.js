/** The time to call that a table opens with. */

/** Waiting for calls is most of a game's time, so each pace has a window to go with it. @type {Record<string, number>} */
export const WINDOWS = { relaxed: 6, normal: 4, fast: 2 };

/**
 * Alone against bots nobody is kept waiting, so there is no clock unless the reader has chosen a time of their own.
 * @template {object} Settings @param {Settings & {pace?: unknown, window?: unknown}} settings
 */
export function againstBots(settings) {
  const { pace = "normal", window } = settings;
  return window === undefined || window === WINDOWS[String(pace)] ? { ...settings, window: 0 } : settings;
}
