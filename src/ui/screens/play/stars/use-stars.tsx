import type { Onward } from '../../../../engine/stars';
import { parseAddress } from '../../../../formats/address';
import { kindWith } from '../../../../play/launch';
import type { PlaySession } from '../../../../play/play-session';
import type { LevelBest } from '../../../../storage/level-bests';
import { useLevelBests } from '../../../components/use-level-bests';
import { openerWithin } from '../../../routes';
import { PauseBar } from '../PauseBar';
import type { Live, Parts } from '../parts';
import { GardenCleared, GardenCrash, GardenReady } from './panels';

function onwardFrom({ run, traits }: PlaySession, bests?: ReadonlyMap<number, LevelBest>): Onward {
  const { game, setup, world } = run;
  const { level, layouts } = setup;
  if (world.phase !== 'won' || traits.isPreset) return {};
  if (layouts.length > 0) return level < layouts.length ? { next: level + 1 } : {};
  // This run counts before it has been written.
  const starsOf = (other: number): number =>
    Math.max(bests?.get(other)?.stars ?? 0, other === level ? (world.rating?.stars ?? 0) : 0);
  const [path] = parseAddress(openerWithin(`#/${game.id}`)).path;
  return game.stars?.after(level, starsOf, path) ?? {};
}

/** For a game whose levels are each played for stars: the targets, the stars won, and the way to the next. */
export function useStars(live: Live, parts: Parts): Partial<Parts> {
  const { session, begin } = live;
  const { run, launch, traits } = session;
  const bests = useLevelBests(run.game.id);
  const onward = onwardFrom(session, bests);
  const again = (): void => void begin(launch);
  const kind = launch.kind === 'race' ? ({ kind: kindWith(run.setup.layouts) } as const) : {};
  const next = (): void =>
    void begin({
      ...launch,
      ...kind,
      ghost: undefined,
      rival: undefined,
      rules: undefined,
      level: onward.next,
    });
  const finished =
    run.world.phase === 'won' ? (
      <GardenCleared
        key={session.id}
        session={session}
        bests={bests}
        onward={onward}
        onNext={next}
        onAgain={again}
      />
    ) : (
      <GardenCrash key={session.id} live={live} onAgain={again} />
    );
  return {
    panels: {
      title: <GardenReady key={session.id} live={live} />,
      paused: <PauseBar live={live} onNewGame={again} hasOptions={false} />,
      // A day is scored like any other day.
      finished: traits.day ? parts.panels.finished : finished,
    },
    celebration: null,
    playOn: onward.next ? next : again,
  };
}
