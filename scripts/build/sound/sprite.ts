import type { Clip } from '../../../src/audio/clip.ts';
import { type Recipe, SAMPLE_RATE, samplesIn, synthesise } from './synth.ts';

export interface Sprite {
  readonly wav: Buffer;
  readonly clips: Record<string, Clip>;
}

/** Howler ends a clip by a timer, which can run ahead of the speaker: what it cuts off must be silence. */
const TAIL_MS = 40;
const SILENCE = 128;

function wavOf(samples: Buffer): Buffer {
  const header = Buffer.alloc(44);
  header.write('RIFF', 0);
  header.writeUInt32LE(36 + samples.length, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20); // PCM
  header.writeUInt16LE(1, 22); // channels
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(SAMPLE_RATE, 28); // bytes a second
  header.writeUInt16LE(1, 32); // bytes a frame
  header.writeUInt16LE(8, 34); // bits a sample
  header.write('data', 36);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

/** One 8-bit WAV. Each sound fills the whole range and is turned down when played, and its rounding noise with it. */
export function buildSprite(recipes: Readonly<Record<string, Recipe>>): Sprite {
  const clips: Record<string, Clip> = {};
  const parts: Buffer[] = [];
  let start = 0;
  for (const [name, { layers, level, wander = 0 }] of Object.entries(recipes)) {
    const samples = synthesise(layers);
    const ms = Math.ceil((samples.length * 1000) / SAMPLE_RATE) + TAIL_MS;
    const part = Buffer.alloc(samplesIn(ms), SILENCE);
    part.set(samples.map((sample) => SILENCE + Math.round(sample * 126)));
    parts.push(part);
    clips[name] = { start, ms, level, wander };
    start += ms;
  }
  return { wav: wavOf(Buffer.concat(parts)), clips };
}
