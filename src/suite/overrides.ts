import type { Options } from '../gate.js';
import { merge } from '../policy/read.js';
import type { Data } from '../policy/schema.js';
import { invalidValues } from '../policy/validate.js';
import { GATES, optionsOf } from './gates.js';
import { BadUsage } from './request.js';

/** The settings that flags or action inputs lay over the policy. */
export function overridesOf(options: Options): Data {
  let overrides: Data = {};
  for (const { name, setting } of optionsOf(GATES)) {
    if (!setting || options[name] === undefined) continue;
    const data = setting.split('.').reduceRight<unknown>((inner, key) => ({ [key]: inner }), options[name]) as Data;
    const [fault] = invalidValues(data);
    if (fault) throw new BadUsage(`Bad value for "${name}": ${fault.message}.`);
    overrides = merge(overrides, data);
  }
  return overrides;
}
