export type Runner = 'jest' | 'vitest' | 'mocha' | 'node:test' | 'command';

/** How a project's tests are started. */
export interface Invocation {
  /** Absent for a test script that we know nothing about. */
  runner?: Runner;
  /** Runs every test once, and fails if one does. */
  command: string;
  /** For our own worker: the runner's arguments and variables. */
  args: string[];
  env: Record<string, string>;
}

const RUNNERS: [Runner, RegExp][] = [
  ['jest', /(^|[/\\])jest(\.js)?$/],
  ['vitest', /(^|[/\\])vitest(\.mjs)?$/],
  ['mocha', /(^|[/\\])_?mocha(\.js)?$/],
  ['node:test', /^--test$/],
];
const ONCE: Partial<Record<Runner, string>> = { jest: ' --ci --bail', vitest: ' --run --bail=1', mocha: ' --bail' };

const OTHER_SCRIPT =
  /^(?:npm|pnpm|yarn|bun|node) (?:run(?:-script)? |--run )?(?:-s |--silent )?([\w:.-]+)(?: --)?(.*)$/;
/** These would judge our instrumented sources, and not their behaviour. */
const NO_TEST = /^(npx )?(eslint|prettier|biome|oxlint|xo|standard|tsd|attw|knip|echo|exit|tsc .*--noEmit)\b/;
const COVERAGE_TOOL = /\b(nyc|c8)( --?[\w-]+(=\S+)?)* (?=mocha|node)/;
/** We decide these ourselves. The second kind takes a value. */
const OUR_FLAG =
  /^(run|watch|-i|--(watch\w*|run|ui|ci|bail|runInBand|(collectC|c)overage[\w.]*|typecheck[\w.]*|silent|verbose|randomize|onlyChanged|updateSnapshot|update)|-[uo])(=|$)/;
const OUR_SETTING =
  /^(-w|--(maxWorkers|reporters?|outputFile[\w.]*|coverage(Reporters|Directory|\.reporter)|shard))(=|$)/;
const MAX_DEPTH = 4;

/** Reads the `test` script of a `package.json`, and the scripts that it calls. */
export function readTestScript(scripts: Record<string, unknown>): Invocation | undefined {
  const steps = stepsOf(String(scripts.test ?? ''), scripts, 0).filter((step) => !NO_TEST.test(step));
  for (const [index, step] of steps.entries()) {
    const words = (step.match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? []).map((word) => word.replace(/["']/g, ''));
    for (const [runner, name] of RUNNERS) {
      const at = words.findIndex((word) => name.test(word));
      if (at < 0) continue;
      // The steps before it may build what the tests load.
      const command = [...steps.slice(0, index), step.replace(COVERAGE_TOOL, '') + (ONCE[runner] ?? '')].join(' && ');
      return { runner, command, args: argumentsIn(words.slice(at + 1)), env: variablesIn(words.slice(0, at)) };
    }
  }
  return steps.length ? { command: steps.join(' && '), args: [], env: {} } : undefined;
}

function stepsOf(script: string, scripts: Record<string, unknown>, depth: number): string[] {
  const steps = script.split('&&').map((step) => step.trim());
  return steps.filter(Boolean).flatMap((step) => {
    const [, name = '', rest] = OTHER_SCRIPT.exec(step) ?? [];
    const isCall = Object.hasOwn(scripts, name) && depth < MAX_DEPTH;
    return isCall ? stepsOf(`${scripts[name]}${rest}`, scripts, depth + 1) : [step];
  });
}

function argumentsIn(words: string[]): string[] {
  return words.filter((word, index) => {
    const before = words[index - 1] ?? '';
    const isValue =
      !before.includes('=') && (OUR_SETTING.test(before) || (OUR_FLAG.test(before) && /^(\d+|true|false)$/.test(word)));
    return !isValue && !OUR_FLAG.test(word) && !OUR_SETTING.test(word);
  });
}

function variablesIn(words: string[]): Record<string, string> {
  const assignments = words.flatMap((word) => {
    const [, name, value = ''] = /^(\w+)=(.*)$/.exec(word) ?? [];
    return name ? [[name, value.replace(/\$\{?(\w+)\}?/g, '')]] : [];
  });
  const env = Object.fromEntries(assignments);
  const nodeFlags = words.filter((word) => /^--(experimental-|conditions=|import=|require=|max-old)/.test(word));
  return nodeFlags.length ? { ...env, NODE_OPTIONS: [env.NODE_OPTIONS ?? '', ...nodeFlags].join(' ').trim() } : env;
}
