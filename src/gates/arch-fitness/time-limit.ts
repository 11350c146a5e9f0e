import { Script } from 'node:vm';
import { CannotCheck } from '../../finding.js';

/** Only a script's timeout can stop a regular expression that backtracks without end. */
export function withinTime<T>(what: string, seconds: number, search: () => T): T {
  try {
    return new Script('search()').runInNewContext({ search }, { timeout: seconds * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new CannotCheck(
      `${what} did not finish in ${seconds} seconds. Rewrite it without a repetition inside a repetition, such as (a+)+.`,
    );
  }
}
