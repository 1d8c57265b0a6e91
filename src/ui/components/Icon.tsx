import type { JSX } from 'preact';

export const ICONS = {
  back: 'M15 5l-7 7 7 7',
  close: 'M6 6l12 12M18 6L6 18',
  play: 'M8 5.5v13l11-6.5z',
  trophy: 'M8 4h8v6a4 4 0 01-8 0zM8 6H4.5c0 3 1 5 3.7 5M16 6h3.5c0 3-1 5-3.7 5M12 14v5M8.5 20h7',
  sliders:
    'M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M9 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  pencil: 'M4 20l1-4.5L16 4.5a2.4 2.4 0 013.5 3.5L8.5 19zM14 7l3 3',
  star: 'M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-3-5.3 3 1.1-6L3.4 9.8l6-.8z',
  heart: 'M12 20C0 12 5 1.5 12 7.5 19 1.5 24 12 12 20z',
  hat: 'M3 19h18M7 19V5h10v14M7 14.5h10',
  friends:
    'M9 4.5a3.2 3.2 0 100 6.4 3.2 3.2 0 000-6.4M3 19.5c0-7 12-7 12 0M15.5 4.8a3.2 3.2 0 010 5.9M18 14.6c1.8.8 3 2.4 3 4.9',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
  plus: 'M12 5v14M5 12h14',
  info: 'M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5.5M12 7.6v.1',
  link: 'M10 14a4 4 0 005.7 0l3.2-3.2a4 4 0 00-5.7-5.7L12 6.3M14 10a4 4 0 00-5.7 0l-3.2 3.2a4 4 0 005.7 5.7l1.2-1.2',
  install: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  share: 'M12 15V4M8 7.5L12 3.5l4 4M7 11H5v9h14v-9h-2',
} as const;

/** A line drawing on a 24×24 grid: one of `ICONS` by name, or any other `path`. */
export function Icon(props: { name: keyof typeof ICONS } | { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={'name' in props ? ICONS[props.name] : props.path} />
    </svg>
  );
}
