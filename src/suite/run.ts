import type { Change } from '../change/change.js';
import { openChange } from '../change/open.js';
import { type GateReport, type Report, reasonOf, type Verdict } from '../finding.js';
import type { Gate } from '../gate.js';
import { GATES } from './gates.js';
import { BadUsage, type Request } from './request.js';
import { worstOf } from './verdicts.js';

export const EXIT_CODES: Record<Verdict, number> = { pass: 0, skipped: 0, fail: 1, error: 2 };

/** Never throws, except for bad usage: whatever stops a gate becomes its `error`. */
export async function runSuite(request: Request): Promise<Report> {
  try {
    return await withChange(request, async (change) => {
      const { judge } = await import('./judge.js');
      return reportOf(await judge(change, request), change.scope);
    });
  } catch (error) {
    if (error instanceof BadUsage) throw error;
    return unchecked(request.gates, error);
  }
}

/** Opens the change for `use`, and closes it afterwards. */
export async function withChange<T>(request: Request, use: (change: Change) => Promise<T>): Promise<T> {
  const { directory, options, trustHead, platform } = request;
  const base = options.base as string | undefined;
  const opening = openChange({ directory, base, all: options.all === true, trustHead, platform });
  // Our code loads while git works.
  const [change] = await Promise.all([opening, import('./judge.js'), ...request.gates.map((gate) => gate.load())]);
  try {
    return await use(change);
  } finally {
    await change.close();
  }
}

/** The report of a run that could not start. */
export function unchecked(gates: readonly Gate[], error: unknown): Report {
  const reason = reasonOf(error);
  return reportOf(
    (gates.length ? gates : GATES).map(({ name, emptyDetails }) => ({
      gate: name,
      verdict: 'error',
      reason,
      findings: [],
      details: emptyDetails,
    })),
  );
}

function reportOf(gates: GateReport[], scope?: string): Report {
  return { schema: 1, verdict: worstOf(gates.map(({ verdict }) => verdict)), scope: scope || undefined, gates };
}
