import { flag, section, setting, whenOn } from '../setting.js';

export const processSettings = {
  git: section('How the team uses branches.', {
    manual: setting(flag, { description: 'Turns the branch check off.', default: false, looser: whenOn }),
  }),
};
