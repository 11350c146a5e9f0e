import type { Tree } from 'web-tree-sitter';
import type { Snapshot } from '../../change/snapshot.js';
import type { ParseTree } from '../syntax/tree-sitter.js';

/** A file whose imports are being read. */
export interface Source {
  snapshot: Snapshot;
  path: string;
  text: string;
}

/** Like `snapshot.derive`, for a reader that may come to need the file's syntax tree. */
export function scanned<T>(snapshot: Snapshot, path: string, read: (source: Source) => Promise<T>): Promise<T> {
  return snapshot.once(read, path, async () => read({ snapshot, path, text: await snapshot.read(path) }));
}

/** The tree of a changed file is kept for the other gates. Any other is freed, since there may be thousands. */
export async function usingTree<T>(
  { snapshot, path, text }: Source,
  parse: ParseTree,
  use: (tree: Tree) => T,
): Promise<T> {
  if (snapshot.isChanged(path)) return use(await snapshot.derive(path, parse));
  const tree = await parse(text, path);
  try {
    return use(tree);
  } finally {
    tree.delete();
  }
}
