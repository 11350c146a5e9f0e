import type { Draft } from '../../finding.js';
import { listed } from '../wording.js';
import { type Box, type Plan, wavesOf } from './plans.js';
import { rules } from './rules.js';
import type { Sprint } from './sprint.js';

const HEADINGS: Record<string, string[]> = {
  stories: [
    'Sprint goal',
    'Sprint demo',
    'Definition of Done',
    'Out of scope',
    'User stories',
    'Story dependency graph',
  ],
  'sprint-plan': ['Sprint goal', 'Critical path', 'Cross-cutting gates'],
  validate: ['Pre-flight', 'Final sign-off'],
};

function departure(file: string, line: number | undefined, message: string, fix: string): Draft {
  return { rule: rules.ontology.document, file, line, message, fix };
}

export function formFindings(plan: Plan | undefined, type: string): Draft[] {
  if (!plan) return [];
  const titles = plan.lines.flatMap(({ heading }) => heading?.title.toLowerCase() ?? []);
  const lacking = [
    ...(plan.header.get('type')?.value === type ? [] : [`the front matter \`type: ${type}\``]),
    ...(HEADINGS[type] ?? [])
      .filter((name) => !titles.some((title) => title.includes(name.toLowerCase())))
      .map((name) => `the heading "${name}"`),
  ];
  if (!lacking.length) return [];
  const finding = departure(plan.file, 1, `This document lacks ${listed(lacking)}.`, 'Add what it lacks.');
  return [{ ...finding, identity: 'form', size: lacking.length }];
}

export function boxFindings(boxes: Box[]): Draft[] {
  return boxes
    .filter(({ test }) => !test)
    .map(({ file, line }) =>
      departure(file, line, 'This box names no test.', 'Open it with `path::name` in backticks.'),
    );
}

export function waveTableFindings({ plan, listed: stories }: Sprint): Draft[] {
  const rows = plan ? wavesOf(plan) : [];
  if (!plan || !rows.length) return [];
  const placed = rows.flatMap((row) => [...new Set(row.stories)]);
  const ids = stories.map(({ id }) => id);
  const faults: [string[], string][] = [
    [ids.filter((id) => !placed.includes(id)), 'in no wave'],
    [[...new Set(placed.filter((id, index) => placed.indexOf(id) !== index))], 'in two waves'],
    [placed.filter((id) => !ids.includes(id)), 'in a wave, but not in stories.md'],
  ];
  return faults
    .filter(([found]) => found.length)
    .map(([found, what]) =>
      departure(
        plan.file,
        rows[0]?.line,
        `The plan has ${listed(found)} ${what}.`,
        'Put each story of the sprint in one wave.',
      ),
    );
}
