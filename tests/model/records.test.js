// Records in and out of the worker's wasm, which decodes with JavaScript's own TextDecoder.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Coach, initSync } from "../../www/pkg/engine.js";
import { studyLines } from "../../www/pkg/extras.js";
import "./browser.js";
import { FILES } from "../../www/services/files.js";

initSync({ module: readFileSync(new URL("../../www/pkg/engine_bg.wasm", import.meta.url)) });
const coach = new Coach();

function finish(work) {
  const answer = work.step();
  work.free();
  return answer;
}

function read(source) {
  const { game } = finish(coach.readRecord(source, "id", 0, 0));
  return game.refusal ? game : { records: studyLines(game.study).map(({ record }) => record) };
}
const write = (records, format) => finish(coach.writeRecord(records, undefined, format));
const bytes = (text) => Buffer.from(text, "latin1");

test("a file is decoded as it declares, or refused", () => {
  const sgf = (root, comment) => `(;GM[4]PB[${comment}]${root}SZ[20];B[hh]C[${comment}];W[ii])`;
  for (const source of [
    bytes(sgf("CA[Shift_JIS]", "\x89\xC2\x94\\")),
    bytes(sgf("CA[Big5]", "\xA6\xA8\xA5\\")),
    bytes(sgf("CA[GB2312]", "\xBA\xC3")),
    Buffer.from(sgf("", "可能")),
    Buffer.from(`\uFEFF${sgf("CA[Shift_JIS]", "可能")}`),
    Buffer.from(`\uFEFF${sgf("CA[Shift_JIS]", "可能")}`, "utf16le"),
    sgf("CA[Shift_JIS]", "可能"),
  ]) {
    assert.deepEqual(read(source), { records: ["20x20k5 H8 I9"] });
  }
  const refused = {
    "import.notUtf8": bytes(sgf("", "\x94\\")),
    "import.notAsDeclared": bytes(sgf("CA[Shift_JIS]", "\x94 ")),
    "import.unknownEncoding": bytes(sgf("CA[Klingon]", "")),
    "import.runsOn": bytes(sgf("CA[ISO-8859-1]", "\x94\\")),
    "import.empty": bytes(""),
  };
  for (const [id, source] of Object.entries(refused)) assert.equal(read(source).refusal.id, id);
});

test("lines are written from any order, and come back depth first", () => {
  const lines = (...each) => each.map((moves) => `gomoku ${moves}`);
  const records = lines("H8 I9", "A1", "H8 G7", "H8", "H8 I9 G9", "A1");
  assert.deepEqual(read(write(records, "sgf").text), { records: lines("H8 I9 G9", "H8 G7", "A1") });
  for (const format of ["psq", "record"]) assert.deepEqual(read(write(records, format).text).records, lines("H8 I9"));
  assert.deepEqual(read(write(["ultimate"], "sgf").text), { records: ["ultimate"] });
});

test("what a format cannot hold is refused", () => {
  const setUp = "gomoku-xH8-ofirst A1";
  assert.deepEqual(read(write([setUp], "record").text), { records: [setUp] });
  assert.equal(write([setUp], "psq").refusal.id, "export.setUp");
  assert.equal(write(["classic B2"], "psq").refusal.id, "export.notFive");
  assert.equal(write(["classic B2"], "pgn").refusal.id, "export.formats");
  for (const records of [[], ["classic B2", "gomoku B2"]]) assert.throws(() => write(records, "sgf"), /one game/);
});

/** Lines on 20×20 that part by the second move. Marks in pairs along a row, alternating down a column, make no five. */
function book(count, moves) {
  const all = Array.from({ length: 400 }, (_, at) => [Math.floor(at / 20), at % 20]);
  const cells = [0, 1].map((mark) => all.filter(([row, column]) => (row + (column >> 1)) % 2 === mark));
  return Array.from({ length: count }, (_, line) => {
    const firsts = [Math.floor(line / 100), line % 100];
    const places = Array.from({ length: moves }, (_, at) => cells[at % 2][(firsts[at % 2] + (at >> 1)) % 200]);
    return `20x20k5 ${places.map(([row, column]) => String.fromCharCode(65 + row) + (column + 1)).join(" ")}`;
  });
}

test("500 lines that fill the board open as they were written, as text and as a file", async () => {
  const records = book(500, 400);
  const { text } = write(records, "sgf");
  assert.deepEqual(read(text), { records });
  assert.deepEqual(read(await FILES.read(new Blob([text]), Infinity)), { records });
});

test("reading has limits", () => {
  assert.equal(read(write(book(20_000, 2), "sgf").text).records.length, 20_000);
  assert.equal(read(`(;GM[4]${"(;B[aa])".repeat(100_001)})`).refusal.id, "import.tooManyLines");
  const full = "(;GM[4];B[hh])".padEnd(4 << 20);
  for (const form of [String, bytes]) {
    assert.deepEqual(read(form(full)), { records: ["gomoku H8"] });
    assert.equal(read(form(`${full} `)).refusal.id, "import.tooLarge");
    assert.equal(read(form("classic B2".padEnd(65_537))).refusal.id, "refusal.tooLong");
  }
});

test("a file is read up to a length, or not at all", async () => {
  assert.deepEqual(await FILES.read(new Blob(["abc"]), 2), new Uint8Array([97, 98]));
  const gone = { slice: () => ({ arrayBuffer: () => Promise.reject(new DOMException("", "NotFoundError")) }) };
  assert.equal(await FILES.read(gone, 2), undefined);
});
