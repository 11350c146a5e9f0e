export type Runner = 'jest' | 'vitest' | 'mocha' | 'node:test' | 'command';

/** How a project's tests are started. */
export interface Invocation {
  /** Absent for a test script that we know nothing about. */
  runner?: Runner;
  /** Runs every test once, and fails if one does. */
  command: string;
  /** `pretest`, and the steps before the runner. They may build what the tests load. */
  builds: string[];
  /** For our own worker: the runner's arguments and variables. */
  args: string[];
  env: Record<string, string>;
  /** Another program starts the runner, such as one that loads variables. Only the command will do. */
  isWrapped?: boolean;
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
const NO_TEST = /^(npx )?(eslint|prettier|biome|oxlint|xo|standard|tsd|attw|knip|echo|exit|[\w-]*tsc .*--noEmit)\b/;
const CHECKING_SCRIPT = /lint|format|prettier|style|type-?check|types$/;
const INSTALL = /^(npm|pnpm|yarn) (ci|i|install)\b/;
const COVERAGE_TOOL = /\b(nyc|c8) (.*? )??(?=(mocha|node)( |$))/;
/** We decide these ourselves. The second kind takes a value. */
const OUR_FLAG =
  /^(run|watch|-[iuo]|--(watch\w*|run|ui|ci|bail|runInBand|(collectC|c)overage|typecheck|silent|verbose|randomize|onlyChanged|update(Snapshot)?))(=|$)/;
const OUR_SETTING = /^(-w|--(maxWorkers|reporters?|outputFile[\w.]*|shard))(=|$)/;
/** What may stand before a runner and leave its work to our worker. */
const PLAIN_PREFIX = /^(\w+=|-|(node|npx|pnpm|yarn|exec|env|cross-env|c8|nyc)$)/;
const MAX_DEPTH = 4;

/** Reads the `test` script of a `package.json`, and the scripts that it calls. Each start of a runner is one invocation. */
export function readTestScript(scripts: Record<string, unknown>): Invocation[] {
  const invocations: Invocation[] = [];
  const builds = buildsOf(stepsOf(scripts.pretest, scripts));
  const steps = stepsOf(scripts.test, scripts);
  for (const [at, step] of steps.entries()) {
    const before = steps.slice(0, at).filter((each) => !invocationOf(each, []));
    const invocation = invocationOf(step, before.filter(isShellStep));
    if (invocation) invocations.push({ ...invocation, builds: [...builds, ...buildsOf(before)] });
  }
  return invocations.length || !steps.length
    ? invocations
    : [{ command: steps.join(' && '), builds, args: [], env: {} }];
}

/** It acts on the steps after it. */
function isShellStep(step: string): boolean {
  return /^(export|cd|set|source|\.) /.test(step);
}

/** Each as a command that can run by itself. */
function buildsOf(steps: string[]): string[] {
  return steps.flatMap((step, at) =>
    isShellStep(step) ? [] : [...steps.slice(0, at).filter(isShellStep), step].join(' && '),
  );
}

/** Nothing for a step that starts no runner that we know. */
function invocationOf(step: string, shellSteps: string[]): Omit<Invocation, 'builds'> | undefined {
  const bare = step.replace(COVERAGE_TOOL, '');
  const words = wordsIn(bare);
  const [runner, name] = RUNNERS.find(([, each]) => words.some((word) => each.test(word))) ?? [];
  if (!runner) return undefined;
  const at = words.findIndex((word) => name?.test(word));
  const prefix = words.slice(0, at);
  const exported = shellSteps.filter((each) => each.startsWith('export '));
  return {
    runner,
    command: [...shellSteps, bare + (ONCE[runner] ?? '')].join(' && '),
    args: argumentsIn(words.slice(at + 1)),
    env: variablesIn([...exported.flatMap(wordsIn), ...prefix]),
    isWrapped: exported.length < shellSteps.length || !prefix.every((word) => PLAIN_PREFIX.test(word)),
  };
}

function wordsIn(step: string): string[] {
  return (step.match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? []).map((word) => word.replace(/["']/g, ''));
}

function stepsOf(script: unknown, scripts: Record<string, unknown>, depth = 0): string[] {
  const steps = String(script ?? '')
    .split('&&')
    .map((step) => step.trim());
  return steps.flatMap((step) => {
    const [, name = '', rest] = OTHER_SCRIPT.exec(step) ?? [];
    if (Object.hasOwn(scripts, name) && CHECKING_SCRIPT.test(name)) return [];
    if (Object.hasOwn(scripts, name) && depth < MAX_DEPTH)
      return stepsOf(`${scripts[name]}${rest}`, scripts, depth + 1);
    return step && !NO_TEST.test(step) && !INSTALL.test(step) ? [step] : [];
  });
}

function argumentsIn(words: string[]): string[] {
  return words.filter((word, index) => {
    if (OUR_FLAG.test(word) || OUR_SETTING.test(word)) return false;
    if (word.startsWith('-')) return true;
    const at = words.findLastIndex((each, place) => place < index && each.startsWith('-'));
    const flag = words[at] ?? '';
    // jest's --reporters takes every word up to the next flag.
    if (flag.includes('=') || at < index - 1) return flag !== '--reporters';
    return !OUR_SETTING.test(flag) && !(OUR_FLAG.test(flag) && /^(\d+|true|false)$/.test(word));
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
