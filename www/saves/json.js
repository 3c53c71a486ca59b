// Reading JSON that may be damaged, or may never have been ours.

/** @type {(text: string) => unknown} undefined if it is not JSON */
export function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
}

/** @type {(value: unknown) => Record<string, unknown>} */
export const fieldsOf = (value) => (typeof value === "object" && value !== null ? { ...value } : {});

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/**
 * @param {unknown} value
 * @returns {value is string}
 */
export const isText = (value) => typeof value === "string";

/** @type {(value: unknown, test: (item: unknown) => boolean, length?: number) => boolean} */
export const isListOf = (value, test, length) =>
  Array.isArray(value) && value.every(test) && value.length === (length ?? value.length);

/** Milliseconds since 1970, as far as JavaScript has dates for them. @param {unknown} value */
export const isDate = (value) => isCount(value) && value <= 8.64e15;
