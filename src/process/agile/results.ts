import { groupBy } from '../../collections.js';
import type { Draft } from '../../finding.js';
import { unverifiable } from '../checks/unrecorded.js';
import type { StageRecord } from '../model.js';
import { listed, quoted } from '../wording.js';
import type { Block } from './output.js';
import type { Box, Plan } from './plans.js';
import { boxesOf } from './plans.js';
import { rules } from './rules.js';

/** What is left of a test's name when styling, case and separators are gone. */
export function nameKey(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A row may add a remark in parentheses to the name. */
function rowKey(name: string): string {
  return nameKey(name.replace(/ \(.*/, ''));
}

/** Each planned test has a ticked box, and no box is open. */
export function tickRecord(planned: Box[], ready: Plan): StageRecord {
  const boxes = boxesOf(ready);
  const names = new Set(boxes.map(({ test }) => test && nameKey(test.name)));
  const gaps = [
    ...boxes
      .filter(({ isTicked }) => !isTicked)
      .map(({ line, test, text }) => ({
        line,
        text: `${quoted(test?.name ?? text.slice('[ ]'.length))} is not ticked`,
      })),
    ...planned.flatMap(({ test }) =>
      test && !names.has(nameKey(test.name)) ? [{ text: `the planned test ${quoted(test.name)} has no box` }] : [],
    ),
    ...(boxes.length ? [] : [{ text: 'it has no box' }]),
  ];
  return { stage: 'tick', file: ready.file, verdict: gaps.length ? 'fail' : 'pass', gaps };
}

/** Each planned test has FAIL from the red worker, and PASS in its latest row. */
export function resultFindings(planned: Box[], blocks: Block[]): Draft[] {
  const { file } = blocks.find(({ stage }) => stage === 'green') ?? {};
  if (!file) return [];
  const all = blocks.flatMap(({ stage, results }) => results.map((result) => ({ ...result, stage })));
  const rows = groupBy(all, ({ name }) => rowKey(name));
  const unseen: string[] = [];
  const findings = planned.flatMap(({ test, text }): Draft[] => {
    if (!test) return [];
    const own = rows.get(rowKey(test.name)) ?? [];
    const reds = own.filter(({ stage }) => stage === 'red');
    const last = own.findLast(({ stage }) => stage !== 'red' && stage !== 'scaffold');
    const about = { rule: rules.handoff.result, file, subject: test.name };
    if (last?.status === 'FAIL') {
      const message = `The latest result of ${quoted(test.name)} is FAIL.`;
      return [{ ...about, line: last.line, message, fix: 'Make it pass, and report that in a new block.' }];
    }
    const wasRed = reds.some(({ status }) => status === 'FAIL');
    const passed = reds.find(({ status }) => status === 'PASS');
    if (passed && !wasRed) {
      const severity = /\bguard\b/i.test(text) ? 'warning' : 'error';
      const fix =
        'Write a test that fails without the code. If it is meant to hold already, call it a guard in the plan.';
      const message = `${quoted(test.name)} passed before there was any code.`;
      return [{ ...about, line: passed.line, severity, message, fix }];
    }
    if (!wasRed || last?.status !== 'PASS') unseen.push(test.name);
    return [];
  });
  if (!unseen.length) return findings;
  const message = `The tables do not show ${listed(unseen.map(quoted))} going from FAIL to PASS.`;
  return [
    ...findings,
    unverifiable({ file, subject: 'results', message, fix: 'Have the workers give each test a row of its own.' }),
  ];
}
