import type { Data } from '../../policy/schema.js';
import * as effects from './effects.js';
import type { State } from './run.js';

export const ACTORS = ['developer', 'architect', 'scout', 'implementer', 'business_reviewer', 'test_engineer'];

export interface Transition {
  by: string[];
  from: State[];
  /** Default: what `effect` returns, else the same state. */
  to?: State;
  /** What it must name as they now stand. */
  names?: ('revision' | 'candidate')[];
  /** The G-number of its own fields. */
  law: string;
  /** The G-number that a wrong state breaks, where that is another. */
  orderLaw?: string;
  effect: (event: Data, run: effects.Bound) => unknown;
  /** The stage that it records. */
  stage?: string;
}

const WITH_CANDIDATE: State[] = ['implemented', 'reviewed', 'test_authorized', 'tested', 'test_failed'];
const UNBLOCKED: State[] = ['dialogue', 'authorized', ...WITH_CANDIDATE];
const names: Transition['names'] = ['revision', 'candidate'];
const [developer, architect, tester] = [['developer'], ['architect'], ['test_engineer']];
const leads = ['architect', 'developer'];

const ROWS: Record<string, Transition> = {
  approve_contract: {
    by: developer,
    from: ['dialogue'],
    to: 'authorized',
    law: 'G02',
    effect: effects.approveContract,
    stage: 'contract',
  },
  submit_implementation: {
    by: ['implementer'],
    from: ['authorized'],
    to: 'implemented',
    names: ['revision'],
    law: 'G02',
    effect: effects.submitImplementation,
    stage: 'implement',
  },
  submit_business_review: {
    by: ['business_reviewer'],
    from: ['implemented'],
    to: 'reviewed',
    names,
    law: 'G07',
    orderLaw: 'G03',
    effect: effects.submitReview,
    stage: 'review',
  },
  waive_business_review: {
    by: developer,
    from: ['implemented'],
    to: 'reviewed',
    names,
    law: 'G13',
    orderLaw: 'G03',
    effect: effects.waiveReview,
    stage: 'review',
  },
  provisionally_approve: {
    by: developer,
    from: ['reviewed'],
    to: 'test_authorized',
    names,
    law: 'G07',
    orderLaw: 'G03',
    effect: effects.approveProvisionally,
    stage: 'approve',
  },
  approve_test_gap: { by: developer, from: ['test_authorized'], names, law: 'G14', effect: effects.approveGap },
  submit_tests: {
    by: tester,
    from: ['test_authorized'],
    names,
    law: 'G09',
    orderLaw: 'G03',
    effect: effects.submitTests,
    stage: 'test',
  },
  accept: {
    by: developer,
    from: ['tested'],
    to: 'accepted',
    names,
    law: 'G09',
    effect: effects.accept,
    stage: 'accept',
  },
  plan_tests: {
    by: tester,
    from: ['authorized', 'implemented', 'reviewed', 'test_authorized'],
    names: ['revision'],
    law: 'G13',
    effect: effects.planTests,
  },
  request_repair: {
    by: architect,
    from: WITH_CANDIDATE,
    to: 'authorized',
    names,
    law: 'G15',
    effect: effects.requestFix,
  },
  request_test_correction: {
    by: architect,
    from: ['test_authorized', 'tested', 'test_failed'],
    to: 'test_authorized',
    names,
    law: 'G16',
    effect: effects.requestFix,
  },
  revise: { by: leads, from: UNBLOCKED, to: 'dialogue', law: 'G08', effect: effects.giveReason },
  block: { by: ACTORS, from: UNBLOCKED, to: 'blocked', law: 'G12', effect: effects.block },
  resume: { by: leads, from: ['blocked'], to: 'dialogue', law: 'G12', effect: effects.giveReason },
  cancel: { by: developer, from: [...UNBLOCKED, 'blocked'], to: 'cancelled', law: 'G01', effect: effects.giveReason },
};

export const TRANSITIONS = new Map(Object.entries(ROWS));
