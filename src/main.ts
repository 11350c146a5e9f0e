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
