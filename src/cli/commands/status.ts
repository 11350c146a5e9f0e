import { plural } from '../../finding.js';
import { NO_METHODOLOGY } from '../../process/agenda.js';
import { pipelineOf } from '../../process/judge.js';
import { type Surveyed, survey } from '../../process/survey.js';
import { plain } from '../../report/plain.js';
import { exhibitLines, type Paint, painter } from '../../report/text.js';
import { governingPolicy } from '../../suite/governing-policy.js';
import { withChange } from '../../suite/run.js';
import { type Command, choice } from '../command.js';

interface Status {
  id: string;
  status?: string;
  /** The last one that is complete. */
  stage?: string;
  complete: string[];
  gaps: { rule: string; file: string; line: number; message: string }[];
  next?: string;
}

const FORMATS = ['text', 'json'];

export const command: Command = {
  words: '',
  options: [{ name: 'format', type: 'string', value: FORMATS.join('|'), description: 'How to print it' }],
  async run({ options, terminal, request }) {
    const format = choice('format', options.format, FORMATS);
    const surveys = await withChange({ ...request, options: { all: true } }, async (change) =>
      survey({ change, policy: (await governingPolicy(change)).policy }),
    );
    if (format === 'json') {
      const items = surveys.flatMap(({ methodology, items }) =>
        items.map((item) => ({ methodology, ...statusOf(item) })),
      );
      terminal.out(`${JSON.stringify({ schema: 1, items }, null, 2)}\n`);
      return 0;
    }
    const paint = painter(terminal.colour);
    const blocks = surveys.flatMap(({ methodology, items }) => [
      paint('bold', `${methodology}: ${plural(items.length, 'work item')}`),
      ...items.map((item) => linesOf(item, paint).join('\n')),
    ]);
    terminal.out(`${blocks.join('\n\n') || NO_METHODOLOGY}\n`);
    return 0;
  },
};

function statusOf({ item, status, stages, complete, gaps, finished }: Surveyed): Status {
  return {
    id: item.id,
    status,
    stage: stages.findLast(({ id }) => complete.includes(id))?.label,
    complete,
    gaps: gaps.map(({ rule, file, line = 1, message }) => ({ rule: rule.id, file, line, message })),
    next: gaps[0]?.fix ?? (finished ? undefined : 'No stage is missing, so it can be merged.'),
  };
}

function linesOf(surveyed: Surveyed, paint: Paint): string[] {
  const { id, status, stage, gaps, next } = statusOf(surveyed);
  const about = [status, stage && `reached ${stage}`].filter(Boolean).join(', ');
  // The pipeline shows the stages that have no record.
  const shown = gaps.filter(({ rule, file }) => rule !== 'handoff/incomplete' || file !== surveyed.item.file);
  return [
    `${paint('bold', plain(id))}  ${paint('dim', plain(about))}`.trimEnd(),
    ...(surveyed.stages.length ? exhibitLines({ ...pipelineOf(surveyed), title: 'stages' }, paint) : []),
    ...(surveyed.notes ?? []).flatMap((text) => exhibitLines({ kind: 'note', text }, paint)),
    ...shown.map(
      ({ file, line, message }) =>
        `  ${paint('red', 'gap')} ${paint('cyan', `${plain(file)}:${line}`)}  ${plain(message)}`,
    ),
    ...(next ? [`  ${paint('dim', 'next:')} ${plain(next)}`] : []),
  ];
}
