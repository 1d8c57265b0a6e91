import type { JSX } from 'preact';
import type { GarmentKind } from '../../../engine/garment';
import type { MessageCode } from '../../../engine/message';
import { look } from '../../../games/classic/look';
import { t } from '../../../i18n/translate';
import { appearance } from '../../components/appearance';
import { usePortraits } from '../../game-view/use-portraits';
import './garment.css';

interface Named {
  readonly kind: GarmentKind;
  /** Left out for the game's own. */
  readonly id?: string;
}

export function garmentName({ kind, id = 'none' }: Named): string {
  return t(`wardrobe.${kind}.${id}` as MessageCode);
}

export function GarmentPicture({ kind, id }: Named): JSX.Element {
  const picture = usePortraits()?.garment(kind, id, look, appearance.value);
  return <span class="garment-picture">{picture && <img src={picture} alt="" draggable={false} />}</span>;
}
