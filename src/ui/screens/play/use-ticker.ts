import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Message, message } from '../../../engine/message';
import { gameMessage, gameText } from '../../../i18n/game-words';
import { t } from '../../../i18n/translate';
import { together } from '../../../platform/listen';
import type { PlaySession } from '../../../play/play-session';
import { audio } from '../../game-view/use-loop';
import type { Parts } from './parts';

const SAID_MS = 3500;
/** How long a message stays when another is waiting. */
const HURRIED_MS = 1800;
/** Lets the buzzer finish first. */
const FANFARE_DELAY_MS = 450;

function roundMessage({ loop, run }: PlaySession): string {
  const { game, world } = run;
  const ending = world.ending ? t(world.ending) : '';
  const { roundEnd } = loop;
  if (roundEnd?.outcome === 'life-lost') return ending;
  if (roundEnd?.outcome === 'all-cleared') return gameText(game, 'allCleared');
  if (roundEnd) return gameText(game, 'levelCleared', { level: roundEnd.scene.level });
  if (loop.phase !== 'ready' || world.step === 0) return '';
  const lostLife = world.events.some((event) => event.type === 'crash');
  return lostLife ? t('ticker.lostLife', { ending }) : t('ticker.ready');
}

/** The words beside the score, and the sounds that belong to the game rather than to a step. */
export function useTicker(session: PlaySession): Pick<Parts, 'message' | 'say'> {
  const { loop, run } = session;
  const [waiting, setWaiting] = useState<readonly Message[]>([]);
  const round = useMemo(() => loop.derive(() => roundMessage(session)), [session]).value;
  // A newer message of the same kind, such as the health that is left, makes the older one untrue.
  const say = (said: Message): void =>
    setWaiting((all) => [...all.filter(({ code }) => code !== said.code || code === 'ticker.medal'), said]);

  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let beat = 0;
    setWaiting([]);
    return together(
      () => clearTimeout(timer),
      loop.subscribe((update) => {
        if (loop.countdown > 0 && loop.countdown !== beat) audio.play('countdown', run.game.sounds);
        beat = loop.countdown;
        if (update.type !== 'step') return;
        for (const event of update.events) if (event.type === 'say') say(event.message);
        if (session.hasWon) audio.play('won', run.game.sounds);
      }),
      session.newMedals.subscribe(
        (ids) =>
          ids.length > 0 &&
          say(message('ticker.medal', { name: gameMessage(run.game, `medal.${ids.at(-1)}.name`) })),
      ),
      session.placing.subscribe(() => {
        if (session.isRecord)
          timer = setTimeout(() => audio.play('record', run.game.sounds), FANFARE_DELAY_MS);
      }),
    );
  }, [session]);

  // Each message has its time on screen in turn, once the end of a round has had its own.
  const said = loop.roundEnd ? undefined : waiting[0];
  useLayoutEffect(() => {
    if (!said) return;
    const timer = setTimeout(
      () => setWaiting((all) => all.slice(1)),
      waiting.length > 1 ? HURRIED_MS : SAID_MS,
    );
    return () => clearTimeout(timer);
  }, [said, waiting.length > 1]);

  return { message: said ? t(said) : round, say };
}
