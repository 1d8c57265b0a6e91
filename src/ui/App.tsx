import type { ComponentType, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { InputError, oneOf, quote } from '../engine/input-error';
import { Questions } from './common/ask';
import { Notices } from './common/notices';
import { useStore } from './common/store';
import { useLoaded } from './common/use-loaded';
import { ErrorScreen, failure } from './ErrorScreen';
import { HomeScreen } from './home/HomeScreen';
import { currentRoute, type ScreenProps } from './router';

interface ScreenModule {
  readonly default: ComponentType<ScreenProps>;
  /** A screen with a game on it shows notices itself, where they cover nothing. */
  readonly placesNotices?: boolean;
}

const SCREENS = import.meta.glob<ScreenModule>('./*/screen.tsx');
const ADDRESSES = ['#/', '#/play/<game>', '#/daily', '#/scores', '#/settings', '#/editor', '#/about'];

async function loadScreen(name: string): Promise<ScreenModule> {
  if (name === 'home') return { default: HomeScreen };
  const load = SCREENS[`./${name}/screen.tsx`];
  if (!load) throw new InputError(`There is no screen ${quote(name)}. Choose from ${oneOf(ADDRESSES)}.`);
  return load();
}

function Screen({ route }: ScreenProps): JSX.Element | null {
  const screen = useLoaded(() => loadScreen(route.screen), []);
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
  const failed = useStore(failure);
  const error = thrown ?? (failed?.visit === route.visit ? failed.error : undefined);
  return error ? <ErrorScreen error={error} /> : <Screen route={route} />;
}

export function App(): JSX.Element {
  const route = useStore(currentRoute);
  return (
    <>
      <Guarded key={route.visit} route={route} />
      <Questions key={`questions-${route.visit}`} />
    </>
  );
}
