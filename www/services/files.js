// Files that the player chooses, and files that they are given.

export const FILES = {
  /** @type {(file: Blob, mostBytes: number) => Promise<Uint8Array | undefined>} undefined if it cannot be read, as a folder cannot */
  read: (file, mostBytes) =>
    file
      .slice(0, mostBytes)
      .arrayBuffer()
      .then(
        (buffer) => new Uint8Array(buffer),
        () => undefined,
      ),

  /** @type {(name: string, contents: Blob) => void} */
  save(name, contents) {
    const href = URL.createObjectURL(contents);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // Safari asks the player first, and reads the address only then.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};
