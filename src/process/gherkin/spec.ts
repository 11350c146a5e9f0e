import { AstBuilder, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import type * as Ast from '@cucumber/messages';
import { messageOf, Unreadable } from '../../finding.js';
import { cleaned } from '../markdown.js';
import { brief } from '../wording.js';
import { extractGherkin } from './extract.js';
import type { Keywords } from './keywords.js';
import type { Heading } from './sieve.js';

/** What stands above many scenarios is copied to each, so a short file could grow without bound. */
const MAX_INHERITED = 200_000;

/** A tag with its `@`, a comment without its `#`, or a heading's title. */
export interface Mark {
  text: string;
  line: number;
}

export interface Step {
  /** As written, without the trailing space. */
  keyword: string;
  text: string;
  line: number;
  docString?: string;
  table?: string[][];
}

export interface Scenario {
  name: string;
  line: number;
  /** With those of its feature, its rule and its examples. */
  tags: Mark[];
  /** The comments directly above it. */
  comments: Mark[];
  /** The lines from its first tag or comment to the title of a scenario that was commented out among them. */
  commentedOut?: { from: number; to: number };
  /** The Markdown headings that it stands under. */
  headings: Mark[];
  /** The background of its `Rule:`. The feature's is in `Spec`. */
  ruleBackground: Step[];
  steps: Step[];
  /** Each row of its `Examples`, by column. */
  examples: Record<string, string>[];
  /** Where each of those rows stands, and its columns in order. */
  exampleRows: { line: number; columns: string[] }[];
  /** False with no steps, and for an outline with no rows. */
  runs: boolean;
}

export interface Spec {
  /** Nothing when the file has no `Feature:`. */
  name?: string;
  background: Step[];
  scenarios: Scenario[];
  comments: Mark[];
  /** Where steps or examples stand in no scenario. */
  strays: number[];
}

/** A `.feature` file, or Gherkin in Markdown, in any language. Use through `derive`. Throws `Unreadable`. */
export function readSpec(text: string, path: string): Spec {
  const { lines, keywords, headings, strays } = extractGherkin(text, path);
  const { feature, comments: all } = parse(lines.join('\n'), keywords.language, path);
  const comments = all.map(({ text, location }) => ({
    text: cleaned(text)
      .replace(/^[\s#]+/, '')
      .trim(),
    line: location.line,
  }));
  if (!feature) return { background: [], scenarios: [], comments, strays };

  const byLine = new Map(comments.map((comment) => [comment.line, comment]));
  const above = headingTracker(headings);
  const written = text.split('\n');
  let inherited = 0;
  const scenarioOf = (scenario: Ast.Scenario, rule?: Ast.Rule): Scenario => {
    const { name, location, steps, keyword } = scenario;
    const examples = scenario.examples.flatMap(rowsOf);
    const tags = [feature, ...(rule ? [rule] : []), scenario, ...scenario.examples].flatMap((each) => each.tags);
    const needsRows =
      scenario.examples.length > 0 || (keywords.outlines.includes(keyword) && steps.some(hasPlaceholder));
    const [over, ruleBackground] = [above(location.line), backgroundOf(rule?.children.slice(0, 1) ?? [])];
    inherited += over.reduce((sum, { text }) => sum + text.length / 10, tags.length + ruleBackground.length);
    if (inherited > MAX_INHERITED) {
      throw new Unreadable(
        path,
        `its scenarios inherit more than ${MAX_INHERITED} tags, links and steps`,
        location.line,
      );
    }
    const own = commentsAbove(location.line, written, byLine);
    const from = Math.min(scenario.tags[0]?.location.line ?? location.line, own[0]?.line ?? location.line);
    return {
      name,
      line: location.line,
      tags: tags.map((tag) => ({ text: tag.name, line: tag.location.line })),
      comments: own,
      commentedOut: commentedOut(from, location.line, byLine, keywords),
      headings: over,
      ruleBackground,
      steps: steps.map(stepOf),
      examples,
      exampleRows: scenario.examples.flatMap(placesOf),
      runs: steps.length > 0 && (!needsRows || examples.length > 0),
    };
  };
  const scenarios = feature.children.flatMap(({ scenario, rule }) =>
    (rule?.children ?? [{ scenario }]).flatMap((child) => (child.scenario ? [scenarioOf(child.scenario, rule)] : [])),
  );
  return { name: feature.name, background: backgroundOf(feature.children), scenarios, comments, strays };
}

function parse(source: string, language: string, path: string): Ast.GherkinDocument {
  try {
    const parser = new Parser(new AstBuilder(() => ''), new GherkinClassicTokenMatcher(language));
    parser.stopAtFirstError = true;
    return parser.parse(source);
  } catch (error) {
    const [, line, said = messageOf(error)] = /\((\d+):\d+\): (.*)/.exec(messageOf(error)) ?? [];
    throw new Unreadable(path, `invalid Gherkin (${inPlainWords(said)})`, line ? Number(line) : undefined);
  }
}

function inPlainWords(said: string): string {
  const [, expected, found = ''] = /^expected: (.*?), got '(.*)'$/.exec(said) ?? [];
  if (!expected) return said;
  return `"${brief(found)}" ${expected.includes('#FeatureLine') ? 'comes before any `Feature:` line' : 'cannot stand here'}`;
}

function hasPlaceholder({ text }: Ast.Step): boolean {
  return /<[^<>]+>/.test(text);
}

function stepOf({ keyword, text, location, docString, dataTable }: Ast.Step): Step {
  const table = dataTable?.rows.map(({ cells }) => cells.map(({ value }) => value));
  return { keyword: keyword.trim(), text, line: location.line, docString: docString?.content, table };
}

function backgroundOf(children: readonly Ast.RuleChild[]): Step[] {
  return children.flatMap(({ background }) => background?.steps.map(stepOf) ?? []);
}

function rowsOf({ tableHeader, tableBody }: Ast.Examples): Record<string, string>[] {
  return tableBody.map(({ cells }) =>
    Object.fromEntries(cells.map(({ value }, column) => [tableHeader?.cells[column]?.value, value])),
  );
}

function placesOf({ tableHeader, tableBody }: Ast.Examples): Scenario['exampleRows'] {
  const columns = tableHeader?.cells.map(({ value }) => value) ?? [];
  return tableBody.map(({ location }) => ({ line: location.line, columns }));
}

/** Tags and blank lines may stand between. */
function commentsAbove(line: number, written: string[], comments: Map<number, Mark>): Mark[] {
  const found: Mark[] = [];
  for (let at = line - 1; at > 0; at--) {
    const comment = comments.get(at);
    if (comment) found.push(comment);
    else if (!/^\s*(`?@|$)/.test(written[at - 1] as string)) break;
  }
  return found.reverse();
}

function commentedOut(
  from: number,
  line: number,
  comments: Map<number, Mark>,
  keywords: Keywords,
): Scenario['commentedOut'] {
  let hasStep = false;
  for (let to = line - 1; to >= from; to--) {
    const text = comments.get(to)?.text ?? '';
    if (hasStep && keywords.titleOf(text)?.startsWith('scenario')) return { from, to };
    hasStep ||= keywords.isStep(text);
  }
  return undefined;
}

/** To be asked for rising lines. */
function headingTracker(headings: Heading[]): (line: number) => Mark[] {
  let open: Heading[] = [];
  let next = 0;
  return (line) => {
    for (let heading = headings[next]; heading && heading.line < line; heading = headings[++next]) {
      const { level } = heading;
      open = [...open.filter((each) => each.level < level), heading];
    }
    return open.map(({ text, line }) => ({ text, line }));
  };
}
