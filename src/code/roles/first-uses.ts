import type { Change } from '../../change/change.js';
import type { ChangedFile } from '../../change/diff.js';
import { folderOf } from '../../change/paths.js';
import { groupBy, remembered } from '../../collections.js';
import { type Draft, plural, type Rule } from '../../finding.js';
import type { Policy } from '../../policy/schema.js';
import { textOrEmpty } from '../unreadable.js';
import { hasHeader, isDeclared, isMarked, isMostlyGenerated } from './marks.js';
import { conventionalRole, foreignSignOf } from './paths.js';

export const unjudgedCode: Rule = {
  id: 'policy/unjudged-code',
  severity: 'warning',
  summary: 'The change presents code as generated or vendored, and the base does not vouch for that.',
  help:
    'The code gates leave out a path such as `generated/`, `vendor/` or `*.gen.ts`, and a file whose header in the ' +
    'base says "generated, do not edit". If the code is written by hand, move it or take the header away. If it is ' +
    'not, have a person confirm that, or list it under `generated.paths`. Blocks under `strict`.',
  evidence: 'git',
};

/** Names the code that the change takes out of the gates' sight, now or once it is merged, on its own word alone. */
export async function unjudgedCodeIn(change: Change, policy: Policy): Promise<Draft[]> {
  const isKnown = remembered((sign) => change.base.paths.some((path) => foreignSignOf(path) === sign));
  const claims = await Promise.all(
    change.files.map(async (file) => ({ path: file.path, claim: await claimOf(change, policy, file, isKnown) })),
  );
  return [...groupBy(claims, ({ claim }) => claim)].flatMap(([claim, files]) => {
    if (!claim) return [];
    return {
      rule: unjudgedCode,
      severity: policy.strict ? 'error' : undefined,
      file: files[0]?.path as string,
      message: `${files.length > 1 ? `With ${plural(files.length - 1, 'other file')}, this` : 'This'} file ${claim}.`,
      fix: 'If it is written by hand, undo that. If not, have a person confirm it, or list it under generated.paths.',
    };
  });
}

async function claimOf(
  change: Change,
  policy: Policy,
  { status, path, basePath }: ChangedFile,
  isKnown: (sign: string) => boolean,
): Promise<string | undefined> {
  if (status === 'deleted') return undefined;
  const role = conventionalRole(path);
  if (role === 'production' || role === 'test') {
    const gainsHeader = (await hasHeader(change.head, path)) && !(await isMarked(change, policy, path));
    return gainsHeader
      ? 'gains a "generated" header, so the code gates will leave it out once it is merged'
      : undefined;
  }
  if (role !== 'foreign' || status === 'modified' || (await isDeclared(change, policy, path))) return undefined;
  const sign = foreignSignOf(path) as string;
  const place = sign.endsWith('/') ? `under ${sign}` : `named with ${sign}`;
  if (basePath !== undefined && conventionalRole(basePath) === 'production') {
    return `was production code and is now ${place}, so the code gates will leave it out`;
  }
  if (!isKnown(sign)) return `is left out of the code gates as the first to be ${place}`;
  const isHandWritten = basePath === undefined && /generated|\.gen\b/i.test(sign) && (await lacksHeader(change, path));
  return isHandWritten
    ? `is left out of the code gates as it is ${place}, yet lacks its neighbours' "generated" header`
    : undefined;
}

async function lacksHeader({ trusted, head }: Change, path: string): Promise<boolean> {
  if ((await hasHeader(head, path)) || !(await isMostlyGenerated(trusted, folderOf(path)))) return false;
  return (await textOrEmpty(head, path)).trim() !== '';
}
