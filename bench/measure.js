import { spawnSync } from 'node:child_process';

/**
 * A contender is { name, command, cwd?, env?, ours?, baseline?, before?(), verify?({ status, stdout, stderr }) }.
 * Contenders take turns, so that a slow spell of the machine falls on all alike. Needs GNU time, for peak memory.
 */
export function measure(contenders, runs) {
  // A short command gets a first run that warms the file cache and is not counted.
  if (runs > 3) contenders.forEach(once);
  const rounds = Array.from({ length: runs }, () => contenders.map(once));
  return contenders.map((contender, index) => ({
    ...contender,
    milliseconds: median(rounds.map((round) => round[index].milliseconds)),
    megabytes: Math.max(...rounds.map((round) => round[index].megabytes)),
  }));
}

function once({ name, command, cwd, env, before, verify }) {
  before?.();
  const options = { cwd, env: { ...process.env, ...env }, encoding: 'utf8', maxBuffer: 2 ** 30 };
  const start = performance.now();
  const result = spawnSync('time', ['-f', 'peak %M', ...command], options);
  const milliseconds = performance.now() - start;
  if (result.error) throw new Error(`Could not run GNU time: ${result.error.message}`);
  // A quick wrong answer is no result.
  if (verify ? verify(result) === false : result.status !== 0) {
    throw new Error(`${name} gave an unexpected result:\n${result.stdout.slice(-3000)}\n${result.stderr.slice(-3000)}`);
  }
  return { milliseconds, megabytes: Number(/peak (\d+)\n$/.exec(result.stderr)[1]) / 1024 };
}

function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}
