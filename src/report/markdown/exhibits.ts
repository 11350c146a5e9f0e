import type { Exhibit } from '../../finding.js';
import { STEP_MARKS } from '../plain.js';
import { label, prose } from './escape.js';

export type Pipeline = Extract<Exhibit, { kind: 'pipeline' }>;

const STYLES = [
  'classDef done fill:#dafbe1,stroke:#1a7f37,color:#1f2328',
  'classDef open fill:#ffebe9,stroke:#cf222e,color:#1f2328',
  'classDef optional fill:#f6f8fa,stroke:#8c959f,color:#59636e,stroke-dasharray:4',
];
const COMPACT = '%%{init: {"flowchart": {"rankSpacing": 20, "padding": 8}}}%%';

export function table(columns: string[], rows: string[][]): string {
  return [columns, columns.map(() => ':--'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function exhibitText(exhibit: Exhibit): string {
  if (exhibit.kind === 'note') return `ℹ️ ${prose(exhibit.text)}`;
  if (exhibit.kind === 'pipeline') {
    const steps = exhibit.steps.map((step) => `${STEP_MARKS[step.state]} ${prose(step.label)}`);
    return `${titleOf(exhibit)}: ${steps.join(' → ')}`;
  }
  const rows = exhibit.rows.map((row) => row.map(prose));
  return `${titleOf(exhibit)}\n\n${table(exhibit.columns.map(prose), rows)}`;
}

function titleOf({ title }: { title: string }): string {
  return `<i>${prose(title)}</i>`;
}

export function isUnfinished(exhibit: Exhibit): exhibit is Pipeline {
  return exhibit.kind === 'pipeline' && exhibit.steps.some(({ state }) => state === 'open');
}

export function pipelinePicture(pipeline: Pipeline): string {
  const nodes = pipeline.steps.map(({ label: name, state }, at) => {
    const text = state === 'optional' ? name : `${STEP_MARKS[state]} ${name}`;
    return `n${at}(${label(text)}):::${state}`;
  });
  return `${titleOf(pipeline)}\n\n${flowchart([nodes.join(' --> '), ...STYLES])}`;
}

export function loopPicture(loop: string[]): string {
  return flowchart([[...loop.map((unit, at) => `n${at}(${label(unit)})`), 'n0'].join(' --> ')]);
}

function flowchart(lines: string[]): string {
  return ['```mermaid', COMPACT, 'flowchart LR', ...lines, '```'].join('\n');
}
