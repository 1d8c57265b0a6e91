import type { ComponentType, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { excerpt, InputError } from '../engine/input-error';
import { isUndo } from '../input/key-events';
import { Questions } from './components/ask';
import { Notices, undoNotice } from './components/notices';
import { useInputContext } from './components/use-input-context';
import { useLoaded } from './components/use-loaded';
import { ErrorScreen, failure } from './ErrorScreen';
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

function Screen({ route }: ScreenProps): JSX.Element | null {
  const screen = useLoaded(() => loadScreen(route), []);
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
