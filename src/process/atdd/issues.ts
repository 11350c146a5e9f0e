import type { Snapshot } from '../../change/snapshot.js';
import { type Draft, Unreadable } from '../../finding.js';
import { isMap } from '../../policy/schema.js';
import { numberedId } from '../definitions.js';
import { readJson } from '../json.js';
import { parsed } from '../reading.js';
import type { Story } from './layout.js';

/** An entry of `issues.json`: one scenario, or one feature file. */
export interface Issue {
  key: string;
  line: number;
  number?: number;
  feature: string;
  level: string;
  rules: string[];
}

export interface Issues {
  file: string;
  integrationBranch: string;
  entries: Issue[];
}

export function ruleIds(text: string): string[] {
  return [...text.matchAll(/\bR-?(\d+)([a-z]?)\b/gi)].map(([, number = '', suffix]) => numberedId('R', number, suffix));
}

export function issuesOf(snapshot: Snapshot, story: Story, findings: Draft[] = []): Promise<Issues | undefined> {
  const file = `${story.folder}/issues.json`;
  return parsed(snapshot, file, readIssues, findings);
}

function readIssues(text: string, file: string): Issues {
  const { value, lineOf } = readJson(text, file);
  if (!isMap(value) || !isMap(value.scenarios)) throw new Unreadable(file, 'it has no `scenarios` object');
  const entries = Object.entries(value.scenarios).map(([key, entry]): Issue => {
    const { issue, feature, level, rule } = isMap(entry) ? entry : ({} as Record<string, unknown>);
    const number = /^#?(\d+)$/.exec(textOf(issue))?.[1];
    return {
      key,
      line: lineOf('scenarios', key),
      number: number ? Number(number) : undefined,
      feature: textOf(feature),
      level: textOf(level).toLowerCase().replace(/^@/, ''),
      rules: ruleIds(textOf(rule)),
    };
  });
  return { file, integrationBranch: textOf(value.integration_branch), entries };
}

function textOf(value: unknown): string {
  return [value]
    .flat()
    .filter((each) => typeof each === 'string' || typeof each === 'number')
    .join(' ')
    .trim();
}
