import * as v from 'valibot';
import { architectureSettings } from './sections/architecture.js';
import { mutationSettings } from './sections/mutation.js';
import { processSettings } from './sections/process.js';
import { qualitySettings } from './sections/quality.js';
import { suiteSettings } from './sections/suite.js';
import { testSettings } from './sections/tests.js';
import type { Looser } from './setting.js';

export const policySchema = v.object({
  ...suiteSettings,
  ...processSettings,
  ...architectureSettings,
  ...qualitySettings,
  ...mutationSettings,
  ...testSettings,
});

export type Policy = v.InferOutput<typeof policySchema>;

/** The parts of a valibot schema that we walk. */
export interface SchemaNode {
  type?: string;
  /** The words of a list of choices, or the schemas of a union. */
  options?: readonly unknown[];
  wrapped?: SchemaNode;
  entries?: Record<string, SchemaNode>;
  item?: SchemaNode;
  looser?: Looser<unknown>;
}

export const policyNode = policySchema as SchemaNode;

export type Data = Record<string, unknown>;

export function isMap(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
