/** The one failure that is no fault of ours: a file did not arrive, or the worker died. */
export const unavailable = () => new DOMException("A part of the page is out of reach.", "NetworkError");

/** @param {unknown} error */
export const isUnavailable = (error) => error instanceof DOMException && error.name === "NetworkError";
