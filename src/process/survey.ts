import { compareText, type Draft } from '../finding.js';
import type { Data } from '../policy/schema.js';
import { type Waivable, waiverFinder } from '../policy/waivers.js';
import { type Detected, detect } from './agenda.js';
import { completeStages } from './checks/complete.js';
import { judgeProgress } from './judge.js';
import type { Case, Context } from './model.js';

export interface Surveyed extends Case {
  finished: boolean;
  complete: string[];
  /** What stands between it and a delivery, earliest stage first, less the rules on branches, commits and approvals. */
  gaps: Draft[];
}

export interface Survey {
  methodology: string;
  root: string;
  items: Surveyed[];
  /** For each stage: how many finished items completed it, of those that had to. */
  stages: { id: string; label: string; completed: number; of: number }[];
  /** Policy settings that ask for what most finished items did. Empty where the defaults do. */
  settings: Data;
}

/** Every methodology of the head, with all its items. For `gatehouse status` and `gatehouse init`. */
export async function survey(context: Context): Promise<Survey[]> {
  return Promise.all((await detect(context)).map((each) => surveyOne(context, each)));
}

async function surveyOne(context: Context, { name, root, reader }: Detected): Promise<Survey> {
  const { head } = context.change;
  const isWaived = waiverFinder(context.policy.waivers);
  const items = await Promise.all(
    (await reader.items(head)).map(async (item): Promise<Surveyed> => {
      const judged = await judgeProgress(context, head, { reader, item, standing: 'finished' });
      return {
        ...judged,
        finished: await reader.isFinished(item),
        complete: completeStages(judged),
        gaps: gapsOf(judged, isWaived),
      };
    }),
  );
  const labels = new Map(items.flatMap(({ stages }) => stages.map(({ id, label }) => [id, label])));
  const stages = [...labels].map(([id, label]) => {
    const due = items.filter((item) => item.finished && item.stages.some((stage) => stage.id === id));
    return { id, label, completed: due.filter(({ complete }) => complete.includes(id)).length, of: due.length };
  });
  const usual = stages.filter(({ completed, of }) => completed * 2 >= of).map(({ id }) => id);
  return { methodology: name, root, items, stages, settings: reader.settingsFor?.(usual) ?? {} };
}

function gapsOf({ stages, findings }: Case, isWaived: (finding: Waivable) => unknown): Draft[] {
  // A gap of no stage, such as an unreadable file, comes first.
  const rank = ({ subject }: Draft): number => stages.findIndex(({ id }) => id === subject);
  return findings
    .filter(({ rule, severity = rule.severity, unverifiable }) => severity === 'error' && !unverifiable)
    .filter(({ rule, file, subject }) => !isWaived({ rule: rule.id, file, subject }))
    .sort((a, b) => rank(a) - rank(b) || compareText(a.file, b.file));
}
