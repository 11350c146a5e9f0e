import { type Data, isMap } from '../../policy/schema.js';
import { quoted } from '../wording.js';
import type { Bound } from './effects.js';
import type { AgadRecord } from './record.js';
import { Breach, demand, demandFresh, fields, type Run, type State } from './run.js';
import { oneOf, text } from './shapes.js';
import { ACTORS, TRANSITIONS, type Transition } from './transitions.js';

/** How many stages, from the first, still stand in a state. */
const STAGES_KEPT: Partial<Record<State, number>> = { dialogue: 0, authorized: 1, test_authorized: 4 };

export interface Replay extends Run {
  /** The events that complete a stage and that nothing later voided, in order. */
  steps: { stage: string; index: number; event: Data }[];
  /** The first fault. The rest of the replay is as it stood there. */
  breach?: { index: number; law: string; message: string };
}

export function replay({ contracts, events }: AgadRecord): Replay {
  const run: Replay = {
    state: 'dialogue',
    contracts: new Map(contracts.map((each) => [each.revision, each])),
    used: new Set(),
    steps: [],
  };
  for (const [index, raw] of events.entries()) {
    const type = isMap(raw) && typeof raw.type === 'string' ? raw.type : '';
    const transition = TRANSITIONS.get(type);
    try {
      const event = fields(raw, { type: text, actor: oneOf(...ACTORS) });
      demand(transition, `${quoted(type)} is no type of event`);
      admit(event, transition, run);
      const next = transition.effect(event, run as Bound) as State | undefined;
      run.state = next ?? transition.to ?? run.state;
      if (transition.stage) run.steps.push({ stage: transition.stage, index, event });
      run.steps = run.steps.slice(0, STAGES_KEPT[run.state]);
    } catch (error) {
      if (!(error instanceof Breach)) throw error;
      const law = error.law ?? transition?.law ?? 'G02';
      return {
        ...run,
        breach: {
          index,
          law,
          message: `Event ${index + 1}${transition ? ` (${type})` : ''} breaks ${law}: ${error.message}.`,
        },
      };
    }
  }
  return run;
}

function admit(event: Data, { by, from, names = [], orderLaw }: Transition, run: Run): void {
  const { state, contract, round } = run;
  demand(state !== 'accepted' && state !== 'cancelled', `no event may follow once the change is ${state}`, 'G08');
  demand(from.includes(state), `it needs the state ${from.join(' or ')}, but the record is in ${state}`, orderLaw);
  const isApproval = by.join() === 'developer';
  demand(
    by.includes(event.actor as string),
    `only the ${by.join(' or the ')} may do this`,
    isApproval ? 'G01' : undefined,
  );
  if (event.actor === 'developer') {
    demandFresh(run, 'decision', fields(event, { decision: text, source: text }, { law: 'G11' }).decision, 'G11');
  }
  const current = { revision: contract?.revision, candidate: round?.candidate };
  for (const key of names) {
    demand(
      event[key] === current[key],
      `its \`${key}\` is not the current one, ${quoted(String(current[key]))}`,
      'G08',
    );
  }
}
