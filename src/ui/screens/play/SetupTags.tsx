import type { JSX } from 'preact';
import { changedOptions } from '../../../engine/options';
import { t } from '../../../i18n/translate';
import type { PlaySession } from '../../../play/play-session';
import { describeSetup } from '../../../play/score-table';
import { listPresets } from '../../../storage/presets';
import { useStored } from '../../components/use-stored';

/** What sets this game apart from the standard one. */
export function SetupTags({
  session: { run, conditions, traits, table },
}: {
  session: PlaySession;
}): JSX.Element | null {
  const { game, setup } = run;
  const presets = useStored(['preset'], async () => (game.presets ? listPresets(game.id) : []));
  const changes = (options: typeof setup.options): string =>
    JSON.stringify(changedOptions(game.options, options));
  const own = presets?.filter(({ options }) => changes(options) === changes(setup.options)) ?? [];
  const changed = [
    ...describeSetup(game, own.length > 0 ? { ...setup, options: {} } : setup),
    ...own.map(({ name }) => name),
  ];
  const tags = [
    ...traits.title(),
    ...(traits.isPreset ? [] : changed),
    run.world.rating?.hinted && t('journey.hinted'),
    conditions.assist && t('game.table.halfSpeed'),
    conditions.seeded && traits.options !== 'fixed' && t('ready.seed', { seed: setup.seed }),
    !table && traits.slot && !traits.needsPad && !game.stars && t('ready.notScored'),
  ].filter(Boolean);
  return tags.length > 0 ? <span class="chip tags breakable">{tags.join(' · ')}</span> : null;
}
