import type { JSX } from 'preact';
import type { Game } from '../../../../engine/game';
import { spritePicture } from '../../../components/pictures';
import './pickers.css';

const LAWN = '#b5dd72';
const SKIN = ['#1fa6b0', '#0c5560'];
const CHEQUER = 'M8 0v64M40 0v64M72 0v64M0 8h80M0 40h80';

/** What an option or a preset does, in the game's own drawings. Nothing, if it has no picture. */
export function OptionPicture({ game, name }: { game: Game; name: string }): JSX.Element | null {
  const picture = game.optionPictures?.[name];
  if (!picture) return null;
  const { ground = LAWN, fills, body, head, skin = SKIN, sprites, signs } = picture;
  const [fill, outline] = skin;
  return (
    <svg
      class="option-picture"
      viewBox="0 0 80 64"
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <rect width="80" height="64" fill={ground} />
      <path d={CHEQUER} stroke="#fff" stroke-width="16" opacity=".08" />
      {fills?.map(([path, colour]) => (
        <path key={path} d={path} fill={colour} />
      ))}
      {body && (
        <>
          <path d={body} stroke="#1d3311" stroke-width="12" opacity=".2" transform="translate(1 2)" />
          <path d={body} stroke={outline} stroke-width="12" />
          <path d={body} stroke={fill} stroke-width="9" />
          <path d={body} stroke="#ffe58a" stroke-width="3.4" stroke-dasharray="0 8" />
        </>
      )}
      {head && (
        <g
          transform={`translate(${head[0]} ${head[1]})rotate(${head[2]})`}
          stroke={outline}
          stroke-width="1.5"
        >
          <path d="M10 0h4l2-2m-2 2l2 2" stroke="#d7354a" />
          <path d="M-7 0c0-11 18-9 18 0S-7 11-7 0z" fill={fill} />
          <circle cy="-4.3" r="3.7" fill="#fff" stroke-width="1" />
          <circle cy="4.3" r="3.7" fill="#fff" stroke-width="1" />
          <path d="M1-4.2h0M1 4.2h0" stroke="#17232b" stroke-width="3.6" />
        </g>
      )}
      {sprites?.map(([sprite, x, y, size]) => (
        <image
          key={`${sprite}${x}`}
          href={spritePicture(sprite)}
          x={x - size / 2}
          y={y - size / 2}
          width={size}
          height={size}
        />
      ))}
      {signs && (
        <>
          <path d={signs} stroke="#fffdf4" stroke-width="5" />
          <path d={signs} stroke="#23391f" stroke-width="2.2" />
        </>
      )}
    </svg>
  );
}
