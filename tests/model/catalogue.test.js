import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { Language } from "../../www/languages/language.js";
import { catalogue, LANGUAGES, PARTS, part } from "../support/catalogues.js";

const read = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name) && !name.startsWith("pkg"))
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"));

const parts = PARTS.map((name) => part("en", name));
const entries = catalogue("en");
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
  const code = [rust, ...read("xtask", /stand-in\.js$/), ...read("www", /\.(js|html)$/)].join("\n");
  const isUsed = (id) => {
    const [section, name] = id.split(".");
    const whole = [`"${id}"`, `{{${id}}}`].some((form) => code.includes(form));
    const byName = code.includes(`\`${section}.\${`) && code.includes(`"${name.replace(/Topic$/, "")}"`);
    const bySection =
      code.includes(`}.${name}\``) || (code.includes(`wording!("${section}")`) && code.includes(`".${name}"`));
    const asTyped = section === "word" && code.includes(`"${name.replace(/[A-Z]/g, " $&").toLowerCase()}"`);
    return section === "word" ? asTyped : whole || byName || bySection;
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

const formsOf = (entry) => (typeof entry === "string" ? [entry] : Object.values(entry));
const blanksOf = (text) => [...new Set(text.match(/\{.*?\}/g))].sort();

const COMMAS = { ar: "، ", ja: "、", "zh-Hans": "、", "zh-Hant": "、" };

for (const code of LANGUAGES) {
  test(`${code} joins a plain list by its comma alone`, () => {
    const { text } = new Language(catalogue(code));
    for (const levels of [[], ["A1"], ["A1", "B2"], ["A1", "B2", "C3", "D4"]]) {
      assert.equal(text("progress.levels", { levels }), levels.join(COMMAS[code] ?? ", "));
    }
  });

  test(`${code} has English's entries and blanks, and every plural form that it needs`, () => {
    for (const name of PARTS) assert.deepEqual(Object.keys(part(code, name)), Object.keys(part("en", name)));
    const own = catalogue(code);
    const plurals = new Intl.PluralRules(own.locale);
    const needed = ["other", ...Array.from({ length: 400 }, (_, count) => plurals.select(count + 1))];
    for (const [id, entry] of Object.entries(own)) {
      const english = formsOf(entries[id]);
      const blanks = blanksOf(english.join());
      assert.deepEqual(blanksOf(formsOf(entry).join()), blanks, id);
      const always = blanks.filter((blank) => blank !== "{count}" && english.every((form) => form.includes(blank)));
      for (const form of formsOf(entry)) assert.ok(form && always.every((blank) => form.includes(blank)), id);
      if (typeof entry === "string") continue;
      assert.ok(english.length > 1 || blanks.includes("{count}"), `${id} has no count`);
      for (const form of needed) assert.ok(form in entry, `${id} lacks the form "${form}"`);
    }
  });
}
