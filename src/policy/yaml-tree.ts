import { EVENT_ID, type Event, getScalarValue, parseEvents, type YAMLException } from 'js-yaml';
import { Unreadable } from '../finding.js';

const MAX_DEPTH = 100;
/** Bounds what the aliases of a short file can expand to. */
const MAX_ALIASED_VALUES = 100_000;

/** Scalars keep their spelling: `0010` and `yes` are text. A map's values are on the lines of their keys. */
export interface YamlNode {
  line: number;
  value: string | YamlNode[] | Map<string, YamlNode>;
}

/** Turns the library's error into ours. `offset` counts the file's lines above the YAML. */
export function invalidYaml(error: unknown, path: string, offset = 0): Unreadable {
  const { reason, mark, message } = error as YAMLException;
  return new Unreadable(path, `invalid YAML: ${reason ?? message}`, (mark?.line ?? 0) + offset + 1);
}

export function readEvents(text: string, path: string, offset = 0): Event[] {
  try {
    return parseEvents(text, { maxDepth: MAX_DEPTH });
  } catch (error) {
    throw invalidYaml(error, path, offset);
  }
}

/** Nothing for an empty document. A key that is set twice, or a second document, is refused. */
export function treeOf(events: Event[], text: string, path: string, offset = 0): YamlNode | undefined {
  const builder = new TreeBuilder(events, text, path, offset + 1);
  const [first, second] = builder.children().map(({ value }) => (value as YamlNode[])[0]);
  if (second?.value) throw new Unreadable(path, 'it holds more than one YAML document', second.line);
  return first?.value === '' ? undefined : first;
}

class TreeBuilder {
  readonly #anchors = new Map<string, { value: YamlNode['value']; size: number }>();
  #next = 0;
  /** How many values the aliases so far stand for. */
  #aliased = 0;
  /** Events come in the order of the text, so lines are counted once. */
  #lineEnd: number;

  constructor(
    private readonly events: Event[],
    private readonly text: string,
    private readonly path: string,
    private line: number,
  ) {
    this.#lineEnd = text.indexOf('\n');
  }

  /** Up to the end of the collection that is open. */
  children(): YamlNode[] {
    const nodes: YamlNode[] = [];
    for (;;) {
      const event = this.events[this.#next++];
      if (!event || event.type === EVENT_ID.POP) return nodes;
      nodes.push(this.#node(event));
    }
  }

  #node(event: Exclude<Event, { type: typeof EVENT_ID.POP }>): YamlNode {
    if (event.type === EVENT_ID.DOCUMENT) return { line: this.line, value: this.children() };
    const anchor = event.anchorStart < 0 ? '' : this.text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return this.#alias(anchor, this.#lineAt(event.anchorStart));
    const start = this.#next + this.#aliased - 1;
    // An alias inside its own anchor would never end.
    if (anchor) this.#anchors.set(anchor, { value: '', size: Infinity });
    const line = this.#lineAt(event.type === EVENT_ID.SCALAR ? event.valueStart : event.start);
    const value = this.#valueOf(event);
    if (anchor) this.#anchors.set(anchor, { value, size: this.#next + this.#aliased - start });
    return { line, value };
  }

  #valueOf(event: Event): YamlNode['value'] {
    if (event.type === EVENT_ID.SCALAR) return getScalarValue(this.text, event);
    return event.type === EVENT_ID.SEQUENCE ? this.children() : this.#entries(this.children());
  }

  /** With no such anchor, it is prose that opens with a star. */
  #alias(name: string, line: number): YamlNode {
    const { value = `*${name}`, size = 0 } = this.#anchors.get(name) ?? {};
    this.#aliased += size;
    if (this.#aliased <= MAX_ALIASED_VALUES) return { line, value };
    throw new Unreadable(this.path, `its aliases expand to more than ${MAX_ALIASED_VALUES} values`, line);
  }

  #entries(nodes: YamlNode[]): Map<string, YamlNode> {
    const entries = new Map<string, YamlNode>();
    for (let at = 0; at < nodes.length; at += 2) {
      const { line, value: key } = nodes[at] as YamlNode;
      // A key that is a list or a map gets a name that no other key has.
      const name = typeof key === 'string' ? key : `? ${at}`;
      const first = entries.get(name);
      if (first) {
        const problem = `invalid YAML: "${name}" is set twice, on lines ${first.line} and ${line}`;
        throw new Unreadable(this.path, problem, line);
      }
      entries.set(name, { line, value: (nodes[at + 1] as YamlNode).value });
    }
    return entries;
  }

  #lineAt(position: number): number {
    for (; this.#lineEnd >= 0 && this.#lineEnd < position; this.line++) {
      this.#lineEnd = this.text.indexOf('\n', this.#lineEnd + 1);
    }
    return this.line;
  }
}
