import analyze from '../../../../node_modules/dependency-cruiser/src/analyze/analyze-modules.mjs';
import type { Graph } from '../../../code/imports/graph.js';
import { withinTime } from '../time-limit.js';
import type { Config } from './config.js';
import type { Dependency, Module, Step, Verdict } from './modules.js';

export interface Violation {
  verdict: Verdict;
  from: string;
  /** Absent where the module itself breaks the rule. */
  to?: string;
  dependency?: Dependency;
  /** The way from `from`: round a cycle, or to what it may not reach. */
  steps: string[];
}

const ENGINE_SECONDS = 120;

export async function violationsOf(graph: Graph, modules: Module[], config: Config): Promise<Violation[]> {
  const violations = judged(modules, config);
  if (config.options?.tsPreCompilationDeps) return violations;
  // dependency-cruiser then looks at compiled code. Only the imports that matter are parsed to see what it would drop.
  const bySource = new Map(modules.map((module) => [module.source, module]));
  const involved = new Set(
    violations.flatMap(({ from, steps }) =>
      steps.flatMap(
        (to, index) =>
          bySource.get(steps[index - 1] ?? from)?.dependencies.filter(({ resolved }) => resolved === to) ?? [],
      ),
    ),
  );
  for (const dependency of involved) {
    // It compiles one file at a time, and so keeps every re-export.
    const { edge } = dependency;
    if (edge.form === 'export' || !(await graph.resolver.isErased?.(edge))) involved.delete(dependency);
  }
  if (!involved.size) return violations;
  const compiled = modules.map((each) => ({
    ...each,
    dependencies: each.dependencies.filter((one) => !involved.has(one)),
  }));
  return violationsOf(graph, compiled, config);
}

/** The engine's own summary keeps one edge of each cycle, and may keep another in the base, so it is not used. */
function judged(modules: Module[], ruleSet: Config): Violation[] {
  const metrics = [ruleSet.forbidden ?? [], ruleSet.allowed ?? []].flat().some(({ to = {} }) => 'moreUnstable' in to);
  const options = { ruleSet, validate: true, skipAnalysisNotInRules: true, metrics };
  const isCircular = ({ name }: Verdict): boolean =>
    ruleSet.forbidden?.find((rule) => rule.name === name)?.to?.circular === true;
  const namesOf = (steps: Step[]): string[] => steps.map(({ name }) => name);
  return withinTime("One of dependency-cruiser's patterns", ENGINE_SECONDS, () => analyze(modules, options)).flatMap(
    ({ source: from, dependencies, rules = [], reaches = [] }) => [
      ...dependencies.flatMap((dependency) =>
        (dependency.rules ?? []).map((verdict) => {
          const { resolved: to, cycle } = dependency;
          return { verdict, from, to, dependency, steps: cycle && isCircular(verdict) ? namesOf(cycle) : [to] };
        }),
      ),
      ...rules.flatMap((verdict): Violation[] => {
        const reached = reaches
          .filter(({ asDefinedInRule }) => asDefinedInRule === verdict.name)
          .flatMap((each) => each.modules);
        if (!reached.length) return [{ verdict, from, steps: [] }];
        return reached.map(({ source: to, via }) => {
          const dependency = dependencies.find(({ resolved }) => resolved === via[0]?.name);
          return { verdict, from, to, dependency, steps: namesOf(via) };
        });
      }),
    ],
  );
}
