// A version 2 save, or a version 1 backup, as today's entries. docs/storage.md describes both.

/** @import { Entry } from "./entries.js" */
/** @import { Saves } from "./saves.js" */
import * as rules from "../pkg/extras.js";
import { fieldsOf, isCount, isDate, isListOf, isText, parseJson } from "./json.js";
import { CARRIED } from "./scores.js";

/**
 * @typedef {object} Version2
 * @property {string[]} games their rows
 * @property {string[]} profiles as JSON. A save may hold several copies.
 *
 * @typedef {{ settings: Record<string, [value: unknown, at: number]>, carried: [string, unknown][], retired: [string, string][] }} Profile
 */

/** @type {(texts: string[]) => Profile & { isSound: boolean }} */
export function readProfiles(texts) {
  const copies = texts.map((text) => fieldsOf(parseJson(text)));
  const entriesOf = (/** @type {string} */ field) => copies.flatMap((copy) => Object.entries(fieldsOf(copy[field])));
  const settings = entriesOf("settings").flatMap(([name, dated]) =>
    Array.isArray(dated) && isDate(dated[1]) ? [[name, dated]] : [],
  );
  const carried = entriesOf("carried").filter(([, counts]) => isListOf(counts, isCount, 3));
  return {
    settings: Object.fromEntries(settings.sort((a, b) => a[1][1] - b[1][1])),
    carried,
    retired: entriesOf("retired").map(([score, ids]) => [score, isText(ids) ? ids : ""]),
    isSound:
      copies.every((copy) => copy.settings && copy.carried && copy.retired) &&
      carried.length === entriesOf("carried").length,
  };
}

/** @type {(profile: Profile) => string[]} the names on the first and the second seat */
export const namesIn = ({ settings }) =>
  [settings.firstName, settings.secondName].map((dated) => (isText(dated?.[0]) ? dated[0] : ""));

/** @type {(text: string, people: string[]) => Entry | undefined} undefined if it is damaged */
export function readGame(text, [first, second]) {
  const value = rules.readVersion2(text, first, second);
  return value && { key: `game/${value.id}`, value, at: 0 };
}

/** @type {(fields: unknown) => Entry | undefined} undefined if it is damaged */
export function readStudy(fields) {
  const { id, text, deleted } = fieldsOf(fields);
  // Undo delete kept the whole text from before each deletion, the latest first.
  const copies = [text, ...(Array.isArray(deleted) ? deleted : [])].map(
    (each) => isText(each) && rules.readVersion2(each, "a", "b"),
  );
  const [latest, ...earlier] = copies;
  if (!latest || !isText(id) || !/^[a-z\d-]{1,40}$/i.test(id)) return undefined;
  const linesOf = (/** @type {{ text: string }} */ copy) => rules.matchLines(copy.text).map(({ record }) => record);
  let study = rules.studyOf(id, undefined, linesOf(latest), latest.date);
  const kept = linesOf(latest).map((record) => `${record} `);
  for (const record of earlier.reverse().flatMap((copy) => (copy ? linesOf(copy) : []))) {
    const words = record.split(" ");
    const gone = words
      .map((_, count) => words.slice(0, count + 1).join(" "))
      .find((part) => !kept.some((line) => line.startsWith(`${part} `)));
    const whole = gone && rules.addLine(study.text, record, latest.date);
    if (whole && !("refusal" in whole)) study = rules.deleteMove(whole.text, gone, latest.date);
  }
  return { key: `study/${id}`, value: study, at: 0 };
}

/**
 * @param {Profile} profile
 * @param {string[]} people who had the first and the second seat
 * @param {string[]} gameIds those of the games that came with it, the oldest first
 * @param {Saves} saves
 * @returns {Entry[]}
 */
export function entriesOf({ settings, carried, retired }, [first, second], gameIds, saves) {
  /** @type {(id: string, score: string, counts: unknown) => Entry} */
  const tally = (id, score, counts) => {
    const [variant, opponent] = score.split("/");
    const players = [first, opponent === "friend" ? second : opponent];
    return { key: `tally/${id}`, value: { variant, players, counts }, at: 1 };
  };
  const totals = carried.map(([score, counts]) =>
    tally(`${CARRIED}${score} ${first} ${second} ${counts}`, score, counts),
  );
  const points = retired.flatMap(([point, ids]) => {
    const [score, column] = point.split(" ");
    const counts = [0, 1, 2].map((each) => Number(each === Number(column)));
    return (ids.match(/\S+/g) ?? []).map((id) => tally(id, score, counts));
  });
  const ids = [...points.map(({ key }) => key.slice("tally/".length)), ...gameIds];
  return [
    ...totals,
    ...points.filter(({ key }) => !saves.store.get(key)),
    ...["sound", "showValues", "zoom", "level"].flatMap((name) =>
      settings[name] ? [{ key: `setting/${name}`, value: settings[name][0], at: settings[name][1] }] : [],
    ),
    ...progressEntries(settings.progress, ids, saves),
  ];
}

/** @type {(dated: [unknown, number] | undefined, ids: string[], saves: Saves) => Entry[]} */
function progressEntries(dated, ids, { store }) {
  if (!dated) return [];
  const { solved, points, day, streak, longest, dailyDay, daily, mined } = fieldsOf(
    parseJson(isText(dated[0]) ? dated[0] : ""),
  );
  const at = dated[1];
  // Progress had totals alone. Two browsers' add up, but two copies of one browser's must not, and
  // all that tells them apart is whether they have a game in common.
  const known = store.all("progress").find(({ key }) => ids.includes(key.slice("progress/".length)));
  const tries = isText(daily) && isCount(dailyDay) ? daily : "";
  const [signs, isSolved] = [tries.replace(/\.$/, ""), tries.endsWith(".")];
  return [
    { key: known?.key ?? `progress/${ids[0] ?? "none"}`, value: { solved, points, day, streak, longest }, at },
    ...(tries ? [{ key: `daily/${dailyDay}`, value: signs, at }] : []),
    ...(isSolved ? [{ key: `puzzle/daily ${dailyDay}`, value: { signs }, at }] : []),
    ...(Array.isArray(mined) ? mined : []).filter(isText).map((id) => ({ key: `mined/${id}`, value: true, at })),
  ];
}
