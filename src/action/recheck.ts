import { reasonOf } from '../finding.js';
import { readJob } from '../github/job.js';
import { recheck } from '../github/recheck.js';
import { variableOf } from './inputs.js';
import { annotate, log } from './runner.js';
import { takeSecrets } from './secrets.js';

/** It is no check, so it never fails: a red mark here would only confuse. */
export async function runRecheck(): Promise<number> {
  const { env, token, redact } = takeSecrets();
  const warn = (text: string): void => annotate({ severity: 'warning', title: 'Gatehouse', text: [redact(text)] });
  try {
    const job = readJob(env, token, warn);
    const workflow = env[variableOf('workflow')]?.trim().replace(/^.*\//, '') || 'gatehouse.yml';
    log(job.underAct ? 'Nothing is started under act.' : await recheck(job, workflow));
  } catch (error) {
    warn(reasonOf(error));
  }
  return 0;
}
