import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type * as TreeSitter from 'web-tree-sitter';
import { assetPath } from '../../assets.js';
import { type LanguageId, languageOf } from '../languages.js';

let runtime: Promise<typeof TreeSitter> | undefined;
const parsers = new Map<LanguageId, Promise<TreeSitter.Parser>>();
const queries = new Map<string, TreeSitter.Query>();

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
  return (await parserFor(languageOf(path)?.id as LanguageId)).parse(text) as TreeSitter.Tree;
}

/** Compiled once. That is slow for the large grammars, so time it against `descendantsOfType`. */
export async function queryFor(tree: TreeSitter.Tree, source: string): Promise<TreeSitter.Query> {
  const { Query } = await loadRuntime();
  const key = `${tree.language.name} ${source}`;
  const query = queries.get(key) ?? new Query(tree.language, source);
  queries.set(key, query);
  return query;
}
