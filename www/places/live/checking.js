// Reads every room in which this browser has a seat, without entering any.

/** @import { App } from "../../app/app.js" */
/** @import { Optional } from "../../languages/language.js" */
import { message } from "../../languages/language.js";
import { keep, keepExpired } from "./keeping.js";
import { Rooms, serverOf } from "./rooms.js";
import { secretsIn, visitsIn } from "./saved.js";

/** The server's limit. */
const ROOMS_A_REQUEST = 50;

/** @type {(app: App, rooms: string[]) => Promise<Optional>} what to say if some could not be read */
export async function checkRooms(app, rooms) {
  /** @type {Map<string, string[]>} a proxy sends each request to one server, by the name that a room's id begins with */
  const byServer = new Map();
  for (const room of rooms.filter((each) => secretsIn(app.saves).get(each))) {
    const server = serverOf(room);
    byServer.set(server, [...(byServer.get(server) ?? []), room]);
  }
  const checks = [];
  for (const ids of byServer.values()) while (ids.length > 0) checks.push(check(app, ids.splice(0, ROOMS_A_REQUEST)));
  const areRead = await Promise.all(checks);
  app.update();
  return areRead.includes(false) && message("games.notChecked");
}

/** @type {(app: App, rooms: string[]) => Promise<boolean>} whether all were read */
async function check(app, rooms) {
  const { saves } = app;
  const visits = visitsIn(saves);
  const before = rooms.map((room) => visits.get(room));
  const queries = rooms.map((room, index) => ({
    room,
    secret: `${secretsIn(saves).get(room)}`,
    // This lets the server drop the room sooner, so it is not said while storage is full or blocked.
    stored: (!saves.store.isUnsaved && before[index]?.finished) || null,
  }));
  const reports = await new Rooms(app.services).read(queries);
  for (const [index, report] of reports.entries()) {
    const room = rooms[index];
    // A socket, here or in another tab, has brought news that may be later than this.
    if (report === "unread" || JSON.stringify(visits.get(room)) !== JSON.stringify(before[index])) continue;
    if (report === "gone") keepExpired(app, room);
    else keep({ app, room, now: report }, true);
  }
  return !reports.includes("unread");
}
