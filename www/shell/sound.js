// Quiet sounds, made here. Nothing sounds before the player's first press, and a game never waits for a sound.

/** @import { Moment } from "../app/app.js" */

/** The notes of each sound, in semitones above middle C. X and O differ, so that a reply can be heard. */
const TUNES = { X: [7], O: [2], win: [12, 16, 19, 24], loss: [7, 3, 0], tie: [7, 7] };
const NOTE_SECONDS = 0.1;
const LOUDNESS = 0.07;

/** @returns {(moment: Moment | undefined, isOn: boolean) => void} */
export function soundView() {
  const speaker = new Speaker();
  /** @type {Moment | undefined} */
  let sounded;
  return (moment, isOn) => {
    speaker.isOn = isOn;
    if (!moment || moment === sounded) return;
    sounded = moment;
    speaker.play(TUNES[moment.kind === "move" ? moment.player : moment.kind]);
  };
}

class Speaker {
  /** The player's setting. It must be known before a press, since that is when the audio starts. */
  isOn = false;
  #hasPressed = false;
  /** @type {AudioContext | undefined} */
  #audio;
  /** @type {GainNode | undefined} what the last tune's notes pass through */
  #lastTune;

  constructor() {
    for (const type of ["pointerup", "keydown", "click"]) addEventListener(type, () => this.#onPress(), true);
  }

  /** @param {number[]} notes */
  play(notes) {
    if (!this.#hasPressed || !this.isOn) return;
    afterPaint(() => {
      const audio = this.#wake();
      if (audio) this.#lastTune = schedule(audio, notes);
    });
  }

  /** Safari starts audio only just after a press, and a reply from the computer or a friend comes too late for that. */
  #onPress() {
    this.#hasPressed = true;
    if (!this.isOn) return;
    if (this.#audio) this.#wake();
    // Opening the audio device is slow, so the press shows its result first.
    else afterPaint(() => this.isOn && this.#wake());
  }

  /** Opens or resumes the audio. If the browser refuses, play goes on in silence, and the next press tries again. */
  #wake() {
    try {
      this.#audio ??= new AudioContext();
    } catch {
      return undefined;
    }
    if (this.#audio.state !== "running") {
      // A tune that was held up would sound now, long after its move.
      this.#lastTune?.disconnect();
      // iOS rejects this after a switch of apps.
      this.#audio.resume().catch(() => {});
    }
    return this.#audio;
  }
}

/** @param {() => void} action is done at once in a hidden tab, which paints nothing */
function afterPaint(action) {
  if (document.hidden) action();
  else requestAnimationFrame(() => setTimeout(action));
}

/** @type {(audio: AudioContext, notes: number[]) => GainNode} */
function schedule(audio, notes) {
  const tune = new GainNode(audio);
  tune.connect(audio.destination);
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 261.63 * 2 ** (note / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setTargetAtTime(LOUDNESS, start, 0.003)
      .setTargetAtTime(0, start + 0.02, notes.length > 1 ? 0.08 : 0.03);
    tone.connect(volume).connect(tune);
    tone.start(start);
    tone.stop(start + 0.6);
  }
  return tune;
}
