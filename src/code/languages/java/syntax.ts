import { treeParser } from '../../syntax/tree-sitter.js';
import { blank } from '../../text.js';

export const parse = treeParser('java', [olderJava]);

/** Qualified record patterns, annotated varargs, module imports, and statements before `super()`. */
function olderJava(text: string): string {
  return text
    .replace(/\b(case|instanceof) [A-Z][\w.]*\([\w.,()<>? ]*/g, (pattern) => pattern.replaceAll('.', '_'))
    .replace(/@\w+(?= ?\.\.\.)|(?<=^import )module(?= \w)/gm, blank)
    .replace(/\b(super|this)(?=\()/g, (word) => word.toUpperCase());
}
