import { fillStorage } from './fill-storage';
import { Race } from './race';
import { timePilotedSteps, timeSteps } from './steps';

const lab = { Race, fillStorage, timePilotedSteps, timeSteps };

declare global {
  interface Window {
    lab: typeof lab;
  }
}

window.lab = lab;
