import { reasonOf } from '../finding.js';
import { suggest } from '../policy/nearest.js';
import { plain } from '../report/plain.js';
import { BadUsage } from '../suite/request.js';
import { VERSION } from '../version.js';
import { invoke, type Terminal } from './command.js';
import { COMMANDS } from './commands.js';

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
  if (name === '--version' || name === '-v') {
    terminal.out(`${VERSION}\n`);
    return 0;
  }
  if (name === undefined || ['--help', '-h', 'help'].includes(name)) {
    (name ? terminal.out : terminal.err)((await import('./help.js')).overview());
    return name ? 0 : 2;
  }
  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!entry) throw new BadUsage(`There is no command "${name}". ${suggest(name, Object.keys(COMMANDS))}`);
  const { command } = await entry.load();
  if (!rest.includes('--help') && !rest.includes('-h')) return command.run(invoke(command, rest, terminal));
  terminal.out((await import('./help.js')).commandHelp(name, command));
  return 0;
}
