import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { Language } from "../../www/languages/language.js";

const read = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name) && !name.startsWith("pkg"))
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"));

const parts = read("www/languages/en", /\.json$/).map((text) => JSON.parse(text));
const entries = Object.assign({}, ...parts);
const rust = read("src", /\.rs$/).join("\n");

test("no entry stands in two parts", () => {
  assert.equal(parts.flatMap(Object.keys).length, Object.keys(entries).length);
});

test("every id that Rust names has an entry; tsc checks the page's", () => {
  const sections = new Set(Object.keys(entries).map((id) => id.split(".")[0]));
  const named = [...rust.matchAll(/"(([a-z]\w*)\.\w+)"/g)].filter(([, , section]) => sections.has(section));
  assert.ok(named.length > 60);
  assert.deepEqual(
    named.map(([, id]) => id).filter((id) => !(id in entries)),
    [],
  );
});

test("every entry is used", () => {
  const code = [rust, ...read("www", /\.(js|html)$/)].join("\n");
  const isUsed = (id) => {
    const [section, name] = id.split(".");
    const whole = [`"${id}"`, `{{${id}}}`].some((form) => code.includes(form));
    const byName = code.includes(`\`${section}.\${`) && code.includes(`"${name}"`);
    const bySection =
      code.includes(`}.${name}\``) || (code.includes(`wording!("${section}")`) && code.includes(`".${name}"`));
    return whole || byName || bySection;
  };
  assert.deepEqual(
    Object.keys(entries).filter((id) => id !== "locale" && !isUsed(id)),
    [],
  );
});

test("plurals, lists and quoted text read as they do from Rust", () => {
  const { text } = new Language(entries);
  const cells = ["A1", "B2", { id: "list.more", args: { count: 3 } }];
  assert.match(text("reason.stopsFork", { other: "O", cells }), / at A1, B2 or 3 more\.$/);
  assert.deepEqual(
    [1, 2].map((count) => text("cell.winsIn", { count })),
    ["wins in 1 move", "wins in 2 moves"],
  );
  assert.equal(text("refusal.inVariant", { text: "{cause}$&", cause: "No." }), '"{cause}$&": No.');
  assert.throws(() => text("refusal.taken", { cell: "B2" }), /needs player/);
});
