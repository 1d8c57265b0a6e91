import { useEffect, useState } from 'preact/hooks';
import { listen, together } from '../../platform/listen';
import { type DayPlayed, dayOf, msUntilTomorrow } from '../../play/daily';

/** A laptop's timers stand still while it sleeps, and it wakes with no event. */
const LOOK_EVERY_MS = 5000;

/** Today, changing at local midnight, or on waking after it. */
export function useToday(): DayPlayed {
  const [today, setToday] = useState(() => dayOf(new Date()));
  useEffect(() => {
    const look = (): void => {
      const now = dayOf(new Date());
      if (now.date !== today.date) setToday(now);
    };
    const timers = [setTimeout(look, msUntilTomorrow(new Date())), setInterval(look, LOOK_EVERY_MS)];
    return together(() => timers.forEach(clearTimeout), listen(document, { visibilitychange: look }));
  }, [today]);
  return today;
}
