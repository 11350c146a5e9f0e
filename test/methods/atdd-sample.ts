export const SETTINGS = { '.atdd-pipeline.json': '{ "version": 1, "trunk_branch": "main" }\n' };

export const feature = (rule, tags = '@use-case') => `# Rule: ${rule}
Feature: Checkout

  ${tags} @nominal
  Scenario: A full cart is accepted
    Given a cart with one item
    Then the order is placed

  ${tags} @violation
  Scenario: An empty cart is refused
    Given an empty cart
    Then the order is refused
`;

export const issues = (slug = 'cart', first = {}, more = {}) =>
  JSON.stringify(
    {
      parent: 1,
      us: 2,
      scenarios: {
        full: { issue: 11, feature: `specs/${slug}/full.feature`, level: 'use-case', rule: 'R-01', ...first },
        paid: { issue: 12, feature: `specs/${slug}/paid.feature`, level: 'use-case', rule: 'R-02' },
      },
      ...more,
    },
    null,
    2,
  );

export const story = (slug = 'cart') => ({
  [`specs/${slug}/context.md`]: `# ${slug}\n\n## Business rules\n\n- R-01: A cart holds an item.\n- R-02: An order is paid.\n`,
  [`specs/${slug}/full.feature`]: feature('R-01'),
  [`specs/${slug}/paid.feature`]: feature('R-02'),
  [`specs/${slug}/review.md`]: '# Review\n\nVERDICT: OK\n',
  [`specs/${slug}/issues.json`]: issues(slug),
});

export const TEST = "test('accepts a full cart', () => {\n  expect(checkout(['tea'])).toBe(true);\n});\n";
export const red = ['red(R-01): failing test for a full cart', { 'tests/use-case/cart.test.js': TEST }];
export const green = [
  'green(R-01): accept a full cart',
  { 'src/cart.js': 'export const checkout = (c) => c.length > 0;\n' },
];
