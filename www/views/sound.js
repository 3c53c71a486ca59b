// Quiet sounds, made here. Nothing sounds before the player's first press.

/** @import { Table } from "../model/table.js" */

/** The notes of each sound, in semitones above middle C. X and O differ, so that a reply can be heard. */
const TUNES = { X: [7], O: [2], win: [12, 16, 19, 24], loss: [7, 3, 0], tie: [7, 7] };
const NOTE_SECONDS = 0.1;
const LOUDNESS = 0.07;

/** @returns {(table: Table) => void} */
export function soundView() {
  /** @type {AudioContext | undefined} */
  let audio;
  let hasPressed = false;
  /** @type {Table["moment"]} */
  let sounded;
  for (const type of ["pointerup", "keydown", "click"]) {
    addEventListener(
      type,
      () => {
        hasPressed = true;
      },
      { capture: true },
    );
  }

  /** @param {number[]} notes */
  const play = (notes) => {
    audio ??= new AudioContext();
    audio.resume();
    for (const [index, note] of notes.entries()) {
      const start = audio.currentTime + index * NOTE_SECONDS;
      const tone = new OscillatorNode(audio, { type: "triangle", frequency: 261.63 * 2 ** (note / 12) });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain
        .setTargetAtTime(LOUDNESS, start, 0.003)
        .setTargetAtTime(0, start + 0.02, notes.length > 1 ? 0.08 : 0.03);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.6);
    }
  };

  return ({ moment, library }) => {
    if (!moment || moment === sounded) return;
    sounded = moment;
    const notes = TUNES[moment.kind === "move" ? moment.player : moment.kind];
    if (!hasPressed || !library.settings.sound || !("AudioContext" in window)) return;
    // After the mark has been drawn, since starting the audio takes a while. A hidden tab draws nothing.
    if (document.hidden) play(notes);
    else requestAnimationFrame(() => setTimeout(play, 0, notes));
  };
}
