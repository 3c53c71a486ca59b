/** A tab's session history, with one entry of another site before ours. Going back takes a moment, as in a browser. */
export class FakeHistory {
  isGoing = false;
  #entries = [{ isElsewhere: true }];
  #index = 1;
  #onPop = () => {};

  constructor(hash) {
    this.#entries.push({ state: null, hash });
    const current = () => this.#entries[this.#index];
    this.location = {
      pathname: "/",
      search: "",
      get hash() {
        return current().hash;
      },
    };
  }

  get state() {
    return this.#entries[this.#index].state;
  }

  /** How many presses of Back would stay on this site. */
  get depth() {
    return this.#index - 1;
  }

  newWindow = () => ({
    history: this,
    location: this.location,
    addEventListener: (_, listener) => {
      this.#onPop = listener;
    },
  });

  replaceState(state, _, url) {
    this.#entries[this.#index] = { state, hash: url.replace(/^[^#]*/, "") };
  }

  pushState(state, _, url) {
    this.#entries.length = ++this.#index;
    this.replaceState(state, _, url);
  }

  navigate(hash) {
    this.pushState(null, "", hash);
    this.#onPop();
  }

  go(steps) {
    if (this.#entries[this.#index + steps].isElsewhere) throw new Error("Back has left the site.");
    this.isGoing = true;
    setImmediate(() => {
      [this.#index, this.isGoing] = [this.#index + steps, false];
      this.#onPop();
    });
  }
}
