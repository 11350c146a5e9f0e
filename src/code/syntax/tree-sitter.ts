import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type * as TreeSitter from 'web-tree-sitter';
import { assetPath } from '../../assets.js';
import { Unreadable } from '../../finding.js';
import { refuseIfTooLargeToParse } from '../unreadable.js';

/**
 * For a changed file, use through `snapshot.derive`, so that gates share the tree. Otherwise `delete` the tree when
 * done: its memory is not collected. A file with bad syntax still gives a tree; see `rootNode.hasError`.
 * Throws `Unreadable` when parsing takes too long.
 */
export type ParseTree = (text: string, path: string) => Promise<TreeSitter.Tree>;

/** Spells valid code that a grammar rejects so that it does not. Keeps the text's length and the line of every token. */
type Respelling = (text: string) => string;

const PARSE_SECONDS = 3;
/** Under a tenth of the usual speed. */
const CHARACTERS_A_SECOND = 200_000;

let runtime: Promise<typeof TreeSitter> | undefined;

/** The bundler breaks web-tree-sitter, so it is loaded as a file. */
function loadRuntime(): Promise<typeof TreeSitter> {
  runtime ??= (async () => {
    const url = pathToFileURL(assetPath('grammars/web-tree-sitter.mjs')).href;
    const loaded: typeof TreeSitter = await import(/* webpackIgnore: true */ url);
    await loaded.Parser.init({ wasmBinary: readFileSync(assetPath('grammars/web-tree-sitter.wasm')) });
    return loaded;
  })();
  return runtime;
}

async function loadParser(language: string): Promise<TreeSitter.Parser> {
  const { Parser, Language } = await loadRuntime();
  return new Parser().setLanguage(await Language.load(readFileSync(assetPath(`grammars/${language}.wasm`))));
}

/** The grammar is loaded on first use. The respellings are tried in turn, and only on a file that has errors. */
export function treeParser(language: string, respellings: Respelling[] = []): ParseTree {
  let loading: Promise<TreeSitter.Parser> | undefined;
  return async (text, path) => {
    refuseIfTooLargeToParse(text, path);
    loading ??= loadParser(language);
    const parser = await loading;
    let tree = parseInTime(parser, text, path);
    for (const respell of respellings) {
      if (errorsIn(tree) === 0) break;
      const other = parseInTime(parser, respell(text), path);
      const [better, worse] = errorsIn(other) < errorsIn(tree) ? [other, tree] : [tree, other];
      worse.delete();
      tree = better;
    }
    return tree;
  };
}

/** Error recovery can take minutes on a few kilobytes. CPU time is counted, so a busy machine changes nothing. */
function parseInTime(parser: TreeSitter.Parser, text: string, path: string): TreeSitter.Tree {
  const seconds = PARSE_SECONDS + Math.floor(text.length / CHARACTERS_A_SECOND);
  // The clock is far cheaper to ask, so CPU time is counted only once a parse has proved slow.
  const slow = Date.now() + 100;
  let start: NodeJS.CpuUsage | undefined;
  const progressCallback = (): boolean => {
    if (Date.now() < slow) return false;
    start ??= process.cpuUsage();
    return process.cpuUsage(start).user > seconds * 1e6;
  };
  const tree = parser.parse(text, null, { progressCallback });
  if (tree) return tree;
  // Otherwise the next parse would resume this one.
  parser.reset();
  throw new Unreadable(path, `it does not parse within the limit of ${seconds} seconds`);
}

function errorsIn({ rootNode }: TreeSitter.Tree): number {
  return rootNode.hasError ? 1 + rootNode.descendantsOfType('ERROR').length : 0;
}
