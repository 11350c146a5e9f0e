import type { Tree, TreeCursor } from 'web-tree-sitter';

/** A node of a tree-sitter tree, copied out once: each call into WebAssembly costs more than the work done with it. */
export interface PlainNode {
  /** A keyword or an operator has its text in quotes, as in tree-sitter's queries: `"&&"`. */
  type: string;
  field: string | null;
  start: number;
  end: number;
  /** Empty for a node with children. */
  text: string;
  parent?: PlainNode;
  /** Without comments. */
  children: PlainNode[];
}

const NO_CODE = /comment$|^line_continuation$|^shebang$|^empty_statement$/;
const PUNCTUATION = new Set([...'(){}[],;'].map((mark) => `"${mark}"`));

export function plainTree(tree: Tree, source: string): PlainNode {
  const { language } = tree;
  const types = new Map<number, string>();
  const typeOf = (cursor: TreeCursor): string => {
    const id = cursor.nodeTypeId;
    let type = types.get(id);
    if (type === undefined) {
      type = NO_CODE.test(cursor.nodeType) ? '' : cursor.nodeIsNamed ? cursor.nodeType : `"${cursor.nodeType}"`;
      types.set(id, type);
    }
    return type;
  };
  const copy = (cursor: TreeCursor, type: string, parent?: PlainNode): PlainNode => {
    const { startIndex: start, currentFieldId } = cursor;
    // The end is the dearest thing to ask for, and that of punctuation is known.
    const end = PUNCTUATION.has(type) && source[start] === type[1] ? start + 1 : cursor.endIndex;
    const node: PlainNode = {
      type,
      field: language.fields[currentFieldId] ?? null,
      start,
      end,
      text: '',
      parent,
      children: [],
    };
    // The children of a string's content are only its escapes.
    if (type.endsWith('_content') || type.startsWith('"') || !cursor.gotoFirstChild()) {
      node.text = source.slice(start, end);
      return node;
    }
    do {
      const childType = typeOf(cursor);
      if (childType) node.children.push(copy(cursor, childType, node));
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return node;
  };
  const cursor = tree.walk();
  try {
    return copy(cursor, typeOf(cursor));
  } finally {
    cursor.delete();
  }
}

export function field(node: PlainNode | undefined, name: string): PlainNode | undefined {
  return node?.children.find((each) => each.field === name);
}

export function child(node: PlainNode | undefined, ...types: string[]): PlainNode | undefined {
  return node?.children.find((each) => types.includes(each.type));
}

/** Without spaces or comments. */
export function textOf(node: PlainNode | undefined): string {
  return node ? node.text + node.children.map(textOf).join('') : '';
}
