import type { ComponentType, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { excerpt, InputError } from '../engine/input-error';
import { GAMES } from '../games';
import { isUndo } from '../input/key-events';
import { loadAtlas } from '../render/load-atlas';
import { Questions } from './components/ask';
import { Notices, undoNotice } from './components/notices';
import { useInputContext } from './components/use-input-context';
import { useLoaded } from './components/use-loaded';
import { ErrorScreen, failure } from './ErrorScreen';
import { loadStage } from './game-view/shared-stage';
import { currentRoute, type Route, type ScreenProps } from './routes';
import { HomeScreen } from './screens/home/HomeScreen';

interface ScreenModule {
  readonly default: ComponentType<ScreenProps>;
  /** A screen with a game on it shows notices itself, where they cover nothing. */
  readonly placesNotices?: boolean;
}

const SCREENS = import.meta.glob<ScreenModule>('./screens/*/screen.tsx');
const ADDRESSES = ['#/', '#/play/<game>', '#/daily', '#/scores', '#/settings', '#/editor', '#/about'];

async function loadScreen({ screen: name }: Route): Promise<ScreenModule> {
  if (name === 'home') return { default: HomeScreen };
  const load = SCREENS[`./screens/${name}/screen.tsx`];
  if (!load) throw new InputError('app.unknownScreen', { name: excerpt(name), addresses: { or: ADDRESSES } });
  return load();
}

/** Asks at once for all that an address needs, which its screen would ask for in turn. The screen reports failures. */
export function preload(route: Route): Promise<unknown> {
  const game = route.screen === 'play' && GAMES.find(({ id }) => id === route.path[0]);
  return Promise.allSettled([loadScreen(route), ...(game ? [game.load(), loadStage(), loadAtlas()] : [])]);
}

function Screen({ route }: ScreenProps): JSX.Element | null {
  const screen = useLoaded(() => {
    void preload(route);
    return loadScreen(route);
  }, []);
  if (!screen) return null;
  return (
    <>
      <screen.default route={route} />
      {!screen.placesNotices && <Notices floating />}
    </>
  );
}

function Guarded({ route }: ScreenProps): JSX.Element {
  const [thrown] = useErrorBoundary();
  const failed = failure.value;
  const error = thrown ?? (failed?.visit === route.visit ? failed.error : undefined);
  return error ? <ErrorScreen error={error} /> : <Screen route={route} />;
}

export function App(): JSX.Element {
  const route = currentRoute.value;
  useInputContext({ shortcut: (_key, event) => isUndo(event) && undoNotice() });
  return (
    <>
      <Guarded key={route.visit} route={route} />
      <Questions key={`questions-${route.visit}`} />
    </>
  );
}
