import * as v from 'valibot';
import { GATE_NAMES } from '../../finding.js';
import { flag, globs, missingFrom, section, setting, when, whenItemAdded, whenOff, whenOn } from '../setting.js';
import { waivers } from '../waivers.js';

export const suiteSettings = {
  gates: setting(v.pipe(v.array(v.picklist(GATE_NAMES)), v.nonEmpty('must name a gate')), {
    description: 'The gates to run. Each must then reach a verdict. Unset, those whose inputs are found run.',
    looser: (before, after) =>
      after
        ? missingFrom(after, before ?? GATE_NAMES).map((gate) => `leaves out ${gate}`)
        : (before ?? []).map((gate) => `no longer requires ${gate}`),
  }),
  strict: setting(flag, {
    description: 'Block on evidence that cannot be verified, in place of a warning.',
    default: false,
    looser: whenOff,
  }),
  approvals: setting(v.picklist(['off', 'required']), {
    description: 'With `required`, a stage that the methodology gives to a person needs an approving review.',
    default: 'off',
    looser: when((_, after) => after === 'off'),
  }),
  approve_by_comment: setting(flag, {
    description: 'For a solo maintainer: the comment `/gatehouse approve <sha>` counts as an approval.',
    default: false,
    looser: whenOn,
  }),
  comment: setting(v.picklist(['auto', 'always', 'never']), {
    description: 'When the actions comment on the pull request.',
    default: 'auto',
  }),
  generated: section('Generated or vendored code that neither convention nor `.gitattributes` shows as such.', {
    paths: setting(globs, { description: 'Files that the code gates leave out.', default: [], looser: whenItemAdded }),
  }),
  waivers,
};
