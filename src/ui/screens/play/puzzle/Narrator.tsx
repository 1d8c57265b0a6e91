import type { JSX } from 'preact';
import { t } from '../../../../i18n/translate';
import type { LiveLoop } from '../../../../play/live-loop';
import { describeCell, describeGarden, rowsOf } from './describe';

/** A larger garden of the player's own would make every move slow, and keeps only the list. */
const MOST_TABLE_CELLS = 900;

export interface Speech {
  readonly text: string;
  /** Rises each time, so that the same words are read out again. */
  readonly count: number;
}

/** For screen readers: what was last said, where things are, and the garden as a table to explore. */
export function Narrator({ loop, speech }: { loop: LiveLoop; speech: Speech }): JSX.Element {
  void loop.update.value;
  const { scene } = loop;
  return (
    <section class="unseen narrator" aria-label={t('journey.say.title')}>
      <p aria-live="polite" aria-atomic="true">
        <span key={speech.count}>{speech.text}</span>
      </p>
      <p>{t('journey.say.keys')}</p>
      <ul>
        {describeGarden(scene).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {scene.field.size <= MOST_TABLE_CELLS && (
        <table>
          <caption>{t('journey.say.title')}</caption>
          <tbody>
            {rowsOf(scene.field).map((row) => (
              <tr key={row[0]}>
                {row.map((cell) => (
                  <td key={cell}>{describeCell(scene, cell)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
