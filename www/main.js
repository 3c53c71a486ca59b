// Loads the rules, then connects the page's parts.

import { Actions } from "./actions.js";
import { listenToBoard } from "./board/input.js";
import { obey, openAddress } from "./commands.js";
import { byId } from "./dom.js";
import { loadExtrasOnDemand } from "./extras-loader.js";
import { keepForOffline } from "./offline.js";
import { renderControls } from "./panels/controls.js";
import { EarlierGames } from "./panels/earlier.js";
import { MoveList } from "./panels/moves.js";
import { setUpPicker } from "./panels/picker.js";
import { browseBeforeChoosing, ignoreStrayDoubleTaps } from "./panels/slips.js";
import { say } from "./panels/status.js";
import loadRules from "./pkg/tictactoe.js";
import { Session } from "./session.js";
import { Store } from "./state/store.js";
import { Table } from "./table.js";
import { destination, joined, lastMove } from "./words.js";

/**
 * @param {Table} table
 * @param {Actions} actions
 */
function connectInput(table, actions) {
  listenToBoard(table.board, {
    onPlay: (cell) => table.play(cell),
    onSelect: (cell) => {
      const sends = destination(table.snapshot, cell);
      say(`${cell} selected`, joined("Tap it again to play it.", sends && `It ${sends}.`), {
        player: table.snapshot.turn,
      });
    },
  });

  const box = byId("box", HTMLInputElement);
  byId("entry", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    // Refused text stays for correcting, selected so that typing replaces it.
    if (obey(box.value, table, actions)) box.value = "";
    else box.setSelectionRange(0, box.value.length);
  });

  for (const button of document.querySelectorAll("[data-action]")) {
    button.addEventListener("click", () => actions.simple.get(button.getAttribute("data-action") ?? "")?.());
  }

  ignoreStrayDoubleTaps(byId("controls", HTMLElement));

  const opponent = byId("opponent", HTMLSelectElement);
  browseBeforeChoosing(opponent);
  opponent.addEventListener("change", () => obey(`vs ${opponent.value}`, table, actions));
  /** @type {(id: string, onChange: (checked: boolean) => void) => void} */
  const onSwitch = (id, onChange) => {
    const input = byId(id, HTMLInputElement);
    input.addEventListener("change", () => onChange(input.checked));
  };
  onSwitch("play-o", (checked) => actions.seat({ side: checked ? "O" : "X" }));
  onSwitch("show-values", (showValues) => actions.configure({ showValues }));
  onSwitch("whole-board", (wholeBoard) => actions.configure({ wholeBoard }));

  setUpPicker(
    () => table.snapshot.variant,
    (variant) => actions.start(variant),
  );
  addEventListener("hashchange", () => openAddress(actions));
}

/**
 * @param {Table} table
 * @param {Actions} actions
 */
function connectLists(table, actions) {
  const { session, store } = table;
  const moves = new MoveList((played) => actions.goTo(played));
  const earlier = new EarlierGames((game) => actions.reopen(game));
  const renderLists = () => {
    moves.render(session.snapshot);
    earlier.render(store.save.games.filter(({ id }) => id !== session.saved.id));
  };
  table.addEventListener("change", renderLists);
  addEventListener("storage", () => {
    store.refresh();
    renderControls(table);
    renderLists();
  });
}

function start() {
  const store = new Store();
  const table = new Table(new Session(store), store);
  const actions = new Actions(table, loadExtrasOnDemand(table));
  connectInput(table, actions);
  connectLists(table, actions);
  table.show(table.snapshot.moves.length > 0 ? lastMove(table.snapshot) : "");
  openAddress(actions);
  keepForOffline();
}

loadRules()
  .then(start)
  .then(
    () => dispatchEvent(new Event("game-ready")),
    (error) => {
      console.error(error);
      dispatchEvent(new Event("game-failed"));
    },
  );
