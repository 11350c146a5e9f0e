import type { Dialect } from '../../testing/dialect.js';
import { syntaxReader } from '../../testing/tree-syntax.js';
import { parse } from './syntax.js';

/** RSpec, Minitest and test-unit. */
export const dialect: Dialect = {
  kinds: {
    class: 'class module',
    function: 'method singleton_method',
    lambda: 'do_block block lambda',
    call: 'call scope_resolution',
    arguments: 'argument_list',
    name: 'identifier constant instance_variable self',
    literal: 'string integer float true false nil simple_symbol regex heredoc_body',
    if: 'if unless if_modifier unless_modifier conditional',
    switch: 'case case_match binary',
    loop: 'for while until',
    catch: 'rescue',
    return: 'return next',
    wrapper: 'parenthesized_statements',
  },
  readSyntax: syntaxReader(parse),
  hint: /\b([xf]?(it|specify|example|scenario)|test|should|skip|pending)\b|\btest_/,
  isTest: ({ text }) => /^def test_\w*[?!]?(?![\w?!]|\([^)])/.test(text),
  collects: /(^|\/)(test_|spec_)[^/]*$|_(spec|test)\.rb$/,
  redefines: true,
  testCall: /^([xf]?(it|specify|example|scenario)|its|test|should|focus)$/,
  suiteCall: /^(RSpec\.)?([xf]?(describe|context|feature)|shared_examples(_for)?|shared_context)$/,
  marks: [
    [/^(RSpec\.)?x\w+|[(,](:skip[,)]|:?skip(:|=>)(true|["']))/, 'skipped'],
    [
      /^(RSpec\.)?(f(it|specify|example|scenario|describe|context)|focus)\b|[(,](:focus[,)]|:?focus(:|=>)true)/,
      'focused',
    ],
    [/[(,](:pending[,)]|:?pending(:|=>)(true|["']))/, 'expected-failure'],
    [/[(,]:?(skip|pending|if|unless)(:|=>)(?!false)/, 'conditional'],
  ],
  skips: [
    [/^(skip|omit)$/, 'skipped'],
    [/^(pending|pend)$/, 'expected-failure'],
    [/^omit_(if|unless)$/, 'conditional'],
  ],
  bareCall: /^(skip|pending|flunk|omit|(assert|refute)_\w*)( *($|[\n#;}])| (if|unless) )/,
  asserts: /(^|\.)((must|wont)_\w+\??|is_expected|are_expected|expects|it_behaves_like)(\.|$)/,
  implicit: /^(raise|find|click_\w+|within)$/,
  catchesAll: /^rescue\s.{0,80}\b(Exception|Minitest::Assertion|ExpectationNotMetError)\b/,
};
