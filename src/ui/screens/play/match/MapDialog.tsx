import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Multiplayer } from '../../../../engine/game';
import type { Level } from '../../../../engine/level';
import type { Message } from '../../../../engine/message';
import type { ChoiceOption, Options } from '../../../../engine/options';
import { ownLevel } from '../../../../engine/setup';
import { builtInLevels, optionLabel } from '../../../../i18n/game-words';
import { language, t } from '../../../../i18n/translate';
import { kindWith } from '../../../../play/launch';
import type { PlaySession } from '../../../../play/play-session';
import { LEVEL, listLevels } from '../../../../storage/library';
import { Dialog } from '../../../components/Dialog';
import { messageOf } from '../../../components/refusals';
import { useStored } from '../../../components/use-stored';
import { Thumbnail } from '../../../game-view/thumbnail/Thumbnail';
import type { Choose } from '../dialog-props';

/** The game's own maps, which are in the order of its option's choices, and the levels in the player's library. */
export function MapDialog({
  session,
  choose: begin,
  onClose,
}: {
  session: PlaySession;
  choose: Choose;
  onClose(): void;
}): JSX.Element {
  const { game, setup } = session.run;
  const { map } = (game.multiplayer as Multiplayer).seatOptions;
  const spec = game.options.find(({ name }) => name === map) as ChoiceOption;
  const own = useStored([LEVEL.name], listLevels) ?? [];
  const [refusal, setRefusal] = useState<{ key: string; message: Message } | null>(null);
  // Six snakes would hide a small picture's walls.
  const maps = useMemo(
    () => builtInLevels(game).map((level) => ({ ...level, start: null, moreStarts: [] })),
    [language.value],
  );
  const inPlay = ownLevel(setup, setup.level);

  const card = (
    key: string,
    level: Level,
    isChosen: boolean,
    options: Options,
    layouts: Level[],
  ): JSX.Element => {
    const choose = (): Promise<void> =>
      begin({
        ...session.launch,
        kind: session.launch.kind === 'try-out' ? 'try-out' : kindWith(layouts),
        level: 1,
        pack: undefined,
        layouts,
        options: { ...setup.options, ...options },
      }).then(onClose, (error) => setRefusal({ key, message: messageOf(error) }));
    return (
      <li key={key} class={refusal?.key === key ? 'refused' : undefined}>
        <button type="button" class="button map" aria-pressed={isChosen} onClick={choose}>
          <Thumbnail level={level} />
          <span class="one-name">{level.name || t('game.table.ownLevels', { count: 1 })}</span>
        </button>
        {refusal?.key === key && (
          <p class="error" role="alert">
            {t(refusal.message)}
          </p>
        )}
      </li>
    );
  };
  return (
    <Dialog title={optionLabel(game, map)} onClose={onClose}>
      <ul class="maps">
        {maps.map((level, index) => {
          const value = spec.choices[index];
          return card(`${value}`, level, !inPlay && setup.options[map] === value, { [map]: value }, []);
        })}
      </ul>
      <h3>{t('match.ownMaps')}</h3>
      {own.length === 0 && <p class="muted">{t('match.noOwnMaps')}</p>}
      <ul class="maps">
        {own.map(({ id, level }) =>
          card(
            id,
            level,
            inPlay?.name === level.name && `${inPlay.rows}` === `${level.rows}`,
            { [map]: spec.default },
            [{ ...level, number: 1 }],
          ),
        )}
      </ul>
    </Dialog>
  );
}
