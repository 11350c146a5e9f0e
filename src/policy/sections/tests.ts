import { count, flag, section, setting, text, when, whenOn } from '../setting.js';

/** Any other command may prove less. */
const whenReplaced = when<string | undefined>((before) => before !== undefined);

export const testSettings = {
  introversion: section('Tests that cannot fail.', {
    skip: setting(flag, {
      description: 'Turns off the rules on tests that assert nothing, only constants, or only under a condition.',
      default: false,
      looser: whenOn,
    }),
  }),
  tests: section("The checks of test-integrity that run the project's tests. Each is off until it has a command.", {
    red_proof: setting(text, {
      description: 'A shell command that runs tests. `{files}` stands for the test files.',
      looser: whenReplaced,
    }),
    acceptance_wiring: setting(text, {
      description:
        "A shell command that runs one spec's acceptance tests. `{spec}` is the spec and `{ir}` its JSON IR.",
      looser: whenReplaced,
    }),
    timeout: setting(count, { description: 'The seconds that one run of either command may take.', default: 600 }),
  }),
};
