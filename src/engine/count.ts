import * as v from 'valibot';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
