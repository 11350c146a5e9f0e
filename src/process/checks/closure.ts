import { groupBy } from '../../collections.js';
import type { Draft } from '../../finding.js';
import type { Closure, Node } from '../model.js';
import { rules } from '../rules.js';
import { quoted } from '../wording.js';

/** For each required id, in order, the nodes that cover it. */
export function coverage({ required, covering }: Closure): Map<string, Node[]> {
  const covers = new Map(required.map(({ id }) => [id, [] as Node[]]));
  for (const node of covering) for (const id of new Set(node.refs?.map((ref) => ref.id))) covers.get(id)?.push(node);
  return covers;
}

export function closed(closures: Closure[]): Draft[] {
  // Several closures may require the same nodes.
  const defined = [...new Set(closures.flatMap(({ required }) => required))];
  return [...duplicates(defined), ...closures.flatMap((closure) => [...dangling(closure), ...uncovered(closure)])];
}

/** For a document that defines none of what it is there for. */
export function definesNothing(file: string, kind: string, fix: string): Draft {
  return { rule: rules.ontology.empty, file, message: `This file defines no ${kind}.`, fix };
}

export function duplicates(nodes: Node[]): Draft[] {
  return [...groupBy(nodes, ({ kind, id }) => `${kind} ${id}`).values()].flatMap(([first, ...repeats]) =>
    repeats.map((repeat) => duplicate(first as Node, repeat)),
  );
}

function duplicate({ file: firstFile, line: firstLine = 1 }: Node, { id, kind, file, line }: Node): Draft {
  const place = file === firstFile ? `line ${firstLine}` : `${firstFile}:${firstLine}`;
  const message = `${id} is defined again; the first is at ${place}.`;
  return {
    rule: rules.ontology.duplicateId,
    file,
    line,
    subject: id,
    message,
    fix: `Give this ${kind} the next free id.`,
  };
}

function dangling({ required, covering }: Closure): Draft[] {
  const known = new Set(required.map(({ id }) => id));
  const unknown = covering.flatMap(({ file, line, refs = [] }) =>
    refs.filter(({ id }) => !known.has(id)).map((ref) => ({ file, line: ref.line ?? line, id: ref.id })),
  );
  // One heading or tag may link many nodes.
  return [...new Map(unknown.map((each) => [JSON.stringify(each), each])).values()].map(({ file, line, id }) => ({
    rule: rules.ontology.dangling,
    file,
    line,
    subject: id,
    message: `${id} is referred to here, but is not defined${required[0] ? ` in ${required[0].file}` : ''}.`,
    fix: `Correct the id, or define ${id}.`,
  }));
}

function uncovered(closure: Closure): Draft[] {
  if (closure.pending) return [];
  const covers = coverage(closure);
  return [...groupBy(closure.required, ({ id }) => id).values()]
    .map(([first]) => first as Node)
    .filter(({ id }) => !covers.get(id)?.length)
    .map(({ id, title, file, line }) => ({
      rule: rules.ontology.uncovered,
      file,
      line,
      subject: id,
      identity: `${id} ${closure.by}`,
      message: `${id}${title ? ` (${quoted(title)})` : ''} has no ${closure.by}.`,
      fix: closure.remedy(id),
    }));
}
