import type { Look } from '../../engine/look';

export const look: Look = { creature: 'snake', surround: { day: '#dcebc0', night: '#16261f' } };
