import type { Draft, Rule, Severity } from '../../finding.js';
import type { Field } from '../field.js';
import { listed } from '../wording.js';
import { rules } from './rules.js';

export const KEBAB = /^[a-z\d]+(-[a-z\d]+)*$/;

/** Gathers what is wrong with the fields of one file. A blank field is wrong only for `needs`. */
export class FileCheck {
  readonly findings: Draft[] = [];

  constructor(readonly file: string) {}

  add(rule: Rule, { line }: { line?: number }, message: string, fix: string, more: Partial<Draft> = {}): void {
    this.findings.push({ rule, file: this.file, line, message, fix, ...more });
  }

  /** One finding for all that are missing. */
  needs(fields: Field, keys: string[]): void {
    const missing = keys.filter((key) => fields.get(key).isBlank);
    this.lacks(fields, missing, 'error');
  }

  lacks(place: { line?: number }, keys: string[], severity: Severity): void {
    if (!keys.length) return;
    const names = keys.map((key) => `\`${key}\``);
    const [verb, pronoun] = keys.length > 1 ? ['are', 'them'] : ['is', 'it'];
    const message = `${listed(names, names.length)} ${verb} missing.`;
    const more = { severity, identity: severity, size: keys.length };
    this.add(rules.ontology.missingField, place, message, `Add ${pronoun} to the frontmatter.`, more);
  }

  oneOf(fields: Field, key: string, legal: readonly string[], subject?: string): void {
    const field = fields.get(key);
    if (!field.isBlank && !legal.includes(field.choice ?? ''))
      this.illegal(field, key, `one of ${legal.join(', ')}`, subject);
  }

  matches(fields: Field, key: string, pattern: RegExp, wanted: string, subject?: string): void {
    const field = fields.get(key);
    if (!field.isBlank && !pattern.test(field.text ?? '')) this.illegal(field, key, wanted, subject);
  }

  illegal(field: Field, key: string, wanted: string, subject?: string): void {
    const message = `\`${key}\`${subject ? ` of ${subject}` : ''} is ${field.shown}, which is not legal.`;
    this.add(rules.ontology.illegalValue, field, message, `Make it ${wanted}.`, {
      subject: subject ?? key,
      identity: message,
    });
  }
}
