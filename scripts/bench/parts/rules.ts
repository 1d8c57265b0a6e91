import { findGame } from '../../../src/games/index.ts';
import type { Coil } from '../lab/scripts.ts';
import type { Rig } from '../rig.ts';
import { interleave, median, type Row, ratioRow, spreadOf } from '../table.ts';

const ROUNDS = 9;
const STEPS = 300_000;
const CLASSIC_GAMES = 30;
const AIM_MILLIONS = 2;

export async function measureRules(rig: Rig): Promise<Row[]> {
  const page = await rig.openLab();
  const timer = (coil: Coil) => (): Promise<number> =>
    page.evaluate(([coil, steps]) => window.lab.timeSteps(coil, steps), [coil, STEPS] as const);
  const compare = async (measure: string, subject: Coil, baseline: Coil): Promise<Row> => {
    const [_warmUp, ...rounds] = await interleave(ROUNDS + 1, [timer(subject), timer(baseline)]);
    return ratioRow(`A step of ${findGame(subject.game).name}, ${measure}`, rounds, 1.5, 'ns');
  };

  const rows: Row[] = [];
  for (const game of ['classic', 'bug-hunt'] as const) {
    const short = { game, side: 80, length: 10 };
    rows.push(await compare('length 1,400 / 10', { ...short, length: 1400 }, short));
    rows.push(await compare('80×80 / 25×25', short, { ...short, side: 25 }));
  }

  const rates = await page.evaluate(
    ([rounds, games]) => window.lab.timePilotedSteps('classic', rounds, games),
    [ROUNDS, CLASSIC_GAMES],
  );
  const millions = rates.map((rate) => rate / 1e6);
  return [
    ...rows,
    {
      measure: 'Steps of Classic per second',
      target: `≥ ${AIM_MILLIONS} million`,
      figure: `${median(millions).toFixed(1)} million`,
      spread: spreadOf(millions),
      met: median(millions) >= AIM_MILLIONS,
    },
  ];
}
