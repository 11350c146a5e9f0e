// The bundle's one entry. Each file that `scripts/bundle.js` writes beside it calls one of these.

export function cli(): Promise<void> {
  const { stdout, stderr, env } = process;
  // A reader such as `head` may close the pipe; the exit code still tells the verdict.
  stdout.on('error', () => {});
  const terminal = {
    cwd: process.cwd(),
    colour: env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : stdout.isTTY === true && stdout.hasColors(),
    out: (text: string) => stdout.write(text),
    err: (text: string) => stderr.write(text),
  };
  return start(
    async () => (await import('./cli/main.js')).runCli(process.argv.slice(2), terminal),
    (problem) => stderr.write(`${problem}\n`),
  );
}

/** One gate's action, or with no name the root action. */
export function action(gate?: string): Promise<void> {
  return start(async () => (await import('./action/main.js')).runAction(gate), annotate);
}

export function recheck(): Promise<void> {
  return start(async () => (await import('./action/recheck.js')).runRecheck(), annotate);
}

function annotate(problem: string): void {
  process.stdout.write(`::error::${problem}\n`);
}

async function start(run: () => Promise<number>, complain: (problem: string) => void): Promise<void> {
  // Should the process end early, it must not look like a pass.
  process.exitCode = 2;
  // The CLI and the root action run on whatever Node they find. This is the newest function that we need of it.
  if (typeof process.getBuiltinModule === 'function') process.exitCode = await run();
  else complain(`Gatehouse needs Node 20.19 or later, and this is ${process.version}.`);
}
