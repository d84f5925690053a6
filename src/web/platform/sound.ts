// Sound and haptics. The notes are synthesised, so there is nothing to download.
import type { ReadonlySignal } from '@preact/signals';
import type { Settings } from '../../play/settings.ts';

const MIDDLE_C = 261.63;
const PENTATONIC = [0, 2, 4, 7, 9];
const HIGHEST_STEP = 14;
const VOLUME = 0.05;

/** Each note is in semitones above middle C. */
const CUES = {
  play: { notes: [0], length: 0.16, buzz: [8] },
  draw: { notes: [-5], length: 0.07, buzz: [5] },
  refuse: { notes: [-14], length: 0.09, buzz: [12, 40, 12] },
  end: { notes: [4, 0], length: 0.3, buzz: [20] },
  best: { notes: [12, 16, 19, 24, 19, 24, 28, 31], length: 0.5, buzz: [40, 60, 80] },
  win: { notes: [12, 16, 19, 24], length: 0.45, buzz: [20, 60, 20, 60, 40] },
};
const NOTE_GAP = 0.09;

function playNote(context: AudioContext, semitones: number, delay: number, length: number): void {
  const at = context.currentTime + delay;
  const tone = new OscillatorNode(context, {
    type: 'triangle',
    frequency: MIDDLE_C * 2 ** (semitones / 12),
  });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(VOLUME, at + 0.005)
    .exponentialRampToValueAtTime(0.0001, at + length);
  tone.connect(envelope).connect(context.destination);
  tone.addEventListener('ended', () => envelope.disconnect());
  tone.start(at);
  tone.stop(at + length);
}

export type Sound = ReturnType<typeof createSound>;

export function createSound(settings: ReadonlySignal<Settings>) {
  let audio: AudioContext | undefined;

  function open(): AudioContext | undefined {
    return settings.value.sound && 'AudioContext' in window
      ? (audio ??= new AudioContext())
      : undefined;
  }

  /** Opening the audio device blocks while the browser finds it, unless it has been listed first. */
  async function prepare(): Promise<void> {
    if (settings.value.sound && 'mediaDevices' in navigator)
      await navigator.mediaDevices.enumerateDevices().catch(() => undefined);
    open();
  }

  /** The pitch climbs with `chain`. */
  function play(cue: keyof typeof CUES, chain = 0): void {
    const { notes, length, buzz } = CUES[cue];
    if (settings.value.haptics && 'vibrate' in navigator) navigator.vibrate(buzz);
    const context = open();
    if (!context) return;
    if (context.state !== 'running') context.resume().catch(() => undefined);
    const step = Math.min(chain, HIGHEST_STEP);
    const climb = 12 * Math.floor(step / PENTATONIC.length) + PENTATONIC[step % PENTATONIC.length]!;
    notes.forEach((note, index) => playNote(context, note + climb, index * NOTE_GAP, length));
  }

  return { prepare, play };
}
