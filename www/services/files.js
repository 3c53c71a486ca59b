// Files that the player chooses, and files that they are given.

export const FILES = {
  /** @type {(file: Blob, mostBytes: number) => Promise<string | undefined>} unlike `text()`, a reader heeds a byte-order mark */
  read: (file, mostBytes) =>
    new Promise((resolve) => {
      const reader = new FileReader();
      reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : undefined);
      reader.readAsText(file.slice(0, mostBytes));
    }),

  /** @type {(name: string, contents: Blob) => void} */
  save(name, contents) {
    const href = URL.createObjectURL(contents);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // Safari asks the player first, and reads the address only then.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};
