/** What we know of a test runner. */
interface Profile {
  /** The word of a command that starts it. */
  word: RegExp;
  /** Makes it run once, up to the first failure. */
  once: string;
  /** For a runner that is a package, and that `workers/` can drive: the command to use where no script names it. */
  usualCommand?: string;
  /** Flags that our worker decides itself: those that may take a number or a truth value, and those that take any value. */
  switches?: RegExp;
  settings?: RegExp;
}

const LIKE_JEST = {
  switches:
    /^(run|watch|-[iuo]|--(watch\w*|run|ui|ci|bail|runInBand|(collectC|c)overage|typecheck|silent|verbose|randomize|onlyChanged|update(Snapshot)?))(=|$)/,
  settings: /^(-w|--(maxWorkers|reporters?|outputFile[\w.]*|shard))(=|$)/,
};

const PROFILES = {
  vitest: { word: /(^|[/\\])vitest(\.mjs)?$/, once: ' --run --bail=1', usualCommand: 'vitest run', ...LIKE_JEST },
  jest: { word: /(^|[/\\])jest(\.js)?$/, once: ' --ci --bail', usualCommand: 'jest', ...LIKE_JEST },
  mocha: { word: /(^|[/\\])_?mocha(\.js)?$/, once: ' --bail', usualCommand: 'mocha', switches: /^(-w|--watch)$/ },
  'node:test': { word: /^--test$/, once: '' },
};

/** A `command` is any other program that runs tests. */
export type Runner = keyof typeof PROFILES | 'command';

export const RUNNERS = new Map(Object.entries(PROFILES) as [Runner, Profile][]);

export function hasWorker(runner: Runner | undefined): boolean {
  return runner !== undefined && RUNNERS.get(runner)?.usualCommand !== undefined;
}

/** A runner's arguments, less the flags that our worker decides and their values. */
export function workerArguments(runner: Runner, words: string[]): string[] {
  const { switches, settings } = RUNNERS.get(runner) ?? {};
  const kept: string[] = [];
  let isValue: ((word: string) => boolean) | undefined;
  let isList = false;
  for (const word of words) {
    if (!word.startsWith('-') && (isList || isValue?.(word))) {
      isValue = undefined;
      continue;
    }
    // jest's --reporters takes every word up to the next flag.
    isList = word === '--reporters';
    isValue = undefined;
    if (settings?.test(word)) isValue = () => !word.includes('=');
    else if (switches?.test(word)) isValue = (next) => /^(\d+|true|false)$/.test(next);
    else kept.push(word);
  }
  return kept;
}
