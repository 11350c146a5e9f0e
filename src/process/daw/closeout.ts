import type { Commit } from '../../change/commits.js';
import { isWithin, nameOf, pathIn } from '../../change/paths.js';
import { type Draft, plural } from '../../finding.js';
import { isMerge, shortId } from '../commits.js';
import type { Project } from '../model.js';
import { ifReadable } from '../reading.js';
import { listed } from '../wording.js';
import { referredTo } from './delivery.js';
import { rules } from './rules.js';
import type { Ticket } from './ticket.js';

const MAX_QUICK_LINES = 10;
const SENSITIVE =
  /auth|guard|middleware|payments|secret|credential|schema|\/api\/|\/routes\/|\/migrations\/|\.env\.|\.env$|\.sql$/;

function isChangelog(path: string): boolean {
  return (
    /^(changelog|changes|history)(\.(md|rst|txt))?$/i.test(nameOf(path)) ||
    /(^|\/)(\.changeset|changelog\.d)\//.test(path)
  );
}

export function closeoutFindings({ change }: Project, { id, file }: Ticket, commits: Commit[]): Draft[] {
  const findings: Draft[] = [];
  if (!change.everyFile.some(({ path, after }) => after && isChangelog(path))) {
    const message = `${id} is delivered with no changelog entry.`;
    findings.push({ rule: rules.handoff.changelog, file, subject: id, message, fix: 'Add one to `CHANGELOG.md`.' });
  }
  const isMarked = (commit: Commit): boolean =>
    referredTo(commit).length > 0 &&
    /^ai-(assisted|full):/im.test(commit.message) &&
    !/^co-authored-by:/im.test(commit.message);
  const unmarked = change.platform.squashed ? [] : commits.filter((commit) => !isMerge(commit) && !isMarked(commit));
  if (unmarked.length) {
    findings.push({
      rule: rules.handoff.trailers,
      file,
      subject: id,
      message: `The trailers are wrong in ${plural(unmarked.length, 'commit')}: ${listed(unmarked.map(shortId))}.`,
      fix: `End each message with \`Refs: ${id}\` and \`AI-assisted: yes\` or \`AI-full: yes\`, and leave out \`Co-Authored-By\`.`,
    });
  }
  return findings;
}

/** Every added line counts, those of tests too. The changelog's come at closeout, after the limit applied. */
export async function quickFixFindings(
  { change, root }: Project,
  ticket: Ticket,
  isOwn: (path: string) => boolean,
): Promise<Draft[]> {
  const files = change.files.filter(({ path }) => isWithin(root, path) && isOwn(path) && !isChangelog(path));
  const about = {
    rule: rules.handoff.quickFix,
    subject: ticket.id,
    fix: 'Take this change through the FIX tier, or make it smaller.',
  };
  const findings = files.flatMap(({ path, basePath = path }): Draft[] => {
    const names = [path, basePath].filter((name) => !isWithin(pathIn(root, 'docs'), name));
    const word = names.map((name) => SENSITIVE.exec(`/${name.slice(root.length)}`.toLowerCase())?.[0]).find(Boolean);
    if (!word) return [];
    const message = `A QUICK-FIX may not touch a path with \`${word}\` in it.`;
    return [{ ...about, file: path, identity: 'path', message }];
  });
  const counted = files.filter(({ path }) => !isWithin(pathIn(root, `docs/${ticket.dialect}`), path));
  // A binary file has no lines.
  const sizes = await Promise.all(
    counted.map(async ({ path }) => (await ifReadable([], change.lines(path)))?.added.size ?? 0),
  );
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (total <= MAX_QUICK_LINES) return findings;
  const where = listed(counted.flatMap(({ path }, index) => (sizes[index] ? [`${sizes[index]} in ${path}`] : [])));
  const message = `${ticket.id} is a QUICK-FIX, which may add ${MAX_QUICK_LINES} lines, but it adds ${total} (${where}).`;
  return [...findings, { ...about, file: ticket.file, message }];
}
