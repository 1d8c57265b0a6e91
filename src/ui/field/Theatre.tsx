import type { ComponentChildren, JSX, Ref } from 'preact';
import type { Game } from '../../engine/game';
import { appearance } from '../common/appearance';
import { useScreenTitle } from '../common/Page';
import { useStore } from '../common/store';
import './theatre.css';

interface TheatreProps {
  readonly game: Game;
  readonly title: string;
  readonly surface?: Ref<HTMLElement>;
  readonly children: ComponentChildren;
}

/** The full-screen frame round a field, in the colour of the game's place. */
export function Theatre({ game, title, surface, children }: TheatreProps): JSX.Element {
  const heading = useScreenTitle(title);
  const { theme, night } = useStore(appearance);
  const background = theme === 'garden' ? game.look.surround[night ? 'night' : 'day'] : 'var(--paper)';
  return (
    <main ref={surface} class="theatre" style={{ background }}>
      <h1 ref={heading} class="unseen" tabIndex={-1}>
        {title}
      </h1>
      {children}
    </main>
  );
}
