import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../www/languages/", import.meta.url);

export const LANGUAGES = readdirSync(FOLDER).filter((name) => !name.endsWith(".js"));
export const PARTS = ["main", "extras"];

export const part = (code, name) => JSON.parse(readFileSync(new URL(`${code}/${name}.json`, FOLDER), "utf8"));

export const catalogue = (code) => Object.assign({}, ...PARTS.map((name) => part(code, name)));
