import type { Look } from '../engine/look';
import type { Appearance, Outfit } from '../storage/appearance';
import { grey } from './colour';
import { BADGE, HAT, playerSkin, type Skin, seatSkin, type Wearer } from './garden/skins';
import { loadAtlas } from './load-atlas';
import { paletteOf } from './palette';
import { SEAT_LOOKS } from './seat-looks';
import { type Atlas, type Design, placeDrawing } from './sheet';

function addressOf(viewBox: string, content: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${content}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Addresses of pictures for the page, made of the field's own drawings. Lengths are in hundredths of a head. */
export class Portraits {
  constructor(private readonly atlas: Atlas) {}

  seat(look: number, wearer: Wearer, appearance: Appearance): string {
    const isPlain = appearance.theme === 'retro' || appearance.theme === 'text';
    const skin = seatSkin(SEAT_LOOKS[look], isPlain && wearer === 'owner' ? 'guest' : wearer, appearance);
    return this.headPicture(skin, appearance.theme === 'mono' ? grey : undefined);
  }

  /** One thing of the wardrobe, on the snake of that look. Without an `id`, what the snake has of its own. */
  garment(kind: keyof Outfit, id: string | undefined, look: Look, usual: Appearance): string {
    if (kind === 'fruit')
      return addressOf('-56 -56 112 112', this.draw({ drawing: id ? `fruit-${id}` : 'apple' }, 0, 0, 100));
    const outfit = { pattern: usual.outfit?.pattern, [kind]: id };
    const appearance = { ...usual, theme: 'garden' as const, colours: {}, outfit };
    const skin = playerSkin({ look, appearance, palette: paletteOf(look, appearance) });
    if (kind === 'hat') return addressOf('-76 -100 152 152', this.head(skin));
    const body = this.draw({ drawing: `body-${skin.pattern}`, colours: skin.colours }, 0, -125, 84, 210);
    return addressOf('-128 -128 180 180', `<g transform="rotate(-45)">${body}${this.head(skin)}</g>`);
  }

  /** A snake in that outfit, rearing up. */
  bust(outfit: Outfit, look: Look, usual: Appearance): string {
    const appearance = { ...usual, theme: 'garden' as const, colours: {}, outfit };
    const skin = playerSkin({ look, appearance, palette: paletteOf(look, appearance) });
    const body = this.draw({ drawing: `body-${skin.pattern}`, colours: skin.colours }, 0, 95, 76, 190);
    return addressOf(skin.hat ? '-92 -106 184 184' : '-76 -68 152 152', body + this.head(skin));
  }

  private headPicture(skin: Skin, recolour: Design['recolour']): string {
    return addressOf(skin.hat ? '-73 -96 146 146' : '-58 -65 116 116', this.head(skin, recolour));
  }

  private draw(design: Omit<Design, 'size'>, x: number, y: number, width: number, height = width): string {
    const frame = { x: x - width / 2, y: y - height / 2, width, height, inset: 0 };
    return placeDrawing(this.atlas[design.drawing ?? ''], design, frame);
  }

  /** It looks down the page, so that its face and its hat are upright. */
  private head(skin: Skin, recolour?: Design['recolour']): string {
    const part = (drawing: string | null | undefined, x = 0, y = 0, size = 100): string =>
      drawing ? this.draw({ drawing, colours: skin.colours, recolour }, x, y, size) : '';
    const turned = (...parts: string[]): string => `<g transform="rotate(180)">${parts.join('')}</g>`;
    return [
      turned(part(`head-${skin.head}-outline`), part(`head-${skin.head}`)),
      ...[-21, 21].map((x) => part('eye', x, -4, 37) + part('pupil', x * 0.94, -2, 19)),
      turned(part(skin.accessory)),
      part(skin.hat, 0, -100 * HAT.behind, 100 * HAT.size),
      part(skin.badge, 0, -100 * BADGE.behind, 100 * BADGE.size),
    ].join('');
  }
}

export async function loadPortraits(): Promise<Portraits> {
  return new Portraits(await loadAtlas());
}
