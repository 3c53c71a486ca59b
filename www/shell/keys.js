/** @type {Record<string, string>} */
const OPPOSITES = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };

/** The key as it would be from left to right. In Arabic, later moves lie to the left. @param {string} key */
export const unmirrored = (key) => (document.dir === "rtl" && OPPOSITES[key]) || key;

/** Such a key belongs to the input method. Safari ends composing before its last key arrives, and marks that 229. @param {KeyboardEvent} event */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;
