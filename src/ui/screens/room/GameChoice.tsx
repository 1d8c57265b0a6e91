import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../../engine/game';
import { InputError } from '../../../engine/input-error';
import { type Options, parseOptions } from '../../../engine/options';
import { parseSetup } from '../../../engine/parse-setup';
import { RecordedGame } from '../../../engine/recorded-game';
import { describeLevels, describeOptions, gameText, optionLabel } from '../../../i18n/game-words';
import { t } from '../../../i18n/translate';
import type { Plan } from '../../../net/protocol';
import { PlaySession } from '../../../play/play-session';
import { type Choice, firstChoice, gameOf } from '../../../play/room-choice';
import type { RoomSession } from '../../../play/room-session';
import { cardPicture } from '../../components/pictures';
import { tellIfRefused } from '../../components/refusals';
import { contestantsOf } from '../../game-view/match/contestants';
import type { Choose } from '../play/dialog-props';
import { Modes, Rivals } from '../play/match/Lobby';
import { MapDialog } from '../play/match/MapDialog';
import { LevelPicker } from '../play/options/LevelPicker';
import { ModePicker } from '../play/options/ModePicker';
import { OptionsDialog } from '../play/options/OptionsDialog';

/** The plan comes from another device, so options that this one does not know are left unsaid. */
function describePlan(game: Game, { options, levelName }: Plan): string {
  try {
    const people = game.multiplayer?.seatOptions.people;
    const shown = parseOptions(game.options, { ...options, ...(people && { [people]: undefined }) });
    return [...describeLevels(levelName === null ? [] : [levelName]), ...describeOptions(game, shown)].join(
      ' · ',
    );
  } catch (error) {
    if (error instanceof InputError) return '';
    throw error;
  }
}

function PlanText({ stay }: { stay: RoomSession }): JSX.Element | null {
  void stay.revision.value;
  const plan = stay.room.state?.plan;
  const game = stay.games.find(({ id }) => id === plan?.game);
  if (!plan || !game) return null;
  return (
    <div class="plan" aria-live="polite">
      {!stay.host && <img src={cardPicture(game.id)} alt="" width={320} height={200} />}
      <p class="breakable">
        <b>{plan.daily ? t('game.optionValue', { option: t('home.daily'), value: game.name }) : game.name}</b>{' '}
        <small class="muted">{describePlan(game, plan)}</small>
      </p>
      {!game.multiplayer && <p class="muted small-print">{t('room.raceText')}</p>}
    </div>
  );
}

/** For a guest: what the host has chosen. */
export function GamePlan({ stay }: { stay: RoomSession }): JSX.Element {
  return (
    <section class="card stack">
      <h2>{t('room.game')}</h2>
      <PlanText stay={stay} />
    </section>
  );
}

const DIALOGS = { map: MapDialog, modes: ModePicker, levels: LevelPicker, options: OptionsDialog };

/** The game's own forms, over a game that is never played. */
function Setup({ stay }: { stay: RoomSession }): JSX.Element {
  void stay.revision.value;
  const { choice, preview: setup } = stay;
  const game = gameOf(stay.games, choice.game);
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const session = useMemo(
    () => new PlaySession(new RecordedGame(game, setup), { ...choice, kind: 'room' }),
    [JSON.stringify(setup), choice],
  );
  const choose: Choose = async (launch) => {
    const { options, level, seed, layouts } = parseSetup(game, { ...launch, seed: launch.seed ?? 0 });
    stay.choose({ ...choice, options, level, layouts, seed: launch.seed === undefined ? undefined : seed });
    return true;
  };
  const change = (changed: Options): void =>
    void tellIfRefused(() => stay.choose({ ...choice, options: { ...setup.options, ...changed } }));
  const button = (name: keyof typeof DIALOGS, label: string): JSX.Element => (
    <button type="button" class="button" onClick={() => setOpen(name)}>
      {label}
    </button>
  );
  const { run } = session;
  const looks = stay.room.state?.members.flatMap(({ people }) => people.map(({ look }) => look)) ?? [];
  const seated = Array.from({ length: run.people }, (_, profile) => ({ profile, look: looks[profile] }));
  const Dialog = open && DIALOGS[open];
  return (
    <>
      {game.multiplayer && <Modes game={game} options={setup.options} onChange={change} />}
      {game.multiplayer && (
        <Rivals
          game={game}
          options={setup.options}
          faces={contestantsOf(run.seats, seated).slice(run.people)}
          onChange={change}
        />
      )}
      <div class="row fill">
        {game.multiplayer && button('map', optionLabel(game, game.multiplayer.seatOptions.map))}
        {game.shapeOptions && button('modes', t('play.modes'))}
        {game.levels && button('levels', gameText(game, 'levels'))}
        {button('options', t('play.options'))}
      </div>
      {Dialog && (
        <Dialog
          session={session}
          turned={false}
          choose={choose}
          onOpen={() => {}}
          onClose={() => setOpen(null)}
        />
      )}
    </>
  );
}

/** For the host: the game, and how it is set up. */
export function GameChoice({ stay }: { stay: RoomSession }): JSX.Element {
  void stay.revision.value;
  const { choice, games } = stay;
  const card = (id: string, name: string, isChosen: boolean, next: Choice): JSX.Element => (
    <button
      key={id}
      type="button"
      class="button"
      aria-pressed={isChosen}
      onClick={() => isChosen || stay.choose(next)}
    >
      <img src={cardPicture(id)} alt="" width={320} height={200} />
      {name}
    </button>
  );
  return (
    <section class="card stack">
      <h2>{t('room.game')}</h2>
      <div class="game-choice">
        {games.map((game) =>
          card(game.id, game.name, !choice.isDaily && game.id === choice.game, firstChoice(game)),
        )}
        {card('daily', t('home.daily'), choice.isDaily, { ...choice, isDaily: true })}
      </div>
      <PlanText stay={stay} />
      {!choice.isDaily && <Setup key={choice.game} stay={stay} />}
    </section>
  );
}
