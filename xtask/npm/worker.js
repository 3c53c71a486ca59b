// A browser's worker is sent its port. It listens before it awaits anything, or that message would be lost.

import { answerOn } from "./answer.js";

addEventListener("message", ({ data }) => answerOn(data), { once: true });
