import assert from "node:assert/strict";
import { test } from "node:test";
import { destination } from "../../src/idoubtit/web/static/js/common/destination.js";

const HERE = "https://cards.example";
const leadsTo = (/** @type {string} */ text, /** @type {string | null} */ path) =>
  assert.equal(destination(text, HERE), path && HERE + path, text);

test("a code is read however it is typed", () => {
  for (const text of [
    "482 915 037",
    "482.915.037",
    "482/915/037",
    "Table code: 482-915-037.",
    "４８２　９１５　０３７",
    "\u200f٤٨٢٩١٥٠٣٧",
    "#482915037",
  ]) {
    leadsTo(text, "/t/482-915-037");
  }
  leadsTo("Otter Lemon drum", "/t/otter-lemon-drum");
  leadsTo("AB12C 3DE45 fg678 H9J0K MN1P2", "/games#code=AB12C-3DE45-fg678-H9J0K-MN1P2");
});

test("any link of this site is opened whole", () => {
  for (const path of [
    "/t/482-915-037#seat=aB_3-x",
    "/t/482-915-037/watch#Tv-1_",
    "/games#code=AB12-cd34",
    "/family?rules=verish&name=Gran%27s+2",
    "/?rules=classic",
  ]) {
    for (const text of [
      HERE + path,
      `Come and play: ${HERE}${path}.`,
      `\u202a<${HERE}${path}>\u202c`,
      `cards.example${path}`,
      `http://192.168.1.5:8000${path}`,
      `192.168.1.5${path}`,
      path,
    ]) {
      leadsTo(text, path);
    }
  }
  leadsTo("482-915-037#seat=aB_3", "/t/482-915-037#seat=aB_3");
});

test("nothing leads away from this site", () => {
  for (const text of ["https://other.example/news/482915037", "//other.example/", "https://", "привет", "…"])
    leadsTo(text, null);
  leadsTo(`${HERE}//other.example`, "//other.example");
});
