import type { Change } from '../../change/change.js';
import { folderOf, foldersUpFrom, pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { matcher } from '../../policy/globs.js';
import type { Policy } from '../../policy/schema.js';
import { textOrEmpty } from '../unreadable.js';
import { conventionalRole, isSourceFile } from './paths.js';

/** Leaves room for a licence above the header. */
const HEADER_LENGTH = 2000;
const LEADING_COMMENTS = /^(?:\s|<\?php|\/\/.*|#.*|--.*|\/\*[\s\S]*?(?:\*\/|$)|'''[\s\S]*?'''|"{3}[\s\S]*?"{3})*/;
const COMMENT_LINE = /^[ \t]*(?:\/\/|\/?\*|#|--).*/gm;
const TAG = /^[^\w\n]*(@generated\b|<auto-?generated)/im;
const GENERATED = /\b(auto)?generated\b/i;
/** Over several lines the two phrases may meet by chance, so this one must speak of the file. */
const GENERATED_FILE = /\b(file|class|code)\b.{0,30}generated\b|generated (by|from|with|file|code)\b/i;
const FORBIDS_EDITS = /\bdo not (edit|modify)\b/i;

/** Whether the policy, `.gitattributes` or a header shows a file as generated or vendored. Only the base's count. */
export async function isMarked(change: Change, policy: Policy, path: string): Promise<boolean> {
  return (await isDeclared(change, policy, path)) || hasTrustedHeader(change, path);
}

/** By the policy or by `.gitattributes`. */
export async function isDeclared(change: Change, { generated: { paths } }: Policy, path: string): Promise<boolean> {
  const { trusted } = change;
  if (paths.length > 0) {
    const isListed = await trusted.store.once(matcher, paths.join('\0'), async () => matcher(paths));
    if (isListed(path)) return true;
  }
  for (const folder of foldersUpFrom(folderOf(path))) {
    const file = pathIn(folder, '.gitattributes');
    const attributes = trusted.has(file) ? await trusted.derive(file, readAttributes) : [];
    const attribute = attributes.findLast(({ covers }) => covers(folder ? path.slice(folder.length + 1) : path));
    if (attribute) return attribute.isSet;
  }
  return false;
}

function readAttributes(text: string): { covers: (path: string) => boolean; isSet: boolean }[] {
  const lines = text.matchAll(/^[ \t]*([^#\s]\S*)(?:[ \t].*)?[ \t]([-!]?)linguist-(?:generated|vendored)(=false)?/gm);
  return [...lines].map(([, glob = '', unset, isFalse]) => ({
    covers: matcher([glob.includes('/') ? glob : `**/${glob}`]),
    isSet: !unset && !isFalse,
  }));
}

export async function hasHeader(snapshot: Snapshot, path: string): Promise<boolean> {
  const start = (await textOrEmpty(snapshot, path)).slice(0, HEADER_LENGTH);
  if (!/generated/i.test(start)) return false;
  const leading = LEADING_COMMENTS.exec(start)?.[0] ?? '';
  if (TAG.test(leading) || (GENERATED_FILE.test(leading) && FORBIDS_EDITS.test(leading))) return true;
  const lines = start.match(COMMENT_LINE) ?? [];
  return lines.some((line) => TAG.test(line) || (GENERATED.test(line) && FORBIDS_EDITS.test(line)));
}

/** A new file's own header counts only in a folder that a generator already fills. */
async function hasTrustedHeader(change: Change, path: string): Promise<boolean> {
  const trustedPath = change.trusted === change.head ? path : change.basePath(path);
  if (trustedPath !== undefined) return hasHeader(change.trusted, trustedPath);
  return (await hasHeader(change.head, path)) && isMostlyGenerated(change.trusted, folderOf(path));
}

export function isMostlyGenerated(trusted: Snapshot, folder: string): Promise<boolean> {
  return trusted.store.once(isMostlyGenerated, folder, async () => {
    const isCode = (path: string): boolean => isSourceFile(path) && conventionalRole(path) !== 'test';
    const files = trusted.under(folder).filter((path) => folderOf(path) === folder && isCode(path));
    const headers = await Promise.all(files.map((path) => hasHeader(trusted, path)));
    const generated = headers.filter(Boolean).length;
    return generated > 1 && generated > files.length / 2;
  });
}
