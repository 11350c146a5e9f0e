import { reasonOf } from '../finding.js';
import { suggest } from '../policy/nearest.js';
import { plain } from '../report/plain.js';
import { BadUsage } from '../suite/request.js';
import { VERSION } from '../version.js';
import { invoke, type Terminal } from './command.js';
import { COMMANDS } from './commands.js';

const HELP_FLAGS = ['--help', '-h'];

/** Resolves to the exit code. */
export async function runCli(args: string[], terminal: Terminal): Promise<number> {
  try {
    return await dispatch(args, terminal);
  } catch (error) {
    const advice = error instanceof BadUsage ? `${error.message} See gatehouse --help.` : reasonOf(error);
    terminal.err(`gatehouse: ${plain(advice)}\n`);
    return 2;
  }
}

async function dispatch(args: string[], terminal: Terminal): Promise<number> {
  // As with git, `-C DIR` may come before the command.
  const [name, ...rest] = args[0] === '-C' && args.length > 2 ? [...args.slice(2), ...args.slice(0, 2)] : args;
  if (name === undefined) {
    terminal.err((await import('./help.js')).overview());
    return 2;
  }
  if (name === '--version' || name === '-v') return print(terminal, `${VERSION}\n`);
  if (name === 'help' || HELP_FLAGS.includes(name)) return print(terminal, (await import('./help.js')).overview());

  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!entry) throw new BadUsage(`There is no command "${name}". ${suggest(name, Object.keys(COMMANDS))}`);
  const { command } = await entry.load();
  if (!rest.some((word) => HELP_FLAGS.includes(word))) return command.run(invoke(command, rest, terminal));
  return print(terminal, (await import('./help.js')).commandHelp(name, command));
}

function print(terminal: Terminal, text: string): number {
  terminal.out(text);
  return 0;
}
