import type { JSX } from 'preact';
import { checkFileSize } from '../../engine/json-file';
import { REPLAY_FILE, readReplay, writeReplay } from '../../engine/replay-file';
import { decode } from '../../levels/decode';
import { FileButton, readBytes } from '../../sharing/FileButton';
import { pack } from '../../sharing/pack';
import { tellIfRefused } from '../common/refusals';
import { navigate } from '../router';

async function open(file: File): Promise<void> {
  checkFileSize(REPLAY_FILE, file.size);
  const recording = readReplay(decode(await readBytes(file)));
  navigate(`#/replay/${await pack(writeReplay(recording))}`);
}

export function OpenReplay(): JSX.Element {
  return (
    <div class="row">
      <FileButton label="Replay file" onPick={(file) => tellIfRefused(() => open(file))}>
        Open a replay file
      </FileButton>
    </div>
  );
}
