import { groupBy } from '../../collections.js';
import type { Draft } from '../../finding.js';
import type { Spec } from '../gherkin/spec.js';
import { quoted } from '../wording.js';
import { rules } from './rules.js';

const MAX_STEP = 1000;
const ROLES =
  'Service|Controller|Repository|Manager|Handler|Factory|Provider|Helper|Store|Reducer|Middleware|Dao|DAO|Dto|DTO|Exception|Error';

/** `inQuotes` is set for what is a leak even as a quoted value. Other quoted text is the user's own data. */
const KINDS: { kind: string; pattern: RegExp; inQuotes?: boolean }[] = [
  {
    kind: 'SQL',
    pattern:
      /\b(?:SELECT\b.{1,200}?\bFROM|INSERT INTO|UPDATE \w+ SET|DELETE FROM|(?:CREATE|DROP|ALTER) TABLE)\b|\b[Ss]elect \* from\b/g,
    inQuotes: true,
  },
  {
    kind: 'an endpoint',
    pattern:
      /\b(?:GET|POST|PUT|PATCH|DELETE)(?: request)?(?: to)? ["'`]?\/[\w/{}:<>.-]*|(?<![\w/.])\/(?:api|v\d)\/[\w/{}:<>-]*|\b(?:GET|POST|PUT|PATCH|DELETE) request\b/g,
    inQuotes: true,
  },
  {
    kind: 'a status code',
    pattern:
      /\b(?:HTTP(?: status)?(?: code)?|status code|response (?:code|status))(?: is| of| should be)? [1-5]\d\d\b|\b[1-5]\d\d (?:status code|response|OK|Created|Bad Request|Unauthorized|Forbidden|Not Found)\b/g,
  },
  {
    kind: 'a source file',
    pattern: /(?<![\w./-])(?:[\w.-]+\/)+[\w.-]+\.(?:[cm]?[jt]sx?|py|rb|go|java|kt|cs|rs|php)\b/g,
    inQuotes: true,
  },
  { kind: 'a class', pattern: new RegExp(`\\b(?:[A-Z][a-z\\d]+)+(?:${ROLES})\\b`, 'g'), inQuotes: true },
  { kind: 'a function', pattern: /(?<![\w.])[A-Za-z_][\w.]*\(\)/g },
  {
    kind: 'a table or column',
    pattern: /\b[a-z\d]+(?:_[a-z\d]+)+ (?:table|column)\b|\bdatabase (?:table|row|column)\b/g,
  },
  { kind: 'the framework', pattern: /\b(?:middleware|reducer|ORM|Redis|cache key|foreign key constraint)\b/g },
];

/** One warning for each term, at its first step. */
export function leaks(file: string, { background, scenarios }: Spec, allowed: string[]): Draft[] {
  const terms = allowed.map((term) => term.toLowerCase());
  const isAllowed = (found: string, kind: string): boolean =>
    terms.some((term) => found.toLowerCase().includes(term) || term === kind.toLowerCase());
  const steps = [...background, ...scenarios.flatMap((each) => [...each.ruleBackground, ...each.steps])];
  const found = [...new Map(steps.map((step) => [step.line, step])).values()].flatMap(({ text, line }) => {
    const whole = text.slice(0, MAX_STEP);
    const unquoted = whole.replace(/"[^"]*"|<[^<>]*>/g, '""');
    const matches = KINDS.flatMap(({ kind, pattern, inQuotes }) =>
      ((inQuotes ? whole : unquoted).match(pattern) ?? []).map((term) => ({ kind, term, line })),
    );
    return matches.filter(({ term, kind }) => !isAllowed(term, kind));
  });
  return [...groupBy(found, ({ term }) => term)].map(([term, uses]) => ({
    rule: rules.ontology.leakage,
    file,
    line: uses[0]?.line,
    subject: term,
    size: uses.length,
    message: `${uses.length > 1 ? `${uses.length} steps name` : 'This step names'} ${uses[0]?.kind}: ${quoted(term)}.`,
    fix: "Say what the user does or sees. If it is the product's own word, add it to `ontology.allowed_terms`.",
  }));
}
