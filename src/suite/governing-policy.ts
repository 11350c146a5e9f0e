import { isDeepStrictEqual } from 'node:util';
import { standingApproval } from '../change/approval.js';
import type { Change } from '../change/change.js';
import { isSourceFile } from '../code/roles.js';
import { CannotCheck, type Draft, type Severity } from '../finding.js';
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

/** A broken file can have a problem on every line. */
const PROBLEMS_LISTED = 10;

/** The policy that judges a change: the base's, unless a person approved the head's. */
export async function governingPolicy(change: Change, overrides: Data = {}): Promise<Governing> {
  const [base, head] = await Promise.all([readSettings(change, change.trusted), readSettings(change, change.head)]);
  const { isApproved, findings, error } = await judgeEdit(change, base, head);
  const settings = isApproved ? head : base;
  return { policy: toPolicy(settings.data, overrides), settings, findings, error };
}

type Judgement = Pick<Governing, 'findings' | 'error'> & { isApproved?: boolean };

async function judgeEdit(change: Change, base: Settings, head: Settings): Promise<Judgement> {
  const [broken] = base.problems;
  if (broken && head.problems.length) throw new CannotCheck(`The policy is broken. ${listed(head.problems)}`);
  if (broken) {
    const message = `The base's policy is broken (${broken.message}), so this change is judged on the defaults.`;
    const fix = 'Nothing: the repaired policy applies once this is merged.';
    return { findings: [{ rule: policyRules.repaired, file: broken.file, message, fix }] };
  }
  if (head.problems.length) {
    // A DAE manifest is the work under review, so a broken one fails. Broken settings of ours cannot be checked.
    const ours = head.problems.filter(({ file }) => !file.endsWith(MANIFEST));
    const error = ours.length ? `This change breaks the policy. ${listed(ours)}` : undefined;
    return { findings: head.problems.map(invalid), error };
  }
  return isDeepStrictEqual(base.data, head.data) ? { findings: [] } : judgeLoosening(change, base, head);
}

async function judgeLoosening(change: Change, base: Settings, head: Settings): Promise<Judgement> {
  const before = toPolicy(base.data);
  const loosened = loosenings(before, toPolicy(head.data));
  if (!loosened.length) return { findings: [] };
  const drafts = (severity: Severity, outcome: string, fix: string): Draft[] =>
    loosened.map(({ keys, words }) => {
      const place = head.placeOf(keys);
      // A setting that was deleted has no place in the head.
      const edited = change.touches(place.file) ? place : { file: base.placeOf(keys).file };
      return { rule: policyRules.loosened, severity, ...edited, message: `Looser policy: ${words}. ${outcome}`, fix };
    });

  const holdsCode = change.everyFile.some(({ path, basePath = path }) => isSourceFile(path) || isSourceFile(basePath));
  if (!holdsCode)
    return { findings: drafts('warning', 'It applies once this is merged.', 'Have a person confirm it.') };
  const refused = drafts(
    'error',
    'It comes beside code and no person has approved it, so it does not apply.',
    'Undo it, move it to a pull request of its own, or have a person with write access approve this one.',
  );
  const watched = (path: string): boolean =>
    base.files.includes(path) || head.files.includes(path) || isSourceFile(path);
  try {
    const approval = await standingApproval(change, before.approve_by_comment, watched);
    if (!approval) return { findings: refused };
    return {
      isApproved: true,
      findings: drafts('warning', `${approval.login} approved it, so it applies.`, 'Nothing.'),
    };
  } catch (error) {
    if (!(error instanceof CannotCheck)) throw error;
    return { findings: refused, error: error.message };
  }
}

function invalid({ file, line, message }: Problem): Draft {
  return { rule: policyRules.invalid, file, line, message: sentence(message), fix: 'Correct this line.' };
}

function listed(problems: Problem[]): string {
  const first = problems
    .slice(0, PROBLEMS_LISTED)
    .map(({ file, line, message }) => `${file}:${line}: ${sentence(message)}`);
  const more = problems.length - first.length;
  return (more ? [...first, `And ${more} more.`] : first).join(' ');
}

function sentence(message: string): string {
  return /[.?]$/.test(message) ? message : `${message}.`;
}
