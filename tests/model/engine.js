// The page's engine, without its worker. The computer moves at random, and every puzzle is a classic one
// unless a test asks for the real thing.

import { readFileSync } from "node:fs";
import { Coach, initSync } from "../../www/pkg/engine.js";
import { positionAt } from "../../www/pkg/tictactoe.js";

initSync({ module: readFileSync(new URL("../../www/pkg/engine_bg.wasm", import.meta.url)) });
const coach = new Coach();

const WORK = {
  puzzle: ({ variant, seed, stage, seen, first, isReal }) =>
    isReal ? coach.puzzle(variant, seed, stage, seen, first) : coach.puzzle("classic", seed, stage, []),
  attempt: ({ record, kind }) => coach.attempt(record, kind),
  missed: ({ record, side }) => coach.missed(record, side),
  drill: ({ record, aim, symmetry }) => coach.drill(record, aim, symmetry),
  punish: ({ record, aim }) => coach.punish(record, aim),
  setTrap: ({ record, aim, seed }) => coach.setTrap(record, aim, seed),
  lastMissed: ({ record, loser, aims }) => coach.lastMissed(record, loser, aims),
  fairStart: ({ variant, seed }) => coach.fairStart(variant, seed),
  readRecord: ({ source, id, now, index, isExact }) => coach.readRecord(source, id, now, index, isExact),
  writeRecord: ({ records, study, format }) => coach.writeRecord(records, study, format),
};

export async function answer(service, request, { onProgress }, random) {
  const { legal, rows } = request.record ? positionAt(request.record).snapshot : {};
  if (service === "choose") return legal[random(legal.length)];
  // A large board would be searched for half a minute.
  if (service === "candidates" && rows > 3) return null;
  const work =
    WORK[service]?.(request) ?? coach[service](request.record, (news) => queueMicrotask(() => onProgress(news)));
  if (work.network)
    coach.loadNetwork(readFileSync(new URL(`../../src/engine/networks/${work.network}`, import.meta.url)));
  let result;
  while (result === undefined) result = work.step();
  work.free();
  return result;
}
