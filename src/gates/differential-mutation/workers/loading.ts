import Module from 'node:module';

interface Resolution {
  url: string;
}

/** Node 22.15 added the first, and 22.14 the second. */
interface Loading {
  registerHooks?: (hooks: {
    resolve: (
      name: string,
      context: { conditions: string[]; parentURL?: string },
      next: (name: string, context: object) => Resolution,
    ) => Resolution;
  }) => void;
  findPackageJSON: (file: URL) => string | undefined;
}

export const loading = Module as unknown as Loading;
