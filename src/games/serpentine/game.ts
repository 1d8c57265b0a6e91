export { game } from '../classic/game';
