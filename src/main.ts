// The bundle's one entry. Each file that `scripts/bundle.js` writes beside it calls one of these.

export async function cli(): Promise<void> {
  const { runCli } = await import('./cli/main.js');
  const { stdout, stderr, env } = process;
  // Should the process end early, it must not look like a pass.
  process.exitCode = 2;
  // A reader such as `head` may close the pipe; the exit code still tells the verdict.
  stdout.on('error', () => {});
  process.exitCode = await runCli(process.argv.slice(2), {
    cwd: process.cwd(),
    colour: env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : stdout.isTTY === true && stdout.hasColors(),
    out: (text) => stdout.write(text),
    err: (text) => stderr.write(text),
  });
}

/** One gate's action, or with no name the root action. */
export function action(gate?: string): Promise<void> {
  return step(async () => (await import('./action/main.js')).runAction(gate));
}

export function recheck(): Promise<void> {
  return step(async () => (await import('./action/recheck.js')).runRecheck());
}

async function step(run: () => Promise<number>): Promise<void> {
  process.exitCode = 2;
  // The root action runs on the job's own Node.
  if (Number.parseInt(process.versions.node, 10) >= 20) process.exitCode = await run();
  else process.stdout.write(`::error::Gatehouse needs Node 20 or later, and this job has ${process.version}.\n`);
}
