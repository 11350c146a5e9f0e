import { standingApproval } from '../change/approval.js';
import type { Change } from '../change/change.js';
import { isSourceFile } from '../code/roles.js';
import { CannotCheck, type Draft } from '../finding.js';
import { loosenings } from '../policy/loosening.js';
import { MANIFEST } from '../policy/manifest.js';
import { type Problem, readSettings, type Settings, toPolicy } from '../policy/read.js';
import type { Data, Policy } from '../policy/schema.js';
import { policyRules } from './rules.js';

export interface Governing {
  policy: Policy;
  /** What the policy was made from. */
  settings: Settings;
  /** About the change's own edits to the policy. */
  findings: Draft[];
  /** The head's policy file is broken, or an approval could not be read. */
  error?: string;
}

/** The policy that judges a change: the base's, unless a person approved the head's. */
export async function governingPolicy(change: Change, overrides: Data = {}): Promise<Governing> {
  const [trusted, head] = await Promise.all([readSettings(change, change.trusted), readSettings(change, change.head)]);
  const onBase = { policy: toPolicy(trusted.data, overrides), settings: trusted };
  const [broken] = trusted.problems;
  if (broken && head.problems.length) throw new CannotCheck(`The policy is broken. ${listed(head.problems)}`);
  if (broken) {
    const message = `The base's policy is broken (${broken.message}), so this change is judged on the defaults.`;
    const fix = 'Nothing: the repaired policy applies once this is merged.';
    return { ...onBase, findings: [{ rule: policyRules.repaired, file: broken.file, message, fix }] };
  }
  if (head.problems.length) {
    const ours = head.problems.filter(({ file }) => !file.endsWith(MANIFEST));
    const error = ours.length ? `This change breaks the policy. ${listed(ours)}` : undefined;
    return { ...onBase, findings: head.problems.map(invalid), error };
  }
  return judgeLoosening(change, onBase, head, overrides);
}

async function judgeLoosening(
  change: Change,
  onBase: Pick<Governing, 'policy' | 'settings'>,
  head: Settings,
  overrides: Data,
): Promise<Governing> {
  const files = [...onBase.settings.files, ...head.files];
  if (!files.some((file) => change.touches(file))) return { ...onBase, findings: [] };
  const loosened = loosenings(toPolicy(onBase.settings.data), toPolicy(head.data));
  const drafts = (severity: Draft['severity'], outcome: string, fix: string): Draft[] =>
    loosened.map(({ keys, words }) => {
      const place = head.placeOf(keys);
      const edited = change.touches(place.file) ? place : { file: onBase.settings.placeOf(keys).file };
      return { rule: policyRules.loosened, severity, ...edited, message: `Looser policy: ${words}. ${outcome}`, fix };
    });

  if (!loosened.length || !change.everyFile.some(({ path, basePath = path }) => [path, basePath].some(isSourceFile))) {
    return { ...onBase, findings: drafts('warning', 'It applies once this is merged.', 'Have a person confirm it.') };
  }
  const refused = drafts(
    'error',
    'It comes beside code and no person has approved it, so it does not apply.',
    'Undo it, move it to a pull request of its own, or have a person with write access approve this one.',
  );
  try {
    const watched = (path: string): boolean => files.includes(path) || isSourceFile(path);
    const approval = await standingApproval(change, onBase.policy.approve_by_comment, watched);
    if (!approval) return { ...onBase, findings: refused };
    const findings = drafts('warning', `${approval.login} approved it, so it applies.`, 'Nothing.');
    return { policy: toPolicy(head.data, overrides), settings: head, findings };
  } catch (error) {
    if (!(error instanceof CannotCheck)) throw error;
    return { ...onBase, findings: refused, error: error.message };
  }
}

function invalid({ file, line, message }: Problem): Draft {
  return { rule: policyRules.invalid, file, line, message: sentence(message), fix: 'Correct this line.' };
}

function listed(problems: Problem[]): string {
  return problems.map(({ file, line, message }) => `${file}:${line}: ${sentence(message)}`).join(' ');
}

function sentence(message: string): string {
  return /[.?]$/.test(message) ? message : `${message}.`;
}
