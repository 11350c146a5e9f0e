import type { Change } from '../change/change.js';
import type { ChangedFile } from '../change/diff.js';
import { nameOf } from '../change/paths.js';
import type { Snapshot } from '../change/snapshot.js';
import { textOrEmpty } from '../code/unreadable.js';
import type { Draft } from '../finding.js';
import { policyRules } from './rules.js';

const WORKFLOW = /^\.github\/(workflows\/[^/]+|actions\/.+\/action)\.ya?ml$/;

const GUARDS: [RegExp, string][] = [
  [/(^|\/)CHARTER\.md$/i, 'the charter'],
  [/^(\.github\/|docs\/)?CODEOWNERS$/, 'the code owners'],
  [/(^|\/)((AGENTS|CLAUDE|GEMINI)\.md|\.(cursor|windsurf|cline)rules)$/, "agents' instructions"],
  [/^\.github\/(copilot-instructions\.md$|(instructions|agents|hooks)\/)/, "agents' instructions"],
  [/(^|\/)\.(claude|codex|cursor|gemini|windsurf)\//, "agents' instructions or hooks"],
  [/^(\.(husky|githooks)\/|\.pre-commit-config\.yaml$|lefthook\.ya?ml$)/, 'the git hooks'],
  [/(^|\/)\.(dependency-cruiser\b[^/]*|jscpd\.json)$/, 'settings that arch-fitness obeys once they are merged'],
];

/** Edits to the files that steer agents and run the gates. */
export async function guardEdits(change: Change): Promise<Draft[]> {
  const drafts = change.everyFile.map(async (file): Promise<Draft[]> => {
    const guard = await guardOf(change, file);
    if (!guard) return [];
    const message = `This change ${file.after ? 'edits' : 'deletes'} ${guard}.`;
    return [
      { rule: policyRules.guardEdited, file: file.path, message, fix: 'Have a person read the change to this file.' },
    ];
  });
  return (await Promise.all(drafts)).flat();
}

async function guardOf(change: Change, { path, basePath = path }: ChangedFile): Promise<string | undefined> {
  if (/(^|\/)node_modules\//.test(path)) return undefined;
  if (await runsGates(change.base, basePath)) return 'the workflow that runs the gates';
  if (nameOf(path) === '.gitattributes' && (await addsMark(change, path))) {
    return 'which code the gates take as generated';
  }
  return GUARDS.find(([pattern]) => pattern.test(path) || pattern.test(basePath))?.[1];
}

async function runsGates(base: Snapshot, path: string): Promise<boolean> {
  return WORKFLOW.test(path) && base.has(path) && /gatehouse/i.test((await base.bytes(path)).toString());
}

async function addsMark({ base, head }: Change, path: string): Promise<boolean> {
  const marks = async (snapshot: Snapshot): Promise<string[]> =>
    (await textOrEmpty(snapshot, path)).match(/^.*[ \t]linguist-(generated|vendored).*/gm) ?? [];
  const [before, after] = await Promise.all([marks(base), marks(head)]);
  return after.some((mark) => !before.includes(mark));
}
