import type { Draft } from '../../finding.js';
import type { Case } from '../model.js';
import { rules } from '../rules.js';
import { nameOfRun, runsOf } from './complete.js';

export function withinAttempts({ stages, records }: Case): Draft[] {
  return stages.flatMap((stage) =>
    runsOf(records, stage.id).flatMap((run): Draft[] => {
      const excess = run.findLast(({ attempt = 1 }) => attempt > (stage.maxAttempts ?? attempt));
      if (!excess) return [];
      return [
        {
          rule: rules.handoff.tooManyAttempts,
          file: excess.file,
          line: excess.line,
          subject: excess.subject ?? stage.id,
          identity: `${stage.id} ${excess.subject ?? ''}`,
          size: excess.attempt,
          message: `${nameOfRun(stage, excess)} took ${excess.attempt} attempts; the cap is ${stage.maxAttempts}.`,
          fix: 'Plan the work again, or hand it to a person.',
        },
      ];
    }),
  );
}
