import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../finding.js';
import type { Option, Options } from '../gate.js';
import { suggest } from '../policy/nearest.js';
import { plain } from '../report/plain.js';
import { BadUsage, type Request } from '../suite/request.js';

export interface Terminal {
  cwd: string;
  colour: boolean;
  out: (text: string) => void;
  err: (text: string) => void;
}

interface Invocation {
  words: string[];
  options: Options;
  terminal: Terminal;
  /** For `runSuite` or `withChange`, with no gate named. */
  request: Request;
}

export interface Command {
  /** What follows the command's name in `--help`. */
  words: string;
  options: Option[];
  /** Resolves to the exit code. */
  run: (invocation: Invocation) => Promise<number>;
}

/** An option's value, which must be one of `allowed`. The first is the default. */
export function choice(name: string, value: Options[string], allowed: string[]): string {
  const chosen = String(value ?? allowed[0]);
  if (!allowed.includes(chosen)) throw new BadUsage(`--${name} must be one of ${allowed.join(', ')}, not "${chosen}".`);
  return chosen;
}

export function invoke(command: Command, args: string[], terminal: Terminal): Invocation {
  const { words, options } = parse(command.options, args);
  if (words.length && !command.words) throw new BadUsage(`Unexpected argument "${words[0]}".`);
  const request: Request = {
    directory: resolve(terminal.cwd, String(options.directory ?? '.')),
    gates: [],
    options,
    trustHead: choice('policy', options.policy, ['base', 'head']) === 'head',
    progress: (line) => terminal.err(`gatehouse: ${plain(line)}\n`),
  };
  return { words, options, terminal, request };
}

function parse(known: Option[], args: string[]): Pick<Invocation, 'words' | 'options'> {
  const specs = known.map(({ name, type }) => [
    name,
    { type: type === 'boolean' ? type : 'string', multiple: type === 'list' },
  ]);
  const config = { ...Object.fromEntries(specs), directory: { type: 'string', short: 'C' } };
  try {
    const { values, positionals } = parseArgs({ args, options: config, allowPositionals: true });
    const options = { ...values } as Options;
    // What is no number stays as typed, for the policy's check to quote.
    const isNumber = ({ name, type }: Option): boolean => type === 'number' && !Number.isNaN(Number(options[name]));
    for (const { name } of known.filter(isNumber)) options[name] = Number(options[name]);
    return { words: positionals, options };
  } catch (error) {
    const unknown = /^Unknown option '(.*?)'/.exec(messageOf(error))?.[1];
    const flags = [...known.map(({ name }) => `--${name}`), '-C'];
    throw new BadUsage(unknown ? `There is no option ${unknown}. ${suggest(unknown, flags)}` : messageOf(error));
  }
}
