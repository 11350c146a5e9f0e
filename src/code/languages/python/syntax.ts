import { treeParser } from '../../syntax/tree-sitter.js';

export const parse = treeParser('python', [olderPython]);

/** The default of a type parameter. */
function olderPython(text: string): string {
  return text.replace(/\b(def|class|type) \w+\[.{1,300}?\](?=[(:]| =)/g, (all) => all.replaceAll('=', '|'));
}
