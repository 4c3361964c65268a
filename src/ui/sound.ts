import { Preference } from './preference.ts';

export const SOUND_SETTINGS = ['on', 'off'] as const;
export const sound = new Preference<'on' | 'off'>('sound', 'on', SOUND_SETTINGS);

const VOLUME = 0.07;

/** Times are in seconds and pitches in hertz. */
type Note = readonly [start: number, length: number, pitch: number, endPitch?: number];

const rising = (gap: number, length: number, pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [index * gap, length, pitch]);

const SOUNDS = {
  dice: [0, 0.07, 0.12, 0.21, 0.27, 0.38, 0.45].map((start, index): Note => {
    return [start, 0.035, 900 + ((index * 370) % 700), 260];
  }),
  step: [[0, 0.09, 480, 640]],
  fall: [
    [0, 0.7, 620, 110],
    [0.7, 0.14, 110, 50],
  ],
  card: [[0, 0.05, 1300, 380]],
  coins: rising(0.06, 0.12, [1568, 2093, 1760]),
  siren: [
    [0.3, 0.35, 520, 780],
    [0.6, 0.4, 780, 480],
  ],
  thud: [
    [0, 0.12, 190, 70],
    [0.13, 0.3, 130, 45],
  ],
  settle: rising(0.09, 0.2, [392, 523]),
  cheer: rising(0.09, 0.28, [523, 659, 784]),
  fanfare: rising(0.13, 0.5, [392, 523, 659, 784, 659, 1047]),
  yourTurn: rising(0.11, 0.25, [880, 1175]),
} satisfies Record<string, readonly Note[]>;

export type SoundName = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Browsers allow sound only once the page has been touched, so call this from such an event. */
export function unlockSound(): void {
  if (sound.get() === 'off') return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
}

export function playSound(name: SoundName): void {
  if (sound.get() === 'off' || audio?.state !== 'running') return;
  const notes: readonly Note[] = SOUNDS[name];
  for (const [delay, length, pitch, endPitch = pitch] of notes) {
    const start = audio.currentTime + delay;
    const oscillator = new OscillatorNode(audio, { type: 'triangle' });
    const gain = new GainNode(audio);
    oscillator.frequency.setValueAtTime(pitch, start);
    oscillator.frequency.exponentialRampToValueAtTime(endPitch, start + length);
    gain.gain.setValueAtTime(VOLUME, start);
    gain.gain.exponentialRampToValueAtTime(VOLUME / 50, start + length);
    oscillator.connect(gain).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
