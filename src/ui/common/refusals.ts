import { InputError } from '../../engine/input-error';
import { notify } from './notices';

/** Does the work, and tells the player if it was refused. Any other failure is a fault, and is thrown on. */
export async function tellIfRefused(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify(error.message);
  }
}
