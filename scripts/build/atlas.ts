import type { PluginOption } from 'vite';

export function atlas(): PluginOption {
  return [];
}
