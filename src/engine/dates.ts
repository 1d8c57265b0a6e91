// A date is `YYYY-MM-DD`. Dates are counted as UTC days, which are all equally long whatever the local clocks do.
const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
/** From the year 0 to 1970. */
const EPOCH_DAYS = 719_528;

/** Days since 1970-01-01, or NaN for text that is not a date. The rules may not use `Date`. */
export function dayNumber(date: string): number {
  const [year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(date)?.slice(1).map(Number) ?? [];
  const leapDaysBefore = (limit: number): number =>
    Math.ceil(limit / 4) - Math.ceil(limit / 100) + Math.ceil(limit / 400);
  const firstOf = (each: number): number =>
    year * 365 + leapDaysBefore(each > 2 ? year + 1 : year) + DAYS_BEFORE_MONTH[each - 1] - EPOCH_DAYS;
  return day >= 1 && day <= firstOf(month + 1) - firstOf(month) ? firstOf(month) + day - 1 : Number.NaN;
}
