import type { Report } from '../finding.js';
import { countOf, findingsOf } from '../report/tally.js';

interface Output {
  name: string;
  description: string;
  /** Only this gate's action and the root action have it. */
  gate?: string;
  value: (report: Report, file: string) => string | number | undefined;
}

/** GitHub allows a job 1 MB of outputs, counted in UTF-16. */
const IMPACT_LIMIT = 200_000;

export const OUTPUTS: Output[] = [
  { name: 'verdict', description: 'pass, fail, skipped or error', value: (report) => report.verdict },
  { name: 'errors', description: 'The number of errors', value: (report) => countOf(findingsOf(report), 'error') },
  {
    name: 'warnings',
    description: 'The number of warnings',
    value: (report) => countOf(findingsOf(report), 'warning'),
  },
  { name: 'report', description: 'The path of the JSON report', value: (_, file) => file },
  {
    name: 'impact',
    description: 'With the impact input, the scenarios that the change affects as a JSON list, or ALL',
    gate: 'test-integrity',
    value: ({ gates }) => {
      const impact = gates.find(({ gate }) => gate === 'test-integrity')?.details.impact;
      const text = Array.isArray(impact) ? JSON.stringify(impact) : (impact as string | undefined);
      return text && text.length > IMPACT_LIMIT ? 'ALL' : text;
    },
  },
];
