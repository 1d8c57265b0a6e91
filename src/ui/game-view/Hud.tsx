import type { ComponentChildren, JSX } from 'preact';
import type { Game } from '../../engine/game';
import { gameText } from '../../i18n/game-words';
import { t } from '../../i18n/translate';
import type { GameLoop } from '../../play/game-loop';
import { settings } from '../../storage/settings';
import { BackButton } from '../components/Page';
import { Basket } from './Basket';
import { FigureIcon, type FigureIconName, foodIconOf } from './FigureIcon';

/** An icon takes the label's place, except for screen readers. */
export type Figure = readonly [label: string, value: string | number, icon?: FigureIconName | JSX.Element];

function Figures({ figures, class: name }: { figures: readonly Figure[]; class: string }): JSX.Element {
  return (
    <dl class={name}>
      {figures.map(([label, value, icon]) => (
        <div key={label} class={icon && 'has-icon'}>
          {icon ? (
            <dt title={label}>
              {typeof icon === 'string' ? <FigureIcon name={icon} /> : icon}
              <span class="unseen">{label}</span>
            </dt>
          ) : (
            <dt>{label}</dt>
          )}
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Meter({ label, share, warns }: { label: string; share: number; warns?: boolean }): JSX.Element {
  return (
    <div class={warns && share <= 0.25 ? 'meter low' : 'meter'}>
      <span>{label}</span>
      <div role="img" aria-label={t('hud.shareLeft', { percent: Math.round(share * 100) })}>
        <div style={{ scale: `${share} 1` }} />
      </div>
    </div>
  );
}

export function statusFieldsOf(
  game: Game,
  picked: readonly string[] | undefined,
): NonNullable<Game['status']> {
  return (game.status ?? []).filter((field) => picked?.includes(field.id) ?? field.default);
}

function statusOf({ run: { game, world } }: GameLoop): Figure[] {
  return statusFieldsOf(game, settings.value.statusFields[game.id]).flatMap((field): Figure[] => {
    const value = field.read(world);
    return value === null ? [] : [[gameText(game, `status.${field.id}`), value]];
  });
}

function figuresOf(loop: GameLoop): Figure[] {
  const { game } = loop.run;
  const { foodLeft, score, level, lives, step, rating } = loop.scene;
  const figures: Figure[] =
    foodLeft === null ? [] : [[gameText(game, 'food'), foodLeft, foodIconOf(game.look)]];
  if (rating)
    figures.push([
      t('hud.steps'),
      rating.par && loop.scene.isTurnBased ? `${step}/${rating.par}` : step,
      'steps',
    ]);
  else figures.push([t('hud.score'), score, 'score']);
  if ((game.levels && !loop.run.setup.puzzleDate) || loop.run.setup.pack)
    figures.push([gameText(game, 'level'), level, 'level']);
  if (loop.hasSpareLives) figures.push([t('hud.lives'), lives ?? '∞', 'lives']);
  return figures;
}

interface HudProps {
  readonly loop: GameLoop;
  /** Figures to add after the game's own. */
  readonly extra?: readonly Figure[];
  /** A few words for the player. */
  readonly message: string;
  /** The button in the far corner. */
  readonly children: ComponentChildren;
}

/** The score line. Each part keeps its size, so the field never moves in play. */
export function Hud({ loop, extra = [], message, children }: HudProps): JSX.Element {
  void loop.update.value;
  const { game, setup } = loop.run;
  const { timer, effects, foodLeft } = loop.scene;
  const basket = !setup.pack && game.basket?.(setup.options);
  const status = statusOf(loop);
  return (
    <>
      <div class="hud-back">
        <BackButton />
      </div>
      {basket && foodLeft !== null ? (
        <Basket count={basket - foodLeft} goal={basket} />
      ) : (
        <Figures class="figures" figures={[...figuresOf(loop), ...extra]} />
      )}
      <div class="hud-corner">{children}</div>
      <div class="ticker">
        <p>{message && <span>{message}</span>}</p>
        <div class="meters">
          {effects.map(({ name, left, total }) => (
            <Meter key={name} label={gameText(game, `effect.${name}`)} share={left / total} />
          ))}
          {game.fullTimer && timer !== null && (
            <Meter label={t('hud.time')} share={timer / game.fullTimer} warns />
          )}
        </div>
      </div>
      {status.length > 0 && <Figures class="status-line" figures={status} />}
    </>
  );
}
