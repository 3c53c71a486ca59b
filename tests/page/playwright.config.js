import { launchOptions } from "../support/chromium.js";

export default {
  testDir: "..",
  testMatch: process.env.RELEASED ? "upgrade.js" : "*.spec.js",
  outputDir: "../../target/playwright",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { actionTimeout: 20_000, launchOptions, reducedMotion: "reduce", serviceWorkers: "block" },
};
