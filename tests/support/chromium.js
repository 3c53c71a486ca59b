import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";

if (!process.env.CHROMIUM) throw new Error("Run this through cargo xtask, or set CHROMIUM to the browser's path.");

export const launchOptions = {
  executablePath: process.env.CHROMIUM,
  args: JSON.parse(readFileSync(new URL("chromium-flags.json", import.meta.url))),
};

export const launchChromium = () => chromium.launch(launchOptions);
