import { duel, timeRivals } from './duels';
import { fillStorage } from './fill-storage';
import { timeHint } from './hints';
import { saveLongGame } from './long-games';
import { Race } from './race';
import { playInRoom, playOffline } from './rooms';
import { timePilotedSteps, timeSteps } from './steps';

const lab = {
  Race,
  duel,
  timeRivals,
  fillStorage,
  saveLongGame,
  timePilotedSteps,
  timeSteps,
  timeHint,
  playInRoom,
  playOffline,
};

declare global {
  interface Window {
    lab: typeof lab;
  }
}

window.lab = lab;
