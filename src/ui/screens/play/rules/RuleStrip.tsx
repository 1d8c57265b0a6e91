import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { goalText } from '../../../../i18n/game-words';
import { t } from '../../../../i18n/translate';
import type { PlaySession } from '../../../../play/play-session';
import { Icon } from '../../../components/Icon';
import { lessonPicture } from '../../../components/pictures';
import { lessonsOf } from './lessons-of';
import { RulesDialog } from './RulesDialog';

/** The rules as a row of pictures. It is a button, with the words behind it. */
export function RuleStrip({ session }: { session: PlaySession }): JSX.Element {
  const { game, setup } = session.run;
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <p class="unseen">{goalText(game, setup.options)}</p>
      <button
        type="button"
        class="rule-strip"
        aria-label={t('ready.rules')}
        onClick={(event) => {
          // After a click, Space should start the game and not open this again.
          if (event.detail > 0) event.currentTarget.blur();
          setOpen(true);
        }}
      >
        {lessonsOf(session.run).map((lesson) => (
          <img key={lesson} src={lessonPicture(game.id, lesson)} alt="" width={120} height={80} />
        ))}
        <Icon name="info" />
      </button>
      {isOpen && <RulesDialog session={session} onClose={() => setOpen(false)} />}
    </div>
  );
}
