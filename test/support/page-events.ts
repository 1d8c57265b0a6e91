import { beforeEach, onTestFinished, vi } from 'vitest';
import { openContext } from '../../src/input/contexts';

/** An element that lies inside whatever these selectors name. */
export class FakeElement extends EventTarget {
  constructor(readonly inside = '') {
    super();
  }

  closest(selectors) {
    return selectors.split(', ').some((selector) => this.inside.split(' ').includes(selector)) ? this : null;
  }

  matches(selectors) {
    return this.closest(selectors) !== null;
  }
}

/** Gives each test a fresh window and document to send events to. */
export function useFakePage() {
  beforeEach(() => {
    vi.stubGlobal('window', new EventTarget());
    vi.stubGlobal('document', Object.assign(new EventTarget(), { body: { append() {} } }));
    vi.stubGlobal('Element', FakeElement);
    // This runs after the test's contexts have closed, which needs the page.
    onTestFinished(() => void vi.unstubAllGlobals());
  });
}

/** Opens an input context for the length of the test. */
export function open(context) {
  onTestFinished(openContext(() => context));
}

/** Returns whether the event's default was prevented. */
export function send(target, type, fields = {}) {
  const event = new Event(type, { cancelable: true });
  for (const [name, value] of Object.entries(fields)) Object.defineProperty(event, name, { value });
  return !target.dispatchEvent(event);
}
