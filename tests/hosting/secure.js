// Requests and games over TLS, with a certificate that the test has made.

import { once } from "node:events";
import { request } from "node:https";
import { text } from "node:stream/consumers";
import { newSecret, opening, pair } from "../live/client.js";

export async function askSecurely(url, { body, ...options }) {
  const [response] = await once(request(url, options).end(body), "response");
  return { status: response.statusCode, body: await text(response) };
}

export async function newGameAt(url, options) {
  const [secret, headers] = [newSecret(), { "Content-Type": "application/json", Origin: url.slice(0, -1) }];
  const post = { method: "POST", headers, body: opening({ secret }), agent: false, ...options };
  const { room } = JSON.parse((await askSecurely(`${url}live?protocol=2`, post)).body);
  return pair(url, { room, secret, ...options });
}
