import type { PluginOption } from 'vite';

export function sounds(): PluginOption {
  return [];
}
