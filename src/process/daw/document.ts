import { definitions } from '../definitions.js';
import { type Line, readLines, refuseOversized, sectionOf, unstyled } from '../markdown.js';
import type { Node } from '../model.js';

const KINDS = { FR: 'requirement', NFR: 'non-functional requirement', AC: 'criterion' };
export type Family = keyof typeof KINDS;
export const FAMILIES = Object.keys(KINDS) as Family[];

/** One of a ticket's Markdown files. */
export class Document {
  readonly lines: Line[];
  readonly #defined = new Map<Family, Node[]>();
  #fields?: Map<string, string>;

  constructor(
    source: string,
    readonly file: string,
  ) {
    this.lines = readLines(source);
  }

  section(title: RegExp): Line[] | undefined {
    return sectionOf(this.lines, title);
  }

  /** The last value of the first name that has one, as a table row or as `Name: value`. Names are in lower case. */
  field(...names: string[]): string | undefined {
    this.#fields ??= new Map(
      this.lines.flatMap(({ text }): [string, string][] => {
        const [, name, value = ''] = /^[\s|-]*([^\s|:-][^|:]{0,40})[|:]([^|]*)/.exec(unstyled(text)) ?? [];
        return name ? [[name.trim().normalize().toLowerCase(), value.trim()]] : [];
      }),
    );
    return names.map((name) => this.#fields?.get(name)).find((value) => value !== undefined && !isPlaceholder(value));
  }

  /** The bullets that define a PRD's ids. */
  defined(family: Family): Node[] {
    const opening = new RegExp(
      `^(${family})-(\\d+)([a-z]?)\\s*(?:[:—–]|\\.(?!\\d)|- |(?=[([]|(?:when|if|while)\\b))`,
      'i',
    );
    const nodes =
      this.#defined.get(family) ?? definitions(this.lines, opening, { file: this.file, kind: KINDS[family] });
    this.#defined.set(family, nodes);
    return nodes;
  }
}

/** Use through `derive`. */
export function readTicketDocument(source: string, file: string): Document {
  refuseOversized(source, file);
  return new Document(source, file);
}

/** Empty, or the template's `[...]` or `{...}`. */
export function isPlaceholder(text: string): boolean {
  return /^(\[[^\]]*\]|\{[^}]*\})?$/.test(text.trim());
}
