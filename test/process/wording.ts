// Messages and fixes are what an agent acts on, so the snapshots beside the tests hold every word of them.

const OWN_RULE = /^(handoff|ontology|dae|atdd|agad|agile|daw)\//;

function wording({ severity, rule, evidence, file, line, subject, message, fix, loop }) {
  const about = [severity, rule, evidence && `(${evidence})`, `${file}:${line}`, subject && `[${subject}]`, loop];
  return `${about.filter(Boolean).join(' ')}\n  ${message}\n  fix: ${fix}`;
}

/**
 * Compares the process gates' findings, and any further lines, with the test's snapshot. Commit ids are masked, and so
 * are the numbers of an audit's cases, which change when a case is added.
 */
export function expectWording(findings, ...more) {
  const lines = [...more, ...findings.filter(({ rule }) => OWN_RULE.test(rule)).map(wording)];
  const text = lines
    .join('\n')
    .replace(/(?<=[ "])[0-9a-f]{7,40}\b/g, (id) => '#'.repeat(id.length))
    .replace(/(\d{3}-)?case-\d+x/g, 'CASE');
  if (text) expect(text).toMatchSnapshot();
}

const MARKS = { done: '✓', open: '✗', optional: '·' };

/** What a gate's report says beside its findings, less its tables. */
export function overview({ summary, reason, exhibits = [] }) {
  const pipelines = exhibits.filter(({ kind }) => kind === 'pipeline');
  const drawn = pipelines.map(({ steps }) => steps.map(({ state, label }) => MARKS[state] + label).join(' '));
  return [summary ?? reason, ...drawn].join(' | ');
}
