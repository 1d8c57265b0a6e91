import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { STRAIGHT_DIRECTIONS } from '../../../engine/direction';
import { t } from '../../../i18n/translate';
import { SHOULDER_TURNS, type SteeringAction } from '../../../input/actions';
import { actionsOf } from '../../../input/key-map';
import { hasTouch } from '../../../platform/device';
import { settings } from '../../../storage/settings';
import { appearance } from '../../components/appearance';
import { Icon } from '../../components/Icon';
import { BackButton, useScreenTitle } from '../../components/Page';
import { picture } from '../../components/pictures';
import { useInputContext } from '../../components/use-input-context';
import { markLessonSeen } from '../../first-play';
import { audio } from '../../game-view/use-loop';
import { goUp, navigate } from '../../routes';
import { Confetti } from '../play/celebration/Celebration';
import { ThumbButton } from '../play/TouchButtons';
import { FIRST_BUTTON_LEG, LEGS, leadsOn } from './course';
import { Lawn } from './Lawn';
import '../../game-view/game-frame.css';
import './lesson.css';

const SKIP = 'M5 6l8 6-8 6zM18 6v12';
const APPLAUSE_MS = 1800;

/** `#/lesson` teaches steering without words. It goes on to the game that Play asked for, and otherwise back. */
export default function LessonScreen(): JSX.Element {
  const heading = useScreenTitle(t('lesson.title'));
  // A miss shows the gesture again.
  const [{ done, misses }, setProgress] = useState({ done: 0, misses: 0 });
  const leg = LEGS.at(done);
  const isTouch = hasTouch();
  const how = !isTouch ? 'key' : done < FIRST_BUTTON_LEG ? 'swipe' : 'button';
  const shown = how === 'button' ? leg?.turn : leg?.way;

  const steer = (action: SteeringAction): boolean => {
    setProgress((now) =>
      now.done < LEGS.length && leadsOn(LEGS[now.done], action)
        ? { done: now.done + 1, misses: 0 }
        : { ...now, misses: now.misses + 1 },
    );
    return true;
  };
  const hasLeft = useRef(false);
  const leave = (): void => {
    if (hasLeft.current) return;
    hasLeft.current = true;
    const then = history.state?.afterLesson;
    if (then) navigate(then, { replace: true });
    else goUp();
  };

  useLayoutEffect(markLessonSeen, []);
  useInputContext({
    key(code) {
      const [action] = actionsOf(code, settings.value.keys);
      if (code === 'Escape') leave();
      return action !== undefined && action !== 'pause' && action !== 'mute' && steer(action);
    },
    swipe: (direction, again) => again || steer(direction),
    tap: () => steer('forward'),
    gamepad(input) {
      const action = 'direction' in input ? input.direction : SHOULDER_TURNS[input.button];
      if (action) return steer(action);
      if ('button' in input && input.button === 'cancel') return false;
      leave();
      return true;
    },
  });
  useLayoutEffect(() => {
    if (leg) return;
    audio.play('won');
    const timer = setTimeout(leave, APPLAUSE_MS);
    return () => clearTimeout(timer);
  }, [leg]);

  const hand = <img key={`${done} ${misses}`} class="hand" src={picture('hand')} alt="" />;
  return (
    <main class={appearance.value.theme === 'garden' ? 'lesson garden' : 'lesson'}>
      <header>
        <div class="hud-back">
          <BackButton />
        </div>
        <h1 ref={heading} tabIndex={-1} class="unseen">
          {t('lesson.title')}
        </h1>
        <div class="lesson-progress" aria-hidden="true">
          {LEGS.map(({ apple }, index) => (
            <span key={String(apple)}>{index < done && <img src={picture('apple-alone')} alt="" />}</span>
          ))}
        </div>
        <button type="button" class="button round primary" aria-label={t('lesson.skip')} onClick={leave}>
          <Icon path={SKIP} />
        </button>
      </header>
      <p class="unseen" role="status">
        {leg
          ? t(`lesson.${how}`, { way: how === 'button' ? leg.turn.slice('turn-'.length) : leg.way })
          : t('lesson.done')}
      </p>
      <div class="lesson-field">
        <Lawn done={done} />
        {how === 'swipe' && (
          <div class={`lesson-swipe ${shown}`}>
            <Icon path="M2 12h20M18 8l4 4-4 4" />
            {hand}
          </div>
        )}
        {!leg && <Confetti />}
      </div>
      <div class={`lesson-controls by-${how}`}>
        {(isTouch ? (['turn-left', 'turn-right'] as const) : STRAIGHT_DIRECTIONS).map((action) => (
          <div key={action} class={action === shown ? 'wanted' : ''} style={{ gridArea: action }}>
            <ThumbButton action={action} onPress={steer} />
            {action === shown && hand}
          </div>
        ))}
      </div>
    </main>
  );
}
