import type { JSX } from 'preact';
import { goalText } from '../../../i18n/game-words';
import { t } from '../../../i18n/translate';
import { LevelName } from '../../game-view/LevelCard';
import { RESTART, Tool } from '../../game-view/Panel';
import { controlHint } from './control-hint';
import { controlSettings, fire } from './control-target';
import { DialogTools, RulesTool } from './dialogs';
import { NextGoal } from './goal/NextGoal';
import { Bar, type BarProps } from './panels/Bar';
import type { Live } from './parts';
import { NextMedalTag } from './race/use-targets';
import { ArrowChoice, offersArrowChoice } from './rules/ArrowChoice';
import { NewRules, useNewLessons } from './rules/NewRules';
import { SetupTags } from './SetupTags';

interface ReadyBarProps extends Partial<BarProps> {
  readonly live: Live;
}

/** Before any game. A feature's own title, tags or tools stand in place of the usual ones. */
export function ReadyBar({ live, children, ...own }: ReadyBarProps): JSX.Element {
  const { session, target, begin, openDialog } = live;
  const { run, isUnderWay } = session;
  const { game, setup } = run;
  const lessons = useNewLessons(session);
  const hasLevels = Boolean(game.levels || setup.pack);
  return (
    <>
      <p class="unseen">{goalText(game, setup.options)}</p>
      <Bar
        title={game.name}
        tags={
          <>
            <NextMedalTag session={session} />
            {hasLevels && <LevelName run={run} level={run.world.level} />}
            <SetupTags session={session} />
          </>
        }
        rules={(isApart) => <NewRules game={game} lessons={lessons} isApart={isApart} />}
        hint={
          lessons.length > 0 && !offersArrowChoice(run)
            ? controlHint(session.loop, controlSettings(session))
            : undefined
        }
        extra={game.basket?.(setup.options) ? <NextGoal session={session} /> : undefined}
        contents={session}
        main={{
          label: t(isUnderWay ? 'play.continue' : 'play.start'),
          icon: { name: 'play' },
          onClick: () => fire(target),
        }}
        tools={
          <>
            {isUnderWay && (
              <Tool label={t('play.newGame')} icon={RESTART} onClick={() => void begin(session.launch)} />
            )}
            <DialogTools session={session} onOpen={openDialog} />
            <RulesTool onOpen={openDialog} />
          </>
        }
        {...own}
      >
        {offersArrowChoice(run) && <ArrowChoice run={run} />}
        {children}
      </Bar>
    </>
  );
}
