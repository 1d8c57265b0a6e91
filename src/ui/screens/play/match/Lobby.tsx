import type { JSX } from 'preact';
import type { Game, Multiplayer } from '../../../../engine/game';
import type { ChoiceOption, Options } from '../../../../engine/options';
import { choiceLabel, optionLabel } from '../../../../i18n/game-words';
import { t } from '../../../../i18n/translate';
import { keyName } from '../../../../input/key-names';
import { keySetsOf } from '../../../../input/key-sets';
import { hasKeyboard, hasTouch } from '../../../../platform/device';
import { join, type LineUp, PROFILES } from '../../../../play/line-up';
import type { PlaySession } from '../../../../play/play-session';
import { settings } from '../../../../storage/settings';
import { ChoiceField } from '../../../components/form-controls';
import { Icon } from '../../../components/Icon';
import { useMedia } from '../../../components/use-media';
import { type Contestant, namesOf } from '../../../game-view/match/contestants';
import { Face, seatStyle } from '../../../game-view/match/Face';
import { Tool } from '../../../game-view/Panel';
import { controlHint } from '../control-hint';
import { OptionsTool, RulesTool } from '../dialogs';
import type { Live } from '../parts';
import { ReadyBar } from '../ReadyBar';
import { showsButtons } from '../TouchButtons';
import type { MatchState } from './match-state';
import { PLUS } from './Stations';

/** As in `stations.css`, which keeps the room. */
const TWO_MARGINS = '(orientation: landscape) and (min-height: 600px)';
const MAP = { path: 'M3.5 6.5l5.5-2 6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13' };
export const PEOPLE = {
  path: 'M9 4.5a3.2 3.2 0 100 6.4 3.2 3.2 0 000-6.4M3 19.5c0-7 12-7 12 0M16 5a3 3 0 010 5.6M18 14.6c2 .8 3 2.4 3 4.9',
};

interface LobbyProps {
  readonly session: PlaySession;
  readonly match: MatchState;
  /** Opens the choice of map, the line-up, or a person's profile. */
  onEdit(what: 'map' | 'line-up' | number): void;
}

function Keys({ set }: { set: number }): JSX.Element {
  const names = Object.values(keySetsOf(settings.value.keySets)[set]).map(keyName);
  return (
    <span class="key-caps">
      {names.map((name) => (
        <kbd key={name}>{name}</kbd>
      ))}
    </span>
  );
}

/** With only a keyboard, the first seat is empty until somebody presses for it. */
function seatedOf(match: MatchState): LineUp {
  const lineUp = match.lineUp.value;
  return !match.isGiven.value && !hasTouch() && lineUp.length === 1 && !lineUp[0].isTaken ? [] : lineUp;
}

/** A card for each person, and with a keyboard one for each free set of keys. */
function People({ match, onEdit }: Pick<LobbyProps, 'match' | 'onEdit'>): JSX.Element {
  const lineUp = match.lineUp.value;
  const isGiven = match.isGiven.value;
  const seated = seatedOf(match);
  const freeSets = PROFILES.filter((set) => seated.every(({ keys }) => keys !== set));
  const invited = hasKeyboard() && !isGiven ? freeSets.slice(0, PROFILES.length - seated.length) : [];
  const invite = (index: number): void => {
    match.seat(join(lineUp, { kind: 'keys', index }, 'lobby'));
    onEdit(match.lineUp.value.find(({ keys }) => keys === index)?.profile ?? 0);
  };

  const cards = seated.map(({ profile, keys, pad, corner, isTaken }, seat) => {
    const { name, look, wearer } = match.contestants.value[seat];
    const device = pad !== null ? 'pad' : corner !== null && hasTouch() ? 'touch' : 'none';
    const showsKeys = keys !== null && (hasKeyboard() || (isTaken && corner === null));
    return (
      <button
        key={profile}
        type="button"
        class="button person"
        style={{ ...seatStyle(look), order: profile }}
        onClick={() => onEdit(profile)}
      >
        <Face look={look} wearer={wearer} answer={match.answers.value[profile]} />
        <span class="one-name">{name}</span>
        {showsKeys ? (
          <Keys set={keys} />
        ) : (
          <small>{t('match.device', { device, number: (pad ?? 0) + 1 })}</small>
        )}
      </button>
    );
  });
  return (
    <div class="people">
      {cards}
      {invited.map((set) => (
        <button
          key={`keys ${set}`}
          type="button"
          class="button person free"
          style={{ order: set }}
          onClick={() => invite(set)}
        >
          <Icon {...PLUS} />
          <span class="one-name">{t('match.pressToJoin')}</span>
          <Keys set={set} />
        </button>
      ))}
      {isGiven && lineUp.length < PROFILES.length && (
        <button
          type="button"
          class="button person free"
          style={{ order: PROFILES.length }}
          onClick={() => match.toLobby()}
        >
          <Icon {...PLUS} />
          <span class="one-name">{t('match.addPeople')}</span>
        </button>
      )}
    </div>
  );
}

function choicesOf(game: Game, name: string): ChoiceOption['choices'] {
  return (game.options.find((spec) => spec.name === name) as ChoiceOption).choices;
}

