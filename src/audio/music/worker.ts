// A tune is rendered here from its few notes, so it costs no download and never stalls a frame.
import { expose } from 'comlink';
import type { Tune } from '../../engine/sounds';
import { toPcm } from '../synth';
import { MUSIC_RATE, renderTune } from './render';

/** The parts one after another, as one WAV file. */
export interface RenderedTune {
  readonly wav: Blob;
  readonly parts: number;
  readonly partMs: number;
}

function wavOf(parts: readonly Float32Array[]): Blob {
  const bytes = parts.length * parts[0].length * 2;
  const words = (...values: number[]): Uint32Array<ArrayBuffer> => Uint32Array.from(values);
  // 0x10001: PCM, one channel. 0x100002: two bytes a frame, of 16 bits.
  const format = words(16, 0x10001, MUSIC_RATE, MUSIC_RATE * 2, 0x100002);
  return new Blob([
    'RIFF',
    words(36 + bytes),
    'WAVEfmt ',
    format,
    'data',
    words(bytes),
    ...parts.map((part) => toPcm(part, 1)),
  ]);
}

function render(tune: Tune): RenderedTune {
  const parts = renderTune(tune);
  const partMs = (parts[0].length * 1000) / MUSIC_RATE;
  return { wav: wavOf(parts), parts: parts.length, partMs };
}

export type MusicApi = typeof render;
expose(render);
