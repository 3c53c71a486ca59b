/** A backup's text, with as many finished classic games as asked, and five-in-a-row studies of so many lines. */
export function largeBackup({ games = 0, studies = 0, lines = 1 }) {
  const [x, o] = ["person-x", "person-o"];
  const game = (index) => {
    const date = 1_700_000_000_000 + index * 60_000;
    return [
      `match g${index} classic ${date}`,
      `seats here:${x} here:${o} X ${date}`,
      `line 0 A1@${x} B1@${o} A2@${x} B2@${o} A3@${x}`,
      `board 1 5 live ${date}`,
      `result 1 ${date} counts @${x} @${o}`,
    ].join("\n");
  };
  const cell = (number) => `${"ABCDEFGHIJKLMNO"[Math.floor(number / 15)]}${(number % 15) + 1}`;
  const line = (index) => `line 0 ${cell(index % 100)} ${cell(100 + Math.floor(index / 100))} O1 O3 O5 O7 O9 O11`;
  const rows = Array.from({ length: lines }, (_, index) => line(index)).join("\n");
  const entries = [
    ...Array.from({ length: games }, (_, index) => ({ key: `game/g${index}`, text: game(index) })),
    ...Array.from({ length: studies }, (_, index) => ({
      key: `study/s${index}`,
      text: `study s${index} gomoku 1700000000000\n${rows}`,
    })),
  ];
  return JSON.stringify({ tictactoe: 2, pair: [x, o], entries });
}
