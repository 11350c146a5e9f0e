import type { YamlNode } from '../policy/yaml-tree.js';
import { quoted } from './wording.js';

const BLANK = /^(|~|null|none|-|–|—)$/i;

/** A value of a document's metadata, with its line. */
export class Field {
  constructor(
    readonly line: number,
    readonly value?: YamlNode['value'],
  ) {}

  /** An absent key gives a blank field on this one's line. */
  get(key: string): Field {
    const node = this.value instanceof Map ? this.value.get(key) : undefined;
    return new Field(node?.line ?? this.line, node?.value);
  }

  get isMap(): boolean {
    return this.value instanceof Map;
  }

  /** The key is there, even if with nothing after it. */
  get exists(): boolean {
    return this.value !== undefined;
  }

  /** Absent, empty, `null`, `none` or a dash. */
  get isBlank(): boolean {
    const { value = '' } = this;
    return typeof value === 'string' ? BLANK.test(value.trim()) : ('size' in value ? value.size : value.length) === 0;
  }

  /** Nothing for a blank value, a list or a map. */
  get text(): string | undefined {
    return typeof this.value === 'string' && !this.isBlank ? this.value.trim() : undefined;
  }

  /** In lower case, to compare with a list of legal values. */
  get choice(): string | undefined {
    return this.text?.toLowerCase();
  }

  /** The first word, in lower case. A remark may follow it. */
  get word(): string | undefined {
    return /^[\w-]+/.exec(this.choice ?? '')?.[0];
  }

  /** A remark may follow, but "on hold" and "true/false" are neither. */
  get flag(): boolean | undefined {
    const word = /^(true|false|yes|no)(?![\w-]| ?[/|] ?(true|false|yes|no|partial)\b)|^(on|off)$/.exec(
      this.choice ?? '',
    )?.[0];
    return word === undefined ? undefined : ['true', 'yes', 'on'].includes(word);
  }

  /** A lone value is a list of one. */
  get items(): Field[] {
    if (Array.isArray(this.value)) return this.value.map(({ line, value }) => new Field(line, value));
    return this.isBlank ? [] : [this];
  }

  /** The value as a message names it. */
  get shown(): string {
    if (typeof this.value === 'object') return this.isMap ? 'a map' : 'a list';
    return this.value?.trim() ? quoted(this.value) : 'missing';
  }
}
