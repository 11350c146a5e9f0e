import { GATES } from '../suite/gates.js';
import { columns } from './columns.js';
import type { Command } from './command.js';
import { COMMANDS } from './commands.js';

const GATE_LIST = `Gates:\n${columns(GATES.map(({ name, summary }) => [name, summary]))}`;
const EXIT_CODES = 'Exit codes: 0 no gate failed, 1 a gate failed, 2 bad usage or a gate could not check.';

export function overview(): string {
  return paragraphs(
    'Gatehouse decides whether a pull request may merge.',
    'Usage: gatehouse COMMAND [options]\n       gatehouse COMMAND --help\n       gatehouse --version',
    `Commands:\n${columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]))}`,
    GATE_LIST,
    EXIT_CODES,
  );
}

export function commandHelp(name: string, { words, options }: Command): string {
  const flags = options.map((option): [string, string] => [
    `--${option.name} ${option.value ?? ''}`,
    option.description,
  ]);
  return paragraphs(
    `${COMMANDS[name]?.summary}.`,
    `Usage: gatehouse ${[name, words, '[options]'].filter(Boolean).join(' ')}`,
    `Options:\n${columns([['-C DIR', 'Run as if started in DIR'], ...flags])}`,
    ...(words.includes('GATE') ? [GATE_LIST, EXIT_CODES] : []),
  );
}

function paragraphs(...parts: string[]): string {
  return `${parts.join('\n\n')}\n`;
}
