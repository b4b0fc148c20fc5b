import assert from "node:assert/strict";
import { test } from "node:test";
import { ownVoice } from "../../src/idoubtit/web/static/js/table/effects/sound.js";

const voice = (lang, localService, usual = false) => ({ lang, localService, default: usual });

test("a voice on somebody's server is never chosen, even as the default or the only one", () => {
  const [remote, local] = [voice("en-GB", false, true), voice("en-US", true)];
  assert.equal(ownVoice([remote, local], "en", ["en-GB"]), local);
  assert.equal(ownVoice([remote], "en", ["en-GB"]), undefined);
});

test("nor is one of another language", () => {
  assert.equal(ownVoice([voice("en-US", true, true), voice("ru-RU", false)], "ru", ["en-US"]), undefined);
});

test("the device's usual voice comes first, and then the reader's accent", () => {
  const [spain, mexico, usual] = [voice("es_ES", true), voice("es_MX", true), voice("es-AR", true, true)];
  assert.equal(ownVoice([spain, mexico], "es", ["es-mx"]), mexico);
  assert.equal(ownVoice([spain, mexico, usual], "es", ["es-MX"]), usual);
});
