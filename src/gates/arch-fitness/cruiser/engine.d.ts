// dependency-cruiser exports none of these, so they are reached by path. Its version is pinned, and a test compares us with it.
declare module '*/dependency-cruiser/src/main/rule-set/assert-validity.mjs' {
  export default function assertValid(config: object): void;
}
declare module '*/dependency-cruiser/src/main/rule-set/normalize.mjs' {
  export default function normalize<T>(config: T): T;
}
declare module '*/dependency-cruiser/src/config-utl/extract-depcruise-config/merge-configs.mjs' {
  export default function merge<T>(config: T, extended: T): T;
}
declare module '*/dependency-cruiser/src/analyze/analyze-modules.mjs' {
  export default function analyze<T>(modules: T[], options: object): T[];
}
declare module '*/dependency-cruiser/configs/recommended.cjs' {
  const config: { forbidden: object[] };
  export default config;
}
