import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../i18n/translate';
import { settings, updateSettings } from '../../storage/settings';
import { Icon } from '../components/Icon';
import './panel.css';

interface PanelProps {
  readonly title: string;
  readonly badge?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The card that stays beside a game that is being watched. */
export function Panel({ title, badge, children }: PanelProps): JSX.Element {
  return (
    <section class="panel viewer-panel" aria-label={title} data-no-tap data-no-swipe>
      <div class="panel-title">
        <h2 class="breakable">{title}</h2>
        {badge}
      </div>
      {children}
    </section>
  );
}

export interface ToolProps {
  readonly label: string;
  readonly icon: Parameters<typeof Icon>[0];
  readonly primary?: boolean;
  /** It keeps the focus, but pressing it does nothing just now. */
  readonly isWaiting?: boolean;
  /** Where room is short, it is the last to lose its name. */
  readonly needsName?: boolean;
  onClick(): void;
}

/** A button with a picture and a name. */
export function Tool({ label, icon, primary, isWaiting, needsName, onClick }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? 'button tool primary' : needsName ? 'button tool needs-name' : 'button tool'}
      aria-disabled={isWaiting}
      onClick={onClick}
    >
      <Icon {...icon} />
      <span>{label}</span>
    </button>
  );
}

export const PAUSE = { path: 'M8.5 5.5v13M15.5 5.5v13' };
export const RESTART = { path: 'M5 12a7 7 0 107-7H8M10.5 2L7.5 5l3 3' };
export const GHOST = { path: 'M5 20V11a7 7 0 0114 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 10.5v.1M14.5 10.5v.1' };
export const WATCH = {
  path: 'M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
};

export function MuteTool(): JSX.Element {
  const { muted } = settings.value;
  const path = `M3 9.5h3.5L11 5.5v13l-4.5-4H3z${muted ? 'M15.5 9.5l5 5M20.5 9.5l-5 5' : 'M15 9a4 4 0 010 6M18 6.5a8 8 0 010 11'}`;
  return (
    <Tool
      label={t(muted ? 'play.unmute' : 'play.mute')}
      icon={{ path }}
      onClick={() => updateSettings({ muted: !muted })}
    />
  );
}
