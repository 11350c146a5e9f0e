import picomatch from 'picomatch/posix.js';
import { RUNNERS, type Runner } from './runners.js';

export type Scripts = Record<string, unknown>;

const CALL =
  /^(?:(?:npm|pnpm|yarn|bun) (?:run(?:-script)? )?|node --run )(?:-s |--silent )?([\w:.-]+)(?: --(?= ))?( .*)?$/;
const CALL_OF_SEVERAL = /^(?:npx )?(?:run-[sp]|npm-run-all2?) /;
/** These would judge our instrumented sources, and not their behaviour. */
const CHECK = /^(npx )?(eslint|prettier|biome|oxlint|xo|standard|tsd|attw|knip|echo|exit|[\w-]*tsc .*--noEmit)\b/;
const CHECKING_SCRIPT = /^((check|test)[:_-])?(lint|format|prettier|style|type-?check|types)($|[:_-])/;
const INSTALL = /^(npm|pnpm|yarn) (ci|i|install)\b/;
const MAX_DEPTH = 4;

/** The commands that `npm test` comes to, less checks and installs. */
export function testSteps(scripts: Scripts): string[] {
  const seen = new Set<string>();
  /** `more` is passed on to the script. */
  const stepsOf = (name: string, more: string, depth: number): string[] => {
    if (!Object.hasOwn(scripts, name) || depth > MAX_DEPTH || seen.has(name + more)) return [];
    seen.add(name + more);
    const called = (other: string, rest = ''): string[] => asCalled(other, stepsOf(other, rest, depth + 1));
    const inlined = (step: string): string[] => {
      const calls = callsIn(scripts, step);
      if (calls.length) return calls.flatMap(([other, rest]) => called(other, rest));
      return step && !CHECK.test(step) && !INSTALL.test(step) ? [step] : [];
    };
    return [...called(`pre${name}`), ...`${scripts[name]}${more}`.split('&&').flatMap((step) => inlined(step.trim()))];
  };
  return stepsOf('test', '', 0);
}

/** What the steps of a script are to the one that calls it. */
function asCalled(name: string, steps: string[]): string[] {
  if (steps.some(runnerIn)) return steps;
  if (CHECKING_SCRIPT.test(name)) return [];
  // A script has a shell of its own.
  return steps.some(isShellStep) ? [`(${steps.join(' && ')})`] : steps;
}

function callsIn(scripts: Scripts, step: string): [name: string, rest: string][] {
  if (CALL_OF_SEVERAL.test(step)) {
    const patterns = wordsIn(step.replace(CALL_OF_SEVERAL, '')).filter((word) => /^[\w:.*][\w:.*-]*$/.test(word));
    const asPath = (name: string): string => name.replaceAll(':', '/');
    const matching = (pattern: string): string[] =>
      Object.keys(scripts).filter((name) => picomatch.isMatch(asPath(name), asPath(pattern)));
    return patterns.flatMap(matching).map((name) => [name, '']);
  }
  const [, name = '', rest = ''] = CALL.exec(step) ?? [];
  return Object.hasOwn(scripts, name) ? [[name, rest]] : [];
}

/** The runner that a step starts, and the place of its word. */
export function runnerIn(step: string): { runner: Runner; at: number } | undefined {
  const words = wordsIn(step);
  const places = [...RUNNERS].map(([runner, { word }]) => ({ runner, at: words.findIndex((each) => word.test(each)) }));
  return places.find(({ at }) => at >= 0);
}

/** It acts on the steps after it. */
export function isShellStep(step: string): boolean {
  return /^(export|cd|set|source|\.) /.test(step);
}

export function wordsIn(step: string): string[] {
  return (step.match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? []).map((word) => word.replace(/["']/g, ''));
}
