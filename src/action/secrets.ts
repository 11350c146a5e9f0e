import { basicCredentials } from '../github/job.js';
import { variableOf } from './inputs.js';

const WITHHELD = /^(INPUT_|(GITHUB|GH|GH_ENTERPRISE)_TOKEN$|ACTIONS_(RUNTIME|ID_TOKEN_REQUEST)_TOKEN$)/i;
/** A placeholder such as `x` is no secret, and hiding it would garble the report. */
const SHORTEST_SECRET = 12;

export interface Secrets {
  /** The environment as it was. */
  env: NodeJS.ProcessEnv;
  token: string;
  redact: (text: string) => string;
}

/** Takes the inputs and every credential of the runner out of the environment, so that no child process inherits one. */
export function takeSecrets(): Secrets {
  const env = { ...process.env };
  const token = env[variableOf('github-token')]?.trim() ?? '';
  const spellings = token.length < SHORTEST_SECRET ? [] : [token, basicCredentials(token)];
  const redact = (text: string): string => spellings.reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
  for (const [name, value = ''] of Object.entries(env)) {
    if (WITHHELD.test(name)) delete process.env[name];
    else if (redact(value) !== value) process.env[name] = redact(value);
  }
  return { env, token, redact };
}
