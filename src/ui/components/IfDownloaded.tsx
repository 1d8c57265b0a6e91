import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { isLoadError } from '../../platform/load-error';

interface IfDownloadedProps {
  readonly fallback?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** For a part that its screen can do without, should its files be out of reach. Any other error goes on up. */
export function IfDownloaded({ fallback, children }: IfDownloadedProps): JSX.Element {
  const [error] = useErrorBoundary();
  if (error && !isLoadError(error)) throw error;
  return <>{error ? fallback : children}</>;
}
