import { Script } from 'node:vm';
import { CannotCheck } from '../../finding.js';

/** On a busy machine, how much longer the next try may take. */
const PATIENCE = 4;

/** Only a script's timeout can stop a regular expression that backtracks without end. `search` may run again. */
export function withinTime<T>(what: string, seconds: number, search: () => T): T {
  for (let timeout = seconds * 1000; ; timeout *= PATIENCE) {
    const start = process.cpuUsage();
    try {
      return new Script('search()').runInNewContext({ search }, { timeout });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    }
    // The timeout counts the time that other processes took too.
    if (process.cpuUsage(start).user / 1e6 < seconds / 2) continue;
    throw new CannotCheck(
      `${what} did not finish in ${seconds} seconds. Rewrite it without a repetition inside a repetition, such as (a+)+.`,
    );
  }
}
