import { Howler } from 'howler/src/howler.core.js';
import { partLevels } from '../../audio/music/levels';
import { MusicPlayer } from '../../audio/music/player';
import { type Scene, snakeOf } from '../../engine/scene';
import { together } from '../../platform/listen';
import type { GameLoop } from '../../play/game-loop';
import { settings } from '../../storage/settings';

/** The tune comes in once a game is under way. */
const FIRST_STEP = 5;

/** It is kept from game to game, so Play again carries on with the tune. */
let player: MusicPlayer | undefined;

function lengthIn(scene: Scene, seat: number): number {
  const snake = snakeOf(scene, seat);
  return snake ? snake.length + snake.owed : 0;
}

/** Plays the place's music for as long as that game moves. Returns the clean-up. */
export function followWithMusic(loop: GameLoop, seat = 0): () => void {
  const { game, setup } = loop.run;
  const startLength = lengthIn(game.rules.create(setup), seat);
  const follow = (): void => {
    const { muted, volume, musicVolume } = settings.peek();
    const isUnderWay = loop.phase === 'playing' && loop.scene.step >= FIRST_STEP;
    if (!game.tune || muted || volume * musicVolume === 0 || !isUnderWay || !Howler.usingWebAudio) {
      player?.setLevels(null);
      return;
    }
    if (player?.tune !== game.tune) {
      player?.close();
      player = new MusicPlayer(game.tune);
    }
    player.setLevels(partLevels(musicVolume, lengthIn(loop.scene, seat), startLength));
  };
  return together(loop.subscribe(follow), settings.subscribe(follow), () => player?.setLevels(null));
}
