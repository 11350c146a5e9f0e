import { unjudgedCode } from '../code/roles/first-uses.js';
import type { GateName, Rule } from '../finding.js';
import { GATES } from './gates.js';

export const policyRules = {
  loosened: {
    id: 'policy/loosened',
    severity: 'error',
    summary: 'The change loosens the policy that judges it.',
    help:
      'Every change is judged on the policy of its base. A loosening, a new waiver included, warns in a pull request ' +
      'that holds no code. Beside code it fails until a person with write access approves the pull request; then it ' +
      'applies at once.',
    evidence: 'git',
  },
  invalid: {
    id: 'policy/invalid',
    severity: 'error',
    summary: 'A file that holds settings cannot be read, or has a key or value that is not allowed.',
    help: 'Merged as it is, the file would stop every later check. Correct the line that the finding names.',
  },
  repaired: {
    id: 'policy/repaired',
    severity: 'notice',
    summary: "The base's policy is broken and the change repairs it.",
    help: 'A broken policy says nothing that can be relied on, so the change that repairs it is judged on the defaults.',
  },
  guardEdited: {
    id: 'policy/guard-edited',
    severity: 'warning',
    summary: "The change edits the gates' workflow, settings that a gate obeys, the charter, or what steers an agent.",
    help:
      'These files decide what agents may do and what gets checked, and no check can defend its own workflow. Have ' +
      'a person read the edit, and give the files a code owner.',
    evidence: 'git',
  },
  unjudgedCode,
  expiredWaiver: {
    id: 'policy/expired-waiver',
    severity: 'warning',
    summary: 'A waiver is past its last day and no longer applies.',
    help: 'Mend what it covered and delete it, or give it a new date.',
  },
  unusedWaiver: {
    id: 'policy/unused-waiver',
    severity: 'warning',
    summary: 'A waiver covers no finding.',
    help:
      'It would hide the next finding in that place, so delete it. Only `--all` can show that a waiver is unused; ' +
      'other runs report one that names no rule or no file.',
  },
} satisfies Record<string, Rule>;

export interface RuleGroup {
  gate: GateName | 'policy';
  rules: Rule[];
}

export async function allRules(): Promise<RuleGroup[]> {
  const groups = GATES.map(async (gate) => ({ gate: gate.name, rules: Object.values((await gate.loadRules()).rules) }));
  return [...(await Promise.all(groups)), { gate: 'policy', rules: Object.values(policyRules) }];
}
