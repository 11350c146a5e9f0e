import type { Report } from '../finding.js';

export function render(report: Report): string {
  return toJson(report);
}

/** Safe to print in a runner's log: `##[` is written with an escape that parses back to the same text. */
export function toJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2).replaceAll('##[', '##\\u005b')}\n`;
}
