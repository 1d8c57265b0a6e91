// The only file here that imports the source. When an API changes, change this and leave the tests as they are.
import { parseSetup } from '../../src/engine/parse-setup';
import { Playback, restore } from '../../src/engine/playback';
import { RecordedGame } from '../../src/engine/recorded-game';
import { stateOf } from '../../src/engine/state';
import { unpackLevels } from '../../src/formats/level-link';
import { unpack } from '../../src/formats/link-code';
import { readReplay } from '../../src/formats/replay-file';
import { loadGame } from '../../src/games';
import { named, tableLabel } from '../../src/i18n/game-words';
import { dailyGame } from '../../src/play/daily';
import { launchFromQuery } from '../../src/play/launch';
import { scoreTable } from '../../src/play/score-table';
import { openTab, writeDisk } from '../storage/tabs';

const stateNow = ({ setup, world }) => stateOf(setup, world);
const codeOf = (link) => link.split('/').at(-1);

/** Shows `see` every state of a replay file from step 0, and returns why it does not verify, or null. */
export async function playReplayFile(text, see) {
  const recording = readReplay(text);
  const playback = new Playback(await loadGame(recording.setup.game), recording);
  see(stateNow(playback.run));
  while (!playback.done) {
    playback.step();
    see(stateNow(playback.run));
  }
  return playback.fault();
}

/** Throws unless the recording ends as it claims to. */
export async function lastStateOf(recording) {
  return stateNow(restore(await loadGame(recording.setup.game), recording));
}

export const openLevelLink = (link) => unpackLevels(codeOf(link));
export const openReplayLink = async (link) => readReplay(await unpack(codeOf(link), 2 ** 22));

export async function openGameLink(link) {
  const [path, query] = link.split('?');
  const game = await loadGame(codeOf(path));
  const setup = parseSetup(game, launchFromQuery(new URLSearchParams(query)));
  return { setup, first: stateNow(new RecordedGame(game, setup)) };
}

export async function dailyOn(date) {
  const daily = dailyGame(date);
  const game = await loadGame(daily.game);
  const { options, level: first } = game.twists.find(({ id }) => id === daily.twist);
  const { seed, level, rules } = parseSetup(game, {
    seed: daily.seed,
    rules: daily.rules,
    options,
    level: first,
  });
  return { date, game: game.id, rules, seed, level, options, twist: named(game, 'twist', daily.twist).name };
}

/** The key and English label under the first version of the rules, or null. */
export async function scoreTableOf(id, { options, level, layouts, pack, assist }) {
  const game = await loadGame(id);
  const table = scoreTable(
    game,
    parseSetup(game, { rules: 1, seed: 1, options, level, layouts, pack }),
    assist,
  );
  return table && { key: table.key, label: tableLabel(game, table.key, table.levelNames) };
}

export async function openDatabase(records) {
  await writeDisk(records);
  return storageOf(await openTab());
}

/** Restores it on an empty device. */
export async function openBackup(text) {
  const tab = await openTab();
  await tab.importBackup(tab.readBackup(text));
  return storageOf(tab);
}

function storageOf(tab) {
  return {
    troubles: () => tab.troubles,
    settings: () => tab.settings.value,
    save: tab.loadSave,
    scores: tab.listScores,
    replay: tab.loadReplay,
    bestScores: async () =>
      Object.fromEntries(Object.entries(await tab.bestScores()).map(([game, { score }]) => [game, score])),
    lifetime: tab.lifetimeOf,
    medals: tab.listMedals,
    dailyResults: tab.listDailyResults,
    dailyTargets: () => tab.transact((records) => records.list(tab.DAILY_TARGETS)),
    levelBest: async ({ game, level }) => (await tab.levelBests(game)).get(level),
    levelRun: ({ game, level }) => tab.loadLevelRun(game, level),
    levels: tab.listLevels,
    undelete: tab.restoreDeleted,
    packs: tab.listPacks,
    replacedLevels: tab.replacedLevels,
    presets: tab.listPresets,
  };
}