interface RivalsProps {
  readonly game: Game;
  readonly options: Options;
  /** The rivals in their seats. */
  readonly faces: readonly Contestant[];
  onChange(changed: Options): void;
}

export function Rivals({ game, options, faces, onChange }: RivalsProps): JSX.Element {
  const { seatOptions, rivalRange } = game.multiplayer as Multiplayer;
  const { rivals, skill } = seatOptions;
  const [min, max] = rivalRange(options);
  const count = Number(options[rivals]);
  const skills = choicesOf(game, skill);
  const nextSkill = skills[(skills.indexOf(options[skill] as string) + 1) % skills.length];
  const skillName = choiceLabel(game, options[skill]);
  return (
    <fieldset class="rivals" aria-label={optionLabel(game, rivals)}>
      <button
        type="button"
        class="button round"
        aria-label={t('match.fewerRivals')}
        disabled={count <= min}
        onClick={() => onChange({ [rivals]: count - 1 })}
      >
        <Icon path="M6 12h12" />
      </button>
      <div class="rival-faces" aria-live="polite">
        <span aria-hidden="true">
          {faces.map(({ look }) => (
            <Face key={look} look={look} wearer="rival" />
          ))}
        </span>
        <small>{t('match.rivals', { count })}</small>
      </div>
      <button
        type="button"
        class="button round"
        aria-label={t('match.moreRivals')}
        disabled={count >= max}
        onClick={() => onChange({ [rivals]: count + 1 })}
      >
        <Icon {...PLUS} />
      </button>
      <button
        type="button"
        class="button skill"
        aria-label={t('game.optionValue', { option: optionLabel(game, skill), value: skillName })}
        disabled={count === 0}
        onClick={() => onChange({ [skill]: nextSkill })}
      >
        <small>{optionLabel(game, skill)}</small> {skillName}
      </button>
    </fieldset>
  );
}

export function Modes({ game, options, onChange }: Omit<RivalsProps, 'faces'>): JSX.Element {
  const { mode } = (game.multiplayer as Multiplayer).seatOptions;
  return (
    <ChoiceField
      bare
      label={optionLabel(game, mode)}
      choices={choicesOf(game, mode).map((value) => ({ value, label: choiceLabel(game, value) }))}
      value={options[mode] as string}
      onChange={(value) => {
        onChange({ [mode]: value });
        // A radio button that kept the focus would take the arrow keys from whoever joins with them.
        if (!document.activeElement?.matches(':focus-visible'))
          (document.activeElement as HTMLElement).blur();
      }}
    />
  );
}

/** What is played, and by whom. */
export function LineUpForm({
  session,
  match,
  onEdit,
  hasPeople = true,
}: LobbyProps & { hasPeople?: boolean }): JSX.Element {
  return (
    <div class="line-up">
      <div class="what">
        <Modes
          game={session.run.game}
          options={session.run.setup.options}
          onChange={(changed) => match.change(changed)}
        />
        <Tool
          label={optionLabel(session.run.game, match.multiplayer.seatOptions.map)}
          icon={MAP}
          onClick={() => onEdit('map')}
        />
      </div>
      {hasPeople && <People match={match} onEdit={onEdit} />}
      <Rivals
        game={session.run.game}
        options={session.run.setup.options}
        faces={match.contestants.value.slice(match.lineUp.value.length)}
        onChange={(changed) => match.change(changed)}
      />
    </div>
  );
}

/** The ready bar of a game for several. The line-up is in it where the field leaves room, and else one tap away. */
export function Lobby({ live, match, onEdit }: Omit<LobbyProps, 'session'> & { live: Live }): JSX.Element {
  const { session, openDialog } = live;
  const { game, setup, people } = session.run;
  const { mode } = match.multiplayer.seatOptions;
  const givenHint = people === 1 ? controlHint(session.loop, settings.value) : t('match.hint.given');
  const hint = match.isGiven.value ? givenHint : hasKeyboard() ? t('match.hint.keys') : '';
  // Buttons on the screen have the corners of both margins.
  const hasMargin = useMedia(TWO_MARGINS) && !showsButtons(settings.value);
  return (
    <>
      <p class="unseen" role="status">
        {t('match.seated', namesOf([...seatedOf(match).keys()], match.contestants.value))}
      </p>
      <ReadyBar
        live={live}
        tags={<span class="chip mode">{choiceLabel(game, setup.options[mode])}</span>}
        extra={<LineUpForm session={session} match={match} onEdit={onEdit} hasPeople={!hasMargin} />}
        extraTool={<Tool label={t('match.lineUp')} icon={PEOPLE} onClick={() => onEdit('line-up')} />}
        hint={hasMargin ? '' : hint}
        contents={`${hasMargin} ${people}`}
        tools={
          <>
            <OptionsTool session={session} onOpen={openDialog} />
            <RulesTool onOpen={openDialog} />
          </>
        }
      />
      {hasMargin && (
        <section class="panel seats" aria-labelledby="seats-title" data-no-tap data-no-swipe>
          <h2 id="seats-title">{t('match.lineUp')}</h2>
          <People match={match} onEdit={onEdit} />
          <p class="muted hint">{hint}</p>
        </section>
      )}
    </>
  );
}
