// Takes in what earlier versions left in this browser's localStorage. It can be run again at any point,
// so the old keys go only once the database has all that they held.

/** @import { Services } from "../services/browser.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Saves } from "./saves.js" */
import { TAB_KEY } from "../app/tab.js";
import { fieldsOf, parseJson } from "./json.js";
import { fromVersion1, VERSION_1_KEY } from "./version-1.js";
import { entriesOf, namesIn, readGame, readProfiles, readStudy } from "./version-2.js";

const PREFIX = "tictactoe.2.";

/** @type {(saves: Saves, services: Services) => Promise<void>} */
export async function migrate(saves, { local, session, now }) {
  const { store, people } = saves;
  const keys = local.keys()?.filter((key) => key.startsWith(PREFIX)) ?? [];
  /** @param {string} kind */
  const stored = (kind) =>
    keys
      .filter((key) => key.startsWith(`${PREFIX}${kind}.`))
      .map((key) => ({ key, id: key.slice(`${PREFIX}${kind}.`.length), text: local.get(key) ?? "" }));
  const items = stored("item");
  const profiles = items.filter(({ text }) => text.startsWith("{"));
  const wasRead = saves.local.get("migrated") || readProfiles(profiles.map(({ text }) => text)).settings.migrated;
  const version1 = wasRead ? undefined : fromVersion1(local.get(VERSION_1_KEY) ?? "", now());
  const profile = readProfiles([...(version1?.profiles ?? []), ...profiles.map(({ text }) => text)]);

  /** @type {{ key: string, text: string }[]} */
  const damaged = profiles.filter(({ text }) => !readProfiles([text]).isSound);
  /** @type {(key: string, text: string, entry: Entry | undefined) => Entry[]} */
  const unlessDamaged = (key, text, entry) => {
    if (!entry) damaged.push({ key, text });
    return entry ? [entry] : [];
  };
  if (!profile.isSound) store.journal.foundDamage = true;
  const games = [
    ...(version1?.games ?? []).flatMap((text) => unlessDamaged("", text, readGame(text, people.firstTwo))),
    ...items
      .filter((item) => !profiles.includes(item))
      .flatMap(({ key, text }) => unlessDamaged(key, text, readGame(text, people.firstTwo))),
  ].sort((a, b) => a.value.date - b.value.date);
  // A study that was never edited holds nothing but its game's lines.
  const studies = stored("study").flatMap(({ key, id, text }) => {
    const fields = fieldsOf(parseJson(text));
    return fields.edited === false ? [] : unlessDamaged(key, text, readStudy({ ...fields, id }));
  });
  const names = namesIn(profile).flatMap((name, index) =>
    name ? [{ key: `name/${people.firstTwo[index]}`, value: name, at: 1 }] : [],
  );
  const secrets = stored("seat").map(({ id, text }) => ({ key: `local.seat/${id}`, value: text.split(" ")[0], at: 1 }));
  // Save 2 knew two rooms. Whether any other secret holds a seat is for the server to tell.
  const known = Object.entries({ room: "yours", invitation: "invited" });
  const rooms = stored("seat").map(({ id }) => {
    const [name, state] = known.find(([each]) => profile.settings[each]?.[0] === id) ?? ["", "unread"];
    return { key: `local.room/${id}`, value: { state }, at: profile.settings[name]?.[1] ?? 1 };
  });

  const ids = games.map(({ value }) => value.id);
  const played = games.filter(({ value }) => value.isPlayed || value.counted);
  await store.putAll([
    ...played,
    ...studies,
    ...names,
    ...secrets,
    ...rooms,
    ...entriesOf(profile, people.firstTwo, ids, saves),
  ]);

  const latest = games.at(-1)?.value;
  if (latest && !saves.local.get("lastGame"))
    saves.local.set("lastGame", JSON.stringify({ id: latest.id, text: latest.text }));
  const own =
    readGame(session.get(`${PREFIX}game`) ?? "", people.firstTwo)?.value ??
    saves.game(session.get("tictactoe.tab") ?? "");
  if (own && !session.get(TAB_KEY))
    session.set(TAB_KEY, JSON.stringify({ places: [{ name: "play", state: { id: own.id, text: own.text } }] }));
  if (store.isUnsaved) return;
  for (const key of keys) if (!damaged.some((each) => each.key === key)) local.remove(key);
  for (const { key, text } of damaged) store.journal.setAside(key, text);
  saves.local.set("migrated", "yes");
}
