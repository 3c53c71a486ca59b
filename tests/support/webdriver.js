// Just enough WebDriver to play a game in the browsers that Playwright cannot drive as installed.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** Retries until `attempt` stops throwing. */
export async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await setTimeout(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startBrowser(driverPath, capabilities) {
  const port = await freePort();
  const driver = spawn(driverPath, [`--port=${port}`], { stdio: "ignore" });
  const headers = { "Content-Type": "application/json" };
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await eventually(() => send("GET", "/status"))
    .then(() => send("POST", "/session", { capabilities: { alwaysMatch: capabilities } }))
    .catch((error) => {
      driver.kill();
      throw error;
    });
  const post = (path, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
  const find = async (value) => Object.values(await post("/element", { using: "css selector", value }))[0];
  return {
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    // A button that has only just appeared takes no press, and the driver then refuses.
    click: (selector) => eventually(async () => post(`/element/${await find(selector)}/click`)),
    /** Types the text, then Enter. */
    enter: async (selector, text) => post(`/element/${await find(selector)}/value`, { text: `${text}\uE007` }),
    evaluate: (script) => post("/execute/sync", { script: `return (${script})()`, args: [] }),
    close: () => send("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
  };
}
