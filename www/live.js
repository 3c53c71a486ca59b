// Live play, which loads only for an invitation.

/** @import { Language } from "./languages/language.js" */
/** @import { Table } from "./model/table.js" */
import { Entrance } from "./model/live/entrance.js";
import { Live } from "./model/live/live.js";
import { Rooms } from "./services/rooms.js";
import { roomSheet } from "./views/live/room.js";
import { signsView } from "./views/live/signs.js";

/**
 * @param {Table} table
 * @param {Language} language
 * @param {{ sheets: typeof import("./views/sheets/frame.js").SHEETS, views: (() => void)[] }} page what it adds to
 */
export function connect(table, language, { sheets, views }) {
  const rooms = new Rooms(table.services.address, { fetch: fetch.bind(window), socket: (url) => new WebSocket(url) });
  sheets.room = ["sheet.room", roomSheet(rooms)];
  views.push(signsView(table, language));

  const connection = () => (table.home instanceof Live ? table.home.connection : undefined);
  for (const type of ["online", "pageshow", "visibilitychange"])
    addEventListener(type, () => document.hidden || connection()?.wake());
  addEventListener("storage", () => connection()?.checkSecret());
  return new Entrance(table, rooms);
}
