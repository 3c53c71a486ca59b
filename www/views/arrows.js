/** @type {Record<string, string>} */
const OPPOSITES = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };

/** The key as it would be from left to right. In Arabic, later moves lie to the left. @param {string} key */
export const unmirrored = (key) => (document.dir === "rtl" && OPPOSITES[key]) || key;
