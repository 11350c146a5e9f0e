import { COLLECTION_STYLE, CORE_SCHEMA, jsToAst, present, visit } from 'js-yaml';

/** As a person would write it: a list of words on one line, no `null` and no anchors. */
export function yamlOf(data: object): string {
  const documents = jsToAst(data, CORE_SCHEMA, { noRefs: true, skipInvalid: true });
  visit(documents, (node) => {
    if (node.kind === 'sequence' && node.items.every(({ kind }) => kind === 'scalar'))
      node.style = COLLECTION_STYLE.FLOW;
    if (node.kind === 'scalar' && node.tag.endsWith(':null')) node.value = '';
  });
  return present(documents, { schema: CORE_SCHEMA, lineWidth: -1 });
}
