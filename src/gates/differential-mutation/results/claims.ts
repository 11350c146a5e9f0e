import type { Change } from '../../../change/change.js';
import { type Draft, plural } from '../../../finding.js';
import { equivalentsOf, rowsOf } from '../manifest/entry.js';
import type { Ledger } from '../manifest/ledger.js';
import { idOf, isDetected, isUndetected, type Tested } from '../mutant.js';
import { rules } from '../rules.js';

/** What the change writes into the manifest, against what happened when it was run. */
export async function claimFindings(
  change: Change,
  ledger: Ledger,
  functions: Tested[],
  isUpdate: boolean,
): Promise<Draft[]> {
  const { path: file, entries } = ledger.head;
  if (!change.touches(file) || !entries.size) return [];
  const lines = (await change.head.read(file)).split('\n');
  const placeOf = (id: string): Pick<Draft, 'file' | 'line' | 'subject'> => {
    const key = JSON.stringify(change.scope ? id.slice(change.scope.length + 1) : id);
    return { file, line: lines.findIndex((line) => line.includes(key)) + 1 || 1, subject: id };
  };
  const falseClaims = (isUpdate ? [] : functions).flatMap((tested): Draft[] => {
    const count = falseKills(ledger, tested);
    const message = `The manifest claims ${plural(count, 'kill')} in ${idOf(tested)} that did not happen when run again.`;
    const fix = 'Run `gatehouse check differential-mutation --update`, and commit the manifest as it writes it.';
    return count > 0 ? [{ rule: rules.falseClaim, ...placeOf(idOf(tested)), message, fix }] : [];
  });
  const exemptions = [...entries].flatMap(([id, entry]): Draft[] => {
    const baseId = functions.find((tested) => idOf(tested) === id)?.baseId ?? id;
    const agreed = equivalentsOf(ledger.trusted.entries.get(baseId));
    const added = equivalentsOf(entry).filter((mutation) => !agreed.includes(mutation));
    const message = `The change marks as equivalent in ${id}: ${added.join('; ')}. That counts only once it is merged.`;
    const fix = 'Have a reviewer confirm that no test could detect it.';
    return added.length ? [{ rule: rules.selfExemption, ...placeOf(id), message, fix }] : [];
  });
  return [...falseClaims, ...exemptions];
}

function falseKills(ledger: Ledger, tested: Tested): number {
  const claim = ledger.claim(idOf(tested));
  if (!claim || claim.code_hash !== tested.evidence?.codeHash) return 0;
  const survivors = new Set(tested.mutants.filter(isUndetected).map(({ key }) => key));
  const named = rowsOf(claim).filter((row) => isDetected(row) && survivors.has(row.key)).length;
  return Math.max(named, claim.mutants_killed - tested.mutants.filter(isDetected).length);
}
