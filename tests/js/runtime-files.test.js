import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { beforeEach, test } from "node:test";
import { deflateSync } from "node:zlib";
import * as files from "../../src/idoubtit/web/static/js/device/runtime-files.js";

const { AbortController, Response } = globalThis;
const hash = (text) => createHash("sha256").update(text).digest("hex").slice(0, 24);
const label = (url) => url.split("/").at(-1).split(".")[0];
let host, stored, asked, full;

/** Puts a release on the host, and gives its address. */
function publish(contents, site = "https://host.test/cheat") {
  const packs = Object.entries(contents).map(([name, text]) => ({
    name: `${name}.${hash(text)}.bin`,
    size: text.length,
    wanted_for: name === "numpy" ? [name] : [],
  }));
  const manifest = JSON.stringify({ packs });
  const runtime = `${site}/runtime/${hash(manifest)}/`;
  host.set(`${runtime}manifest.json`, manifest);
  for (const { name } of packs) host.set(runtime + name, contents[label(name)]);
  return runtime;
}

const FIRST = { python: "an interpreter", idoubtit: "one", numpy: "arrays" };
const keyIn = (map, name) => [...map.keys()].find((url) => label(url) === name);
const ours = () => stored.get("runtime /cheat/runtime/");

async function start(runtime) {
  const { packs } = await files.manifestOf(runtime);
  const wanted = packs.filter((pack) => !pack.wanted_for.length);
  return (await Promise.all(files.obtainAll(runtime, wanted))).map((bytes) => `${Buffer.from(bytes)}`);
}

beforeEach(() => {
  [host, stored, asked, full] = [new Map(), new Map(), [], false];
  globalThis.self = globalThis;
  globalThis.navigator ??= {};
  globalThis.fetch = async (url) => {
    asked.push(label(url));
    return new Response(host.get(url), { status: host.has(url) ? 200 : 404 });
  };
  globalThis.caches = {
    async open(name) {
      const kept = stored.get(name) ?? stored.set(name, new Map()).get(name);
      return {
        match: async (url) => (kept.has(url) ? new Response(kept.get(url)) : undefined),
        put: async (url, response) => (full ? assert.fail("no room") : kept.set(url, await response.text())),
        keys: async () => [...kept.keys()].map((url) => ({ url })),
        delete: async (url) => kept.delete(url),
      };
    },
  };
});

test("what is kept starts with no network, and progress counts up to the whole", async () => {
  const [runtime, told] = [publish(FIRST), []];
  assert.deepEqual([await files.sizeToKeep(runtime), await files.hasAny(runtime)], [23, false]);
  await files.keepAll(runtime, (progress) => told.push(progress));
  assert.deepEqual(told.at(-1), { loaded: 23, total: 23 });
  assert.ok(told.every(({ loaded }, index) => loaded >= (told[index - 1]?.loaded ?? 0)));
  host.clear();
  assert.deepEqual(await start(runtime), ["an interpreter", "one"]);
  assert.deepEqual([await files.isKept(runtime), await files.sizeToKeep(runtime)], [true, 0]);
});

test("a damaged copy is fetched again, and only it", async () => {
  const runtime = publish(FIRST);
  await files.keepAll(runtime);
  for (const name of ["python", "manifest"]) {
    ours().set(keyIn(ours(), name), "an inter");
    assert.equal(await files.isKept(runtime), false);
    asked = [];
    assert.deepEqual(await start(runtime), ["an interpreter", "one"]);
    assert.deepEqual(asked, [name]);
  }
});

test("a file that comes wrong or not at all is refused, and is not kept", async () => {
  const runtime = publish(FIRST);
  const url = keyIn(host, "idoubtit");
  for (const spoil of [() => host.set(url, "two"), () => host.delete(url)]) {
    spoil();
    await assert.rejects(files.keepAll(runtime), { reason: "download" });
    assert.equal(keyIn(ours(), "idoubtit"), undefined);
  }
});

test("with no room, or no cache at all, it still starts", async () => {
  const runtime = publish(FIRST);
  for (const spoil of [() => (full = true), () => delete globalThis.caches]) {
    spoil();
    assert.deepEqual(await start(runtime), ["an interpreter", "one"]);
    await assert.rejects(files.keepAll(runtime), { reason: "storage" });
    assert.equal(await files.isKept(runtime), false);
  }
});

test("over plain http, a pack that the browser holds damaged is asked for afresh", async (context) => {
  const index = '[["a",2],["b",1]]';
  const pack = deflateSync(`\0\0\0${String.fromCharCode(index.length)}${index}xyz`);
  const runtime = publish({ python: pack });
  const { packs } = await files.manifestOf(runtime);
  delete globalThis.caches;
  context.mock.getter(globalThis, "crypto", () => ({}));
  globalThis.fetch = async (_, { cache }) => new Response(cache === "reload" ? pack : pack.subarray(0, -6));
  const unpacked = await files.unpacked(await files.obtainAll(runtime, packs)[0]);
  assert.deepEqual(
    [...unpacked].map(([path, bytes]) => `${path} ${Buffer.from(bytes)}`),
    ["a xy", "b z"],
  );
});

test("keeping stops when it is told to", async () => {
  const [runtime, line] = [publish(FIRST), new AbortController()];
  line.abort();
  await assert.rejects(files.keepAll(runtime, undefined, line.signal), { name: "AbortError" });
  assert.deepEqual(asked, ["manifest"]);
});

test("an upgrade fetches what changed, of what was kept, and the old release lasts until it is forgotten", async () => {
  const [old, next] = [publish(FIRST), publish({ ...FIRST, idoubtit: "two", numpy: "more arrays" })];
  const neighbour = publish(FIRST, "https://host.test/other");
  await files.keepAll(neighbour);
  await start(old);
  asked = [];
  await files.renew(next);
  assert.deepEqual(asked, ["manifest", "idoubtit"]);
  host.clear();
  assert.deepEqual([(await start(old))[1], (await start(next))[1]], ["one", "two"]);
  await files.forgetOthers(next);
  assert.deepEqual([...ours().keys()].map(label).sort(), ["idoubtit", "manifest", "python"]);
  assert.deepEqual(await start(next), ["an interpreter", "two"]);
  assert.ok(await files.isKept(neighbour));
});

test("somebody who was ready for a plane still is after an upgrade", async () => {
  await files.keepAll(publish(FIRST));
  const next = publish({ ...FIRST, solver: "new" });
  await files.renew(next);
  assert.ok(await files.isKept(next));
});

test("a line that a game is using carries one small piece at a time", async () => {
  const runtime = publish({ python: "p".repeat(150_000), numpy: "n".repeat(64_000) });
  await files.manifestOf(runtime);
  const sizes = [];
  let onTheLine = 0;
  globalThis.fetch = async (url, { headers }) => {
    assert.equal(++onTheLine, 1);
    const [from, to] = headers.Range.match(/\d+/g).map(Number);
    const piece = await new Response(host.get(url).slice(from, to + 1)).text();
    onTheLine--;
    sizes.push(piece.length);
    return new Response(piece, { status: 206 });
  };
  await files.keepAll(runtime, undefined, undefined, true);
  assert.deepEqual([sizes, await files.isKept(runtime)], [[64_000, 64_000, 22_000, 64_000], true]);
});
