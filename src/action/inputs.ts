import { resolve } from 'node:path';
import type { Gate, Option, Options } from '../gate.js';
import { GATES, optionsOf } from '../suite/gates.js';
import { BadUsage, gatesNamed } from '../suite/request.js';

const COMMENT_CHOICES = ['auto', 'always', 'never'];

const GATES_INPUT: Option = {
  name: 'gates',
  type: 'list',
  description: 'The gates to run, set apart by commas, spaces or lines. Unset, the policy chooses',
};

const ACTION_INPUTS: Option[] = [
  { name: 'working-directory', type: 'string', description: 'The project to judge, relative to the workspace' },
  { name: 'comment', type: 'string', description: 'When to comment on the pull request: auto, always or never' },
  {
    name: 'sarif-file',
    type: 'string',
    description: 'Where to write the findings as SARIF, relative to the workspace',
  },
];

/** The inputs of one gate's action or of the root action, less the token. */
export function inputsOf(gate?: Gate): Option[] {
  return [...(gate ? [] : [GATES_INPUT]), ...optionsOf(gate ? [gate] : GATES), ...ACTION_INPUTS];
}

export function variableOf(input: string): string {
  return `INPUT_${input.toUpperCase()}`;
}

export interface Inputs {
  gates: Gate[];
  options: Options;
  workspace: string;
  directory: string;
  comment?: string;
  sarifFile?: string;
}

export function readInputs(env: NodeJS.ProcessEnv, gate: Gate | undefined): Inputs {
  const given = inputsOf(gate).flatMap((option) => {
    const text = env[variableOf(option.name)]?.trim();
    return text ? [[option.name, parsed(option, text)]] : [];
  });
  const {
    gates = [],
    comment,
    'working-directory': folder,
    'sarif-file': sarif,
    ...options
  } = Object.fromEntries(given);
  if (comment && !COMMENT_CHOICES.includes(comment.toLowerCase())) {
    throw new BadUsage(`The input "comment" must be one of ${COMMENT_CHOICES.join(', ')}, not "${comment}".`);
  }
  const workspace = resolve(env.GITHUB_WORKSPACE ?? '');
  const names = (gates as string[]).flatMap((line) => line.toLowerCase().split(/[\s,]+/)).filter(Boolean);
  return {
    gates: gate ? [gate] : gatesNamed(names),
    options,
    workspace,
    directory: resolve(workspace, folder ?? ''),
    comment: comment?.toLowerCase(),
    sarifFile: sarif && resolve(workspace, sarif),
  };
}

function parsed({ name, type }: Option, text: string): Options[string] {
  if (type === 'list') return text.split('\n').flatMap((line) => line.trim() || []);
  if (type === 'string') return text;
  const value = type === 'number' ? Number(text) : { true: true, false: false }[text.toLowerCase()];
  if (typeof value === type && !Number.isNaN(value)) return value;
  throw new BadUsage(`The input "${name}" must be ${type === 'number' ? 'a number' : 'true or false'}, not "${text}".`);
}
