import { isWithin } from '../../change/paths.js';
import type { Stage, Watch } from '../model.js';
import { type Kind, pathOf, type Ticket, type Tier } from './ticket.js';

interface Phase {
  id: string;
  label: string;
  /** The document that it leaves in each tier that has it. */
  leaves: Partial<Record<Tier, Kind>>;
  isHuman?: boolean;
  /** Its report speaks for the code. */
  vouches?: boolean;
}

const inEveryTier = (kind: Kind): Phase['leaves'] => ({ FEATURE: kind, FIX: kind, 'QUICK-FIX': kind });

const PHASES: Phase[] = [
  { id: 'define', label: 'Define', leaves: { FEATURE: 'prd', FIX: 'rca', 'QUICK-FIX': 'brief' }, isHuman: true },
  { id: 'spec', label: 'Spec', leaves: { FEATURE: 'spec', FIX: 'fixPlan' }, isHuman: true },
  { id: 'threat', label: 'Threat model', leaves: { FEATURE: 'threat', FIX: 'threat' } },
  { id: 'tests', label: 'Test report', leaves: inEveryTier('tests') },
  { id: 'sast', label: 'SAST', leaves: inEveryTier('sast'), isHuman: true, vouches: true },
  { id: 'verify', label: 'Verify', leaves: { FEATURE: 'verify', FIX: 'verify' }, isHuman: true, vouches: true },
];

export function codeIn(root: string): Watch {
  return (path, isCode) => isCode && isWithin(root, path);
}

/** The stages of the ticket's tier, each with the kind of its document. */
export function stagesOf(
  root: string,
  ticket: Ticket,
  required: boolean,
  mustBeFresh: boolean,
): (Stage & { kind: Kind })[] {
  const code = codeIn(root);
  return PHASES.flatMap(({ id, label, leaves, isHuman, vouches }) => {
    const kind = leaves[ticket.tier];
    if (!kind || (kind === 'tests' && ticket.dialect === 'daw')) return [];
    const file = ticket.documents[kind] ?? pathOf(root, ticket, kind);
    const remedy = vouches
      ? `Run ${label} on the code as it is now, and commit ${file} ending in \`Result: PASSED\`.`
      : `Complete that phase of the ${ticket.tier} tier, and commit ${file}.`;
    const approved: Watch = (path, isCode) => path === file || (!!vouches && code(path, isCode));
    return [
      {
        id,
        label,
        kind,
        required,
        remedy,
        human: isHuman ? approved : undefined,
        watches: vouches && mustBeFresh ? code : undefined,
      },
    ];
  });
}
