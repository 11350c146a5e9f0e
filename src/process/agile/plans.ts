import { bulletsOf } from '../bullets.js';
import { frontmatterSpan, type Line, readLines, refuseOversized, sectionOf, tablesOf, unstyled } from '../markdown.js';
import type { Node } from '../model.js';
import { storyIds } from './layout.js';

/** A box of `plan.md` or `plan-ready.md`. */
export interface Box {
  file: string;
  line: number;
  text: string;
  isTicked: boolean;
  /** Those of the heading that it stands under. */
  tasks: { id: string; line: number }[];
  /** From its `path::name`. */
  test?: { path: string; name: string };
}

/** Any of the planning documents. */
export interface Plan {
  file: string;
  lines: Line[];
  /** The flat keys of its front matter, in lower case. */
  header: Map<string, { value: string; line: number }>;
  /** The first line with the placeholder. */
  unwritten?: number;
}

/** Use through `derive`. The front matter is flat, and two of its values are not worth loading a YAML parser. */
export function readPlan(text: string, file: string): Plan {
  refuseOversized(text, file);
  const raw = text.split('\n');
  const header: Plan['header'] = new Map();
  raw.slice(0, Math.max(0, frontmatterSpan(raw)?.end ?? 0)).forEach((each, index) => {
    const [, key, value = ''] = /^(\w+)\s*:\s*["']?([\w-]*)/.exec(each.toLowerCase()) ?? [];
    if (key) header.set(key, { value, line: index + 1 });
  });
  return {
    file,
    lines: readLines(text),
    header,
    unwritten: raw.findIndex((each) => /\bTBW\b/.test(each)) + 1 || undefined,
  };
}

const MAX_TASK_RANGE = 30;

/** The ids that open a text: `T1`, `T01`, `T1, T2` or `T17-19`. */
export function taskIds(text: string): string[] {
  const opening =
    /^(?:S\d+-\d+[a-z]?[\s/.:(-]+)?(?:Task )?(T\d+[a-z]?\b(?:(?:[-–]T?| ?[,+/&] ?T| and T)\d+[a-z]?\b){0,50})/i.exec(
      unstyled(text),
    )?.[1] ?? '';
  return [...opening.matchAll(/T(\d+)([a-z]?)(?:[-–]T?(\d+))?/gi)].flatMap(([, from, letter = '', to = from]) => {
    const length = Math.max(1, Math.min(MAX_TASK_RANGE, Number(to) - Number(from) + 1));
    return Array.from({ length }, (_, step) => `T${Number(from) + step}${letter.toLowerCase()}`);
  });
}

/** The nodes that headings define. A deeper heading that repeats an id is part of its section. */
function headed({ file, lines }: Plan, kind: string, idsOf: (title: string) => string[]): Node[] {
  const levels = new Map<string, number>();
  return lines.flatMap(({ heading, number: line }) =>
    (heading ? idsOf(heading.title) : []).flatMap((id) => {
      if (!levels.has(id)) levels.set(id, heading?.level ?? 0);
      return levels.get(id) === heading?.level ? [{ id, kind, file, line }] : [];
    }),
  );
}

export function tasksOf(plan: Plan): Node[] {
  return headed(plan, 'task', taskIds);
}

/** From headings alone: the prose refers to other sprints' stories too. */
export function storiesOf(plan: Plan): Node[] {
  return headed(plan, 'story', (title) => storyIds(/^(?:story )?(\S+)/i.exec(unstyled(title))?.[1] ?? '').slice(0, 1));
}

export function boxesOf({ file, lines }: Plan): Box[] {
  const tasksAt = new Map<Line | undefined, Box['tasks']>();
  let open: { level: number; tasks: Box['tasks'] } | undefined;
  for (const line of lines) {
    if (!line.heading) continue;
    const tasks = taskIds(line.heading.title).map((id) => ({ id, line: line.number }));
    if (tasks.length || line.heading.level <= (open?.level ?? 0)) open = { level: line.heading.level, tasks };
    tasksAt.set(line, open?.tasks ?? []);
  }
  return bulletsOf(lines).flatMap(({ text, line, heading }): Box[] => {
    const mark = /^\[([ xX])\]/.exec(text)?.[1];
    const reference = text.split('`').find((span, index) => index % 2 === 1 && span.includes('::'));
    return mark
      ? [{ file, line, text, isTicked: mark !== ' ', tasks: tasksAt.get(heading) ?? [], test: testOf(reference ?? '') }]
      : [];
  });
}

export function testOf(reference: string): Box['test'] {
  const at = reference.indexOf('::');
  const [path, name] = [reference.slice(0, at), reference.slice(at + 2)].map((part) => part.trim()) as [string, string];
  return at >= 0 && name ? { path, name } : undefined;
}

/** Each row of the `Waves` table. */
export function wavesOf({ lines }: Plan): { wave: number; stories: string[]; line: number }[] {
  const table = tablesOf(sectionOf(lines, /^(\d+\.? )?waves?\b/i) ?? []).find(([header]) =>
    /^wave/i.test(header?.cells[0] ?? ''),
  );
  return (table ?? []).flatMap(({ cells: [first = '', stories = ''], line }) => {
    const wave = /\d+/.exec(first)?.[0];
    return wave ? [{ wave: Number(wave), stories: storyIds(stories), line }] : [];
  });
}
