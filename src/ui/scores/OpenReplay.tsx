import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { checkFileSize } from '../../engine/json-file';
import { REPLAY_FILE, readReplay, writeReplay } from '../../engine/replay-file';
import { decode } from '../../levels/decode';
import { pack } from '../../sharing/pack';
import { tellIfRefused } from '../common/refusals';
import { navigate } from '../router';

async function open(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  // Otherwise picking the same file again would go unnoticed.
  input.value = '';
  if (!file) return;
  checkFileSize(REPLAY_FILE, file.size);
  const recording = readReplay(decode(new Uint8Array(await file.arrayBuffer())));
  navigate(`#/replay/${await pack(writeReplay(recording))}`);
}

export function OpenReplay(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <div class="row">
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        Open a replay file
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        aria-label="Replay file"
        onChange={({ currentTarget }) => tellIfRefused(() => open(currentTarget))}
      />
    </div>
  );
}
