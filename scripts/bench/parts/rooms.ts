import type { Totals } from '../lab/rooms.ts';
import type { Rig } from '../rig.ts';
import { median, type Row } from '../table.ts';

const SEEDS = [1, 2, 3];
const LINKS = [
  [0, 0],
  [50, 0],
  [150, 0],
  [300, 0],
  [150, 5],
  [300, 5],
] as const;
const FRAME_MS = 1000 / 60;

type Sum = Exclude<keyof Totals, 'rollbacksMs'>;

const ratio = (matches: readonly Totals[], part: Sum, whole: Sum): number =>
  matches.reduce((sum, match) => sum + match[part], 0) /
  matches.reduce((sum, match) => sum + match[whole], 0);
const stepsOf = (matches: readonly Totals[]): number => ratio(matches, 'turnSteps', 'turns');
const turnOf = (matches: readonly Totals[]): string =>
  `${stepsOf(matches).toFixed(2)} (${ratio(matches, 'turnMs', 'turns').toFixed(0)} ms)`;
const stalledOf = (matches: readonly Totals[]): number => 100 * ratio(matches, 'stalledMs', 'playedMs');

/** Rollback against the same code set to lockstep, on a network in memory. Only the last rows are timed. */
export async function measureRooms(rig: Rig): Promise<Row[]> {
  const page = await rig.openLab();
  const play = (roundTripMs: number, loss: number, isLockstep: boolean): Promise<Totals[]> =>
    page.evaluate(([seeds, ...link]) => seeds.map((seed) => window.lab.playInRoom(seed, ...link)), [
      SEEDS,
      roundTripMs,
      loss,
      isLockstep,
    ] as const);
  const offline = await page.evaluate((seeds) => seeds.map(window.lab.playOffline), SEEDS);
  const rows: Row[] = [
    { measure: 'Offline: steps from a press to its turn', target: '', figure: turnOf(offline) },
  ];
  for (const [roundTripMs, loss] of LINKS) {
    const [rollback, lockstep] = [await play(roundTripMs, loss, false), await play(roundTripMs, loss, true)];
    const link = `${roundTripMs} ms${loss > 0 ? `, ${loss}% loss` : ''}`;
    const kilobytes = Math.max(...rollback.map(({ bytesPerSecond }) => bytesPerSecond)) / 1000;
    rows.push(
      {
        measure: `${link}: steps to one's own turn, rollback / lockstep`,
        target: '≤ offline',
        figure: `${turnOf(rollback)} / ${turnOf(lockstep)}`,
        met: stepsOf(rollback) <= stepsOf(offline),
      },
      {
        measure: `${link}: time stalled, rollback / lockstep`,
        target: roundTripMs <= 150 ? '< 1%' : '',
        figure: `${stalledOf(rollback).toFixed(1)}% / ${stalledOf(lockstep).toFixed(1)}%`,
        met: roundTripMs <= 150 ? stalledOf(rollback) < 1 : undefined,
      },
      {
        measure: `${link}: corrections a minute`,
        target: '',
        figure: (60_000 * ratio(rollback, 'corrections', 'playedMs')).toFixed(0),
      },
      {
        measure: `${link}: KB a second to a peer`,
        target: '< 5',
        figure: kilobytes.toFixed(1),
        met: kilobytes < 5,
      },
    );
  }
  const client = await page.context().newCDPSession(page);
  await client.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const timeRollbacks = async (): Promise<number[]> =>
    (await play(300, 5, false)).flatMap(({ rollbacksMs }) => rollbacksMs);
  const [first, second] = [await timeRollbacks(), await timeRollbacks()];
  const times = first.toSorted((a, b) => a - b);
  const figures = {
    median: median(times),
    '99th percentile': times[Math.round((times.length - 1) * 0.99)],
    slowest: Math.max(...times),
    // Both plays make the same rollbacks, and the garbage collector seldom stops the same one twice.
    'slowest in both of two plays': Math.max(...first.map((ms, index) => Math.min(ms, second[index]))),
  };
  for (const [name, ms] of Object.entries(figures)) {
    const frames = ms / FRAME_MS;
    const measure = `A rollback, slowed 4×, ${name} / a frame`;
    rows.push({ measure, target: '< 1×', figure: `${frames.toFixed(2)}×`, met: frames < 1 });
  }
  return rows;
}
