import type { ComponentChildren, JSX, Ref } from 'preact';
import type { Game } from '../../engine/game';
import { appearance } from '../components/appearance';
import { useScreenTitle } from '../components/Page';
import { FillsScreen } from './FieldView';
import './game-frame.css';
import './hud.css';

interface GameFrameProps {
  readonly game: Game;
  readonly title: string;
  readonly surface?: Ref<HTMLElement>;
  readonly children: ComponentChildren;
}

/** The full-screen frame round a field, in the colour of the game's place. */
export function GameFrame({ game, title, surface, children }: GameFrameProps): JSX.Element {
  const heading = useScreenTitle(title);
  const { theme, night } = appearance.value;
  const background = theme === 'garden' ? game.look.surround[night ? 'night' : 'day'] : 'var(--paper)';
  return (
    <main
      ref={surface}
      class={theme === 'garden' ? 'game-frame garden' : 'game-frame'}
      style={{ background }}
    >
      <h1 ref={heading} class="unseen" tabIndex={-1}>
        {title}
      </h1>
      <FillsScreen.Provider value={true}>{children}</FillsScreen.Provider>
    </main>
  );
}
