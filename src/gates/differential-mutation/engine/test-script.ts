import { RUNNERS, type Runner, workerArguments } from './runners.js';
import { isShellStep, runnerIn, type Scripts, testSteps, wordsIn } from './script-steps.js';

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
  env: NodeJS.ProcessEnv;
  /** Another program starts the runner, such as one that loads variables. Only the command will do. */
  isWrapped?: boolean;
}

const COVERAGE_TOOL = /\b(nyc|c8) (.*? )??(?=(mocha|node)( |$))/;
/** What may stand before a runner and leave its work to our worker. */
const PLAIN_PREFIX = /^(\w+=|-|(node|npx|pnpm|yarn|exec|env|cross-env|c8|nyc)$)/;
const OTHER_TESTS = /^(npx )?(ava|tape?|uvu|jasmine)( |$)|^(node|tsx|ts-node) .*\b(test|spec)s?\b/;

/** Reads the `test` script of a `package.json`, and the scripts that it calls. Each start of a runner is one invocation. */
export function readTestScript(scripts: Scripts): Invocation[] {
  const steps = testSteps(scripts).map((step) => step.replace(COVERAGE_TOOL, ''));
  if (!steps.some(runnerIn)) {
    const own = testSteps({ ...scripts, pretest: '' });
    const builds = buildsOf(steps.slice(0, steps.length - own.length));
    return own.length ? [{ command: own.join(' && '), builds, args: [], env: {} }] : [];
  }
  const invocations = steps.flatMap((step, at) => invocationOf(step, steps.slice(0, at)) ?? []);
  // A command is slow, so it gets only the mutants that the others leave.
  return invocations.sort((a, b) => Number(a.runner === 'command') - Number(b.runner === 'command'));
}

/** Nothing for a step that runs no tests. */
function invocationOf(step: string, before: string[]): Invocation | undefined {
  const shellSteps = before.filter(isShellStep);
  const builds = buildsOf(before.filter((each) => !runnerIn(each)));
  const command = [...shellSteps, step].join(' && ');
  const found = runnerIn(step);
  if (!found) return OTHER_TESTS.test(step) ? { runner: 'command', command, builds, args: [], env: {} } : undefined;
  const { runner, at } = found;
  const words = wordsIn(step);
  // Node hands its own flags on to each test file.
  const prefix = words.slice(0, runner === 'node:test' && words.includes('node') ? words.indexOf('node') : at);
  const exported = shellSteps.filter((each) => each.startsWith('export '));
  return {
    runner,
    command: command + RUNNERS.get(runner)?.once,
    builds,
    args: workerArguments(runner, words.slice(at + 1)),
    env: variablesIn([...exported.flatMap(wordsIn), ...prefix]),
    isWrapped: exported.length < shellSteps.length || !prefix.every((word) => PLAIN_PREFIX.test(word)),
  };
}

/** Each as a command that can run by itself. */
function buildsOf(steps: string[]): string[] {
  return steps.flatMap((step, at) =>
    isShellStep(step) ? [] : [...steps.slice(0, at).filter(isShellStep), step].join(' && '),
  );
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
