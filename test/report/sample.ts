export const finding = (more = {}) => ({
  rule: 'policy/loosened',
  severity: 'error',
  file: 'src/a.ts',
  line: 3,
  message: 'It is wrong.',
  fix: 'Mend it.',
  inherited: false,
  fingerprint: 'abc:1',
  ...more,
});

export const gate = (name, verdict, more = {}) => ({ gate: name, verdict, findings: [], details: {}, ...more });

export const reportOf = (verdict, ...gates) => ({ schema: 1, verdict, gates });
