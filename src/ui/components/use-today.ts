import { useEffect, useState } from 'preact/hooks';
import { listen, together } from '../../platform/listen';
import { type DayPlayed, dayOf, msUntilTomorrow } from '../../play/daily';

/** Today, changing at local midnight. A sleeping phone runs no timers, so it also looks on waking. */
export function useToday(): DayPlayed {
  const [today, setToday] = useState(() => dayOf(new Date()));
  useEffect(() => {
    const look = (): void => setToday(dayOf(new Date()));
    const timer = setTimeout(look, msUntilTomorrow(new Date()));
    return together(() => clearTimeout(timer), listen(document, { visibilitychange: look }));
  }, [today]);
  return today;
}
