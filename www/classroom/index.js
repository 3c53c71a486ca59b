// For a class: the way from the menu to what a course can use.

/** @import { Feature } from "../app/place.js" */

/** @type {Feature} */
export const classroom = {
  commands: [
    {
      id: "class",
      words: ["class"],
      label: "sheet.class",
      icon: "tree",
      address: /^[^#]*#class$/,
      menu: { section: "more", order: 2 },
      load: () => import("./sheet.js"),
      sheet: "sheet.class",
    },
  ],
};
