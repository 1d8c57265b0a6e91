import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { InputError } from '../../engine/input-error';

interface FileButtonProps {
  /** What the file is, such as "Backup file". */
  readonly label: string;
  readonly primary?: boolean;
  /** The last file is still being worked on. */
  readonly isBusy?: boolean;
  readonly children: ComponentChildren;
  onPick(file: File): void;
}

/** A button that opens the system's file picker. */
export function FileButton({ label, primary, isBusy, children, onPick }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    // Otherwise picking the same file again, after mending it, would do nothing.
    currentTarget.value = '';
    if (file) onPick(file);
  };
  return (
    <>
      <button
        type="button"
        class={primary ? 'button primary' : 'button'}
        aria-disabled={isBusy || undefined}
        onClick={() => isBusy || picker.current?.click()}
      >
        {children}
      </button>
      <input ref={picker} type="file" hidden aria-label={label} onChange={pick} />
    </>
  );
}

/** Throws an `InputError` for a folder, or a file that has gone since it was picked. */
export async function readBytes(file: File): Promise<Uint8Array> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError('common.unreadableFile');
  });
  return new Uint8Array(bytes);
}
