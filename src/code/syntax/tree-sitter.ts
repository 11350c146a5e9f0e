import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type * as TreeSitter from 'web-tree-sitter';
import { assetPath } from '../../assets.js';
import { type LanguageId, languageOf } from '../languages.js';
import { RESPELLINGS } from './respellings.js';

let runtime: Promise<typeof TreeSitter> | undefined;
const parsers = new Map<LanguageId, Promise<TreeSitter.Parser>>();

/** The bundler breaks web-tree-sitter, so it is loaded as a file. */
function loadRuntime(): Promise<typeof TreeSitter> {
  runtime ??= (async () => {
    const url = pathToFileURL(assetPath('grammars/web-tree-sitter.js')).href;
    const loaded: typeof TreeSitter = await import(/* webpackIgnore: true */ url);
    await loaded.Parser.init({ wasmBinary: readFileSync(assetPath('grammars/web-tree-sitter.wasm')) });
    return loaded;
  })();
  return runtime;
}

function parserFor(id: LanguageId): Promise<TreeSitter.Parser> {
  const parser =
    parsers.get(id) ??
    loadRuntime().then(async ({ Parser, Language }) =>
      new Parser().setLanguage(await Language.load(readFileSync(assetPath(`grammars/${id}.wasm`)))),
    );
  parsers.set(id, parser);
  return parser;
}

/**
 * For a changed file, use through `snapshot.derive`, so that gates share the tree. Otherwise `delete` the tree when
 * done: its memory is not collected. A file with bad syntax still gives a tree; see `rootNode.hasError`.
 */
export async function parseTree(text: string, path: string): Promise<TreeSitter.Tree> {
  const id = languageOf(path)?.id as LanguageId;
  const parser = await parserFor(id);
  let tree = parser.parse(text) as TreeSitter.Tree;
  for (const respell of RESPELLINGS[id] ?? []) {
    if (errorsIn(tree) === 0) break;
    const other = parser.parse(respell(text)) as TreeSitter.Tree;
    const [better, worse] = errorsIn(other) < errorsIn(tree) ? [other, tree] : [tree, other];
    worse.delete();
    tree = better;
  }
  return tree;
}

function errorsIn({ rootNode }: TreeSitter.Tree): number {
  return rootNode.hasError ? 1 + rootNode.descendantsOfType('ERROR').length : 0;
}
