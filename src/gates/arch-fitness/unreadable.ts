import type { Change } from '../../change/change.js';
import { extensionOf } from '../../change/paths.js';
import { SAMPLE } from '../../code/imports/files.js';
import type { Graph } from '../../code/imports/graph.js';
import { familyOf } from '../../code/languages.js';
import { conventionalRole, withRole } from '../../code/roles.js';
import { orUnreadable } from '../../code/unreadable.js';
import { type Draft, Unreadable } from '../../finding.js';
import type { GateContext } from '../../gate.js';
import { rules } from './rules.js';

const WITHOUT_IMPORTS = new Set(['sh', 'bash', 'zsh', 'ps1', 'sql']);

/** Never inherited: whatever the change put in the file went unchecked. */
export function unreadable({ file, line, problem }: Unreadable): Draft {
  return {
    rule: rules.unreadable,
    file,
    line,
    message: `The rules could not be checked: ${problem}.`,
    fix: 'Mend the file. If it is a template or generated, list it under generated.paths.',
    identity: '',
    unverifiable: conventionalRole(file) === 'test',
  };
}

/** For a file that a layer rule covers, in a language whose imports we do not read. */
export function unparsed(file: string): Draft[] {
  if (WITHOUT_IMPORTS.has(extensionOf(file))) return [];
  const message = `The imports of .${extensionOf(file)} files are not read, so this file's layer was not checked.`;
  return [{ rule: rules.unreadable, file, message, fix: 'Have a person check what it imports.', unverifiable: true }];
}

/** The change answers for its own files and the settings that they need. Another file only leaves a cycle unseen. */
export async function unreadableIn({ change, policy }: GateContext, graph: Graph, judged: string[]): Promise<Draft[]> {
  const own = judged
    .flatMap((path) => graph.unreadable.get(path) ?? [])
    .filter(({ file }) => change.all || change.touches(file) || familyOf(file) !== graph.family);
  const reached = await withRole(change, policy, [...graph.unreadable.keys()].sort(), 'production');
  const others = reached.flatMap((path) => graph.unreadable.get(path) ?? []);
  return [...own.map(unreadable), ...others.map((fault) => ({ ...unreadable(fault), unverifiable: true }))];
}

/** A manifest that resolution had to do without. It may be a template, so it only warns. */
export async function brokenSettings(change: Change, { family, resolver }: Graph): Promise<Draft[]> {
  const paths = change.subjects.filter((path) => family.settings?.files.test(path) && !SAMPLE.test(path));
  const results = await Promise.all(
    paths.map((path) => resolver.checkSettings && orUnreadable(resolver.checkSettings(path))),
  );
  return results
    .filter((each) => each instanceof Unreadable)
    .map((fault) => ({ ...unreadable(fault), unverifiable: true }));
}
