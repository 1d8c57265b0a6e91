import type { JSX } from 'preact';
import { hash } from '../../engine/hash';
import type { Player } from '../../formats/player';
import { look } from '../../games/classic/look';
import { usePortraits } from '../game-view/use-portraits';
import { appearance } from './appearance';
import './avatar.css';

const LAWN_HUE = 78;

/** Somebody's snake in its outfit. Their id colours the sky behind it, which tells two of a name apart. */
export function Avatar({ player }: { player: Pick<Player, 'outfit'> & { id?: string } }): JSX.Element {
  const picture = usePortraits()?.bust(player.outfit, look, appearance.value);
  return (
    <span class="avatar" style={{ '--hue': player.id ? hash(player.id) % 360 : LAWN_HUE }}>
      {picture && <img src={picture} alt="" draggable={false} />}
    </span>
  );
}
