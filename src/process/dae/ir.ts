import { Unreadable } from '../../finding.js';
import type { Scenario, Spec, Step } from '../gherkin/spec.js';

export interface IrStep {
  keyword: string;
  text: string;
  parameters: string[];
  docString?: string;
  table?: string[][];
}

export interface IrScenario {
  name: string;
  steps: IrStep[];
  examples: Record<string, string>[];
}

/** What DAE's generators read: a spec without tags, comments or lines. */
export interface Ir {
  name: string;
  background: IrStep[];
  scenarios: IrScenario[];
}

export function irOf({ name, background, scenarios }: Spec, path: string): Ir {
  if (name === undefined) throw new Unreadable(path, 'it has no `Feature:` line');
  return { name, background: background.map(stepOf), scenarios: scenarios.map(scenarioOf) };
}

/** The IR has no rules, so a rule's background becomes the first steps of its scenarios. */
export function scenarioOf({ name, ruleBackground, steps, examples }: Scenario): IrScenario {
  return { name, steps: [...ruleBackground, ...steps].map(stepOf), examples };
}

export function stepOf({ keyword, text, docString, table }: Step): IrStep {
  const parameters = [...text.matchAll(/<([\p{L}\p{N}_]+)>/gu)].map(([, name]) => name as string);
  return { keyword, text, parameters, docString, table };
}

export function irText(ir: Ir): string {
  return `${JSON.stringify(ir, null, 2)}\n`;
}
