import { delimiter, join, posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { CannotCheck } from '../../../finding.js';
import type { GateContext } from '../../../gate.js';
import { runChild } from '../../../scratch/child.js';
import type { Tree } from '../../../scratch/tree.js';

export interface Outcome {
  passed: boolean;
  timedOut: boolean;
  /** The end of its output. */
  output: string;
}

/** What a shell answers for a program that it cannot find or start. */
const NOT_STARTED = [126, 127, 9009];

/** Of 8,191, with room for the shell's own name. */
const MAX_WINDOWS_COMMAND = 8000;

/** Runs the team's command in the judged folder of a tree. Each `{key}` of `paths` becomes those paths. */
export async function runTests(
  { change, policy }: GateContext,
  tree: Tree,
  template: string,
  paths: Record<string, string[]>,
): Promise<Outcome> {
  if (change.platform.refusesCode) throw new CannotCheck(change.platform.refusesCode);
  const word = (path: string): string => quoted(`./${posix.relative(`/${change.scope}`, `/${path}`)}`);
  // Quotes that the team put around a placeholder would undo ours.
  const command = template.replace(
    /(["']?)\{(files|spec|ir)\}\1/g,
    (whole, _, key) => paths[key]?.map(word).join(' ') ?? whole,
  );
  if (hasQuotedPlaceholder(template))
    throw new CannotCheck(
      `In \`${template}\`, a placeholder stands inside a longer quoted text. Make it a word of its own.`,
    );
  // cmd.exe would exit with 1, which looks like a failing test.
  if (process.platform === 'win32' && command.length > MAX_WINDOWS_COMMAND) {
    throw new CannotCheck(
      `With its files, \`${template}\` is longer than the ${MAX_WINDOWS_COMMAND} characters that the Windows shell takes. Leave {files} out.`,
    );
  }
  const cwd = join(tree.dir, change.scope);
  const { status, timedOut, stdout, stderr } = await runChild(command, [], {
    cwd,
    env: {
      ...tree.env,
      CI: 'true',
      // Python would reuse the bytecode of a file that we replace within the same second.
      PYTHONDONTWRITEBYTECODE: '1',
      // An editable install leads to the checkout, and not to the tree.
      PYTHONPATH: [join(cwd, 'src'), cwd, process.env.PYTHONPATH].filter(Boolean).join(delimiter),
    },
    shell: true,
    timeout: policy.tests.timeout * 1000,
  });
  const output = stripVTControlCharacters(stdout + stderr)
    .replaceAll(tree.dir, '.')
    .trim();
  if (NOT_STARTED.includes(status as number))
    throw new CannotCheck(`\`${template}\` could not be started: ${output.slice(-300)}`);
  return { passed: status === 0, timedOut, output };
}

/** A file's name would be read as shell code there. */
function hasQuotedPlaceholder(template: string): boolean {
  const texts = template.match(/"[^"]*"|'[^']*'/g) ?? [];
  return texts.some((text) => /\{(files|spec|ir)\}/.test(text) && !/^.\{\w+\}.$/.test(text));
}

function quoted(path: string): string {
  if (process.platform !== 'win32') return `'${path.replaceAll("'", "'\\''")}'`;
  if (/["%!]/.test(path)) throw new CannotCheck(`The name ${path} cannot be passed to the Windows shell safely.`);
  return `"${path}"`;
}

/** For a run that had to pass. The output goes to the log, since it differs from run to run. */
export function showFailure({ policy, progress }: GateContext, { timedOut, output }: Outcome): void {
  for (const line of output.split('\n').slice(-30)) progress(`  ${line}`);
  if (timedOut)
    throw new CannotCheck(`The tests did not end within ${policy.tests.timeout} seconds. Raise tests.timeout.`);
}
