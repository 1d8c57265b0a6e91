import type { JSX } from 'preact';

export function HomeScreen(): JSX.Element {
  return <h1>Snake Garden</h1>;
}
