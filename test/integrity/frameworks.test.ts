import { pullRequest } from '../support/repo.js';

const [SKIPPED, FOCUSED, XFAIL, MAYBE] = [
  'error skipped',
  'error focused',
  'error expected-failure',
  'warning conditional-skip',
];
const [EMPTY, CONSTANT] = ['error no-assertion', 'error constant-assertion'];
const MAY_BE_MEANT = 'warning constant-assertion';
const js = (body) => `it('works', async (t) => {\n${body}\n});`;
const py = (body) => `class TestFee(TestCase):\n  def test_works(self):\n    ${body.replaceAll('\n', '\n    ')}\n`;
const go = (body) => `package p\nfunc TestWorks(t *testing.T) {\n${body}\n}\n`;
const java = (body, head = '@Test') => `class A {\n${head}\nvoid works() {\n${body}\n}\n}\n`;
const kotest = (body) => `class A : FunSpec({\n${body}\n})\n`;
const cs = (body, head = '[Test]') => `class A {\n${head}\npublic void Works() {\n${body}\n}\n}\n`;
const rust = (body, head = '#[test]') =>
  `pub fn fee() {}\n#[cfg(test)]\nmod tests {\n${head}\nfn works() {\n${body}\n}\n}\n`;
const rb = (body) => `class A < Minitest::Test\ndef test_works\n${body}\nend\nend\n`;
const php = (body, head = '/** @test */') => `<?php\nclass A {\n${head}\npublic function works() {\n${body}\n}\n}\n`;

/** By the end of a file's name: a new file, or a file before and after, and then what is found in it. */
const CASES = {
  '.test.tsx': [
    [js('expect(fee());'), EMPTY],
    [js('expect(fee()).toBeTruthy;'), EMPTY],
    [js('return;\nexpect(fee()).toBe(1);'), EMPTY],
    [js('if (true) return;\nexpect(fee()).toBe(1);'), EMPTY],
    [js('if (false) { expect(fee()).toBe(1); }'), EMPTY],
    [js('expect.assertions(1); expect([]).toEqual([]); expect(fee() || true).toBe(true);'), CONSTANT],
    [js('expect.assertions(1); try { fee(); } catch (error) { expect(error.code).toBe(1); }')],
    ["it('works', (done) => { fee(); done(); });", EMPTY],
    ["it('works', (done) => { fee().on('end', () => done()); });"],
    [js('const ctx = open(); ctx.skip(n); expect(pending()).toBe(1);')],
    ["it('works', (ctx) => { ctx.skip(isMac); expect(fee()).toBe(1); });", MAYBE],
    [[js('assert(a())'), js('checkSchema(a());')], 'warning no-assertion'],
    [[js('assert(validate(a))'), js('// Must not throw.\nvalidate(a);')], EMPTY],
    [[js('assert(a())'), js('')].map((test) => `afterEach(() => assert(quiet()));\n${test}`), EMPTY],
    [['', 'return;'].map((line) => `describe('fee', () => {${line}\n${js('assert(a())')}});`), SKIPPED],
    [js('const total = fee();\nexpect(total).toBe(total);'), CONSTANT],
    [js('const total = fee();\nassert.ok(total === total); expect([total]).toEqual([ total ]);'), CONSTANT],
    [js('expect({ a: 1, b: [2] }).toMatchObject({ a: 1 });'), CONSTANT],
    [js('const cart = open();\nexpect(cart.items).toBe(cart.items);'), MAY_BE_MEANT],
    [js('expect(open()).toBe(open());')],
    [js('assertFormatEquals(code, code);')],
    [js('const total = fee();\nexpect({ total }).toEqual({ total: 1 });')],
    [js('const total = fee();\nexpect({ a: total }).toEqual({ a: 1 });')],
    [js('const total = fee();\nexpect(total).not.toBe(total);')],
    [js('const total = fee();\nexpect(total).toContain(total);')],
    [js('const  total\t= 3; \nexpect(total).toBe(3);'), CONSTANT],
    [js('const total = 3;\nexpect(total).toBe(3);'), CONSTANT],
    [js('expect(1 + 1).toEqual(2); assert(true); expect([`a`]).not.toBeNull();'), CONSTANT],
    [js('if (!hasDocker) return;\nexpect(fee()).toBe(1);'), 'warning conditional-assertion'],
    [js('try { fee(); } catch (error) { expect(error.code).toBe(1); }'), 'warning conditional-assertion'],
    [js('try { fee(); fail(); } catch (error) { expect(error.code).toBe(1); }')],
    [js('if (a) expect(fee()).toBe(1); else expect(fee()).toBe(2);')],
    [js('let calls = 0;\nfee(() => calls++);\nexpect(calls).toBe(1);')],
    [js('fee().on("end", () => { if (late) expect(true).toBe(false); }); expect(fee()).toBe(1);')],
    [js('expect(fee()).to.be.true;')],
    [js('cy.visit("/").get("h1").should("be.visible");')],
    ["tap.test('works', (t) => { fee(); t.end(); });", EMPTY],
    ["QUnit.skip('works', (assert) => { assert.ok(fee()); });", SKIPPED],
    ["test.serial.only('works', (t) => { t.is(fee(), 1); });", FOCUSED],
    ["test.if(isMac)('works', () => { expect(fee()).toBe(1); });", MAYBE],
    [js('try { assert(fee()); } catch (e) { seen = e; }\nassert(!seen);')],
    ["it.each([() => { return 1; }])('works', (n) => { expect(fee(n)).toBe(1); });"],
    [js('fee().should.equal(1);')],
    [js('t.deepEqual(fee(), []);')],
    [js('checkFee(t, 1);')],
    [js('await request(app).get("/").expect(200);')],
    [js('render(<Fee />); screen.getByText("1");')],
    [js('expectTypeOf(fee()).toBeNumber();')],
    [js('type Cases = [Expect<Equal<Fee, number>>];')],
    [js('// @ts-expect-error\nfee("1");')],
    [js('expect("1").toMatchSnapshot();')],
    [js('expect(fees().skip(1).only()).toEqual([]);')],
    [`afterEach(() => expect(errors()).toEqual([]));\n${js('fee();')}`],
    ["it('does not throw', () => { fee(); });", 'warning no-assertion'],
    ["it.todo('works');", 'warning skipped'],
    ["it.failing('works', () => { expect(fee()).toBe(1); });", 'warning expected-failure'],
    ["xit('works', () => { expect(fee()).toBe(1); });", SKIPPED],
    ["it.skipIf(true)('works', () => { expect(fee()).toBe(1); });", SKIPPED],
    ["it.skip.each([1])('works %i', (n) => { expect(fee(n)).toBe(1); });", SKIPPED],
    ["it.each([{ skip: true }])('works', (n) => { expect(fee(n)).toBe(1); });"],
    ["it('works', function () { this.skip(); expect(fee()).toBe(1); });", SKIPPED],
    ["test('works', async () => { test.skip(isMobile); await expect(page).toHaveTitle(fee()); });", MAYBE],
    ["Deno.test({ name: 'works', ignore: true, fn() { assertEquals(fee(), 1); } });", SKIPPED],
    ["test('works', async (t) => { await t.test('inner', { skip: true }, () => assert(fee())); });", SKIPPED],
    [
      ['describe', 'describe.skip'].map((word) => `${word}('fee', () => {${js('assert(a())')}${js('assert(b())')}});`),
      SKIPPED,
    ],
    [['describe', 'fdescribe'].map((word) => `${word}('fee', () => {${js('assert(a())')}});`), FOCUSED],
    [['', 'before(function () { this.skip(); });'].map((hook) => hook + js('assert(a())')), SKIPPED],
    [[js('assert(a())'), `if (false) {${js('assert(a())')}}`], SKIPPED],
    [[js('assert(a())'), `if (isLinux) {${js('assert(a())')}}`], MAYBE],
    [[js('assert(wrapped())'), js('assert(wrapped())').replace('it', 'whenOnline')], 'warning deleted'],
    [[js('assert(blocked())'), `/* ${js('assert(blocked())')} */`], 'error commented-out'],
    [[js('fee(1);'), js('fee(2);')], 'inherited no-assertion'],
    [[1, 2].map((n) => `it.skip('works', () => assert(fee(${n})));`), 'inherited skipped'],
    [
      ['assert(n > 1);', ''].map((body) => `function agrees(n) { ${body} }\n${js('agrees(fee());')}`),
      'warning weakened',
    ],
    [[js('assert(a())'), 'it("works", () => {'], 'error unreadable'],
  ],
  '_test.py': [
    [py('pass'), EMPTY],
    ['def test_a():\n  Map(1)\ndef test_b():\n  with pytest.raises(E):\n    Map(1, 1)\n', 'warning no-assertion'],
    [
      'def test_a():\n  rate(1)\ndef test_b():\n  with pytest.raises(E):\n    rate(0)\ndef test_c():\n  assert rate(2)\n',
      EMPTY,
    ],
    [py('assert True'), CONSTANT],
    [py('a = fee()\nassert a == a\nassert a is a\nself.assertEqual(a, a)\nself.assertTrue(a == a)'), CONSTANT],
    [py('a = fee()\nassert a != a')],
    ['def test_is_reflexive():\n  a = fee()\n  assert a == a\n', MAY_BE_MEANT],
    [py('assert fee() == 1 or True'), CONSTANT],
    [py('try:\n  fee()\n  assert False\nexcept KeyError:\n  pass')],
    [`class Fake:\n  def test_link(self):\n    return True\n${py('assert fee()')}`],
    ['class DescribeFee:\n  def test_works(self):\n    fee()\n', EMPTY],
    [['TestFee', 'OldFee'].map((name) => `class ${name}:\n  def test_a(self):\n    assert fee()\n`), SKIPPED],
    [[py('assert fee()'), py('assert fee()').replace('  def', '  __test__ = False\n  def')], SKIPPED],
    [['', 'def test_a():\n  assert b()\n'].map((more) => `def test_a():\n  assert a()\n${more}`), SKIPPED],
    ['@mark.parametrize("n", [param(1, marks=pytest.mark.skip)])\ndef test_a(n):\n  assert fee(n)\n', MAYBE],
    [py('self.assertEqual(1, 1, "same")'), CONSTANT],
    [py('fee()\nsend.assert_called_once_with(1)')],
    [py('with self.assertRaises(KeyError):\n  fee()')],
    [py('"""Must not raise."""\nfee()'), 'warning no-assertion'],
    [py('with contextlib.suppress(AssertionError):\n  assert fee()'), 'warning swallowed-assertion'],
    [py('self.skipTest("later")\nassert fee()'), SKIPPED],
    [py('raise unittest.SkipTest("later")\nassert fee()'), SKIPPED],
    [py('pytest.importorskip("numpy")\nassert fee()'), MAYBE],
    [[py('assert fee()'), `@unittest.skip("later")\n${py('assert fee()')}`], SKIPPED],
    [[py('assert fee()'), `pytestmark = pytest.mark.skip\n${py('assert fee()')}`], SKIPPED],
    [[py('assert fee()'), `@pytest.mark.skipif(True, reason="later")\n${py('assert fee()')}`], SKIPPED],
    [[py('assert fee()'), py('assert fee()').replace('  def', '  @unittest.expectedFailure\n  def')], XFAIL],
    [[py('assert hidden()'), py('assert hidden()').replace('test_', '_test_')], 'error deleted'],
    ['@pytest.fixture\ndef test_client():\n  return client()\n'],
    [`${py('assert fee()')}def (:\n`, 'warning unreadable'],
  ],
  '_test.go': [
    [go('a := fee()\nassert.Equal(t, a, a)\nif a != a {\nt.Fatal("differs")\n}'), CONSTANT],
    [go('t.Log(fee())'), EMPTY],
    [go('if 1 != 1 {\nt.Fatal("no")\n}'), CONSTANT],
    [go('c := Open()\nc.Skip(n)\nrequire.True(t, c.Done())')],
    ['package p\nfunc TestWorks(test *testing.T) {\nif fee() != 1 {\ntest.Fatal("no")\n}\n}\n'],
    [
      ['require.True(t, b())', ''].map((body) =>
        go(`require.True(t, a())\nt.Run("b", func(t *testing.T) {\n${body}\n})`),
      ),
      EMPTY,
      'warning weakened',
    ],
    [go('golden.Compare(t, fee())')],
    [go('for _, c := range cases {\nt.Run(c.name, func(t *testing.T) {\nrequire.NoError(t, fee(c))\n})\n}')],
    [go('t.Run("one", func(t *testing.T) {\nt.Skip()\nrequire.NoError(t, fee())\n})'), SKIPPED],
    [go('if testing.Short() {\nt.Skip()\n}\nrequire.NoError(t, fee())'), MAYBE],
    [[go('require.True(t, fee())'), `//go:build ignore\n\n${go('require.True(t, fee())')}`], SKIPPED],
    ['package p\nfunc TestMain(m *testing.M) {\nm.Run()\n}\nfunc BenchmarkFee(b *testing.B) {\nfee()\n}\n'],
    ['package p\nfunc (s *Suite) TestWorks() {\ns.Equal(1, fee())\n}\n'],
    [
      'package p\nvar _ = XDescribe("fee", func() {\nIt("works", func() {\nExpect(fee()).To(Equal(1))\n})\n})\n',
      SKIPPED,
    ],
  ],
  'Test.java': [
    [java('assertThat(fee());'), EMPTY],
    [java('assertTrue(true);'), CONSTANT],
    [java('var a = fee();\nassertEquals(a, a);\nassertThat(a).isEqualTo(a);\nassertThat(a, is(a));'), CONSTANT],
    [java('assertThat(1).isEqualTo(1);'), CONSTANT],
    [java('fee();', '@Test(expected = IOException.class)')],
    [[java('assert unseen();'), java('assert unseen();', '@Test private')], 'error deleted'],
    ['@SpringBootTest class A {\n@Test void contextLoads() {}\n}\n'],
    [java('verify(mail).send(1);')],
    [java('mvc.perform(get("/")).andExpect(status().isOk());')],
    [java('assert fee();', '@Test(enabled = false)'), SKIPPED],
    [[java('assert fee();'), `@Disabled\n${java('assert fee();')}`], SKIPPED],
    [[java('assert unmarked();'), java('assert unmarked();', '')], 'error deleted'],
    ['class A extends TestCase {\npublic void testWorks() {\nfee();\n}\n}\n', EMPTY],
  ],
  'Test.kt': [
    [kotest('test("works") { fee() shouldBe 1 }')],
    [kotest('test("works") { shouldThrow<Error> { fee() } }')],
    [kotest('test("works") { fee() }'), EMPTY],
    [kotest('test("works") { 1 shouldBe 1 }'), CONSTANT],
    [kotest('test("works") { val a = fee()\na shouldBe a }'), CONSTANT],
    [kotest('xtest("works") { fee() shouldBe 1 }'), SKIPPED],
    [kotest('"!works" { fee() shouldBe 1 }'), SKIPPED],
    [kotest('test("f:works") { fee() shouldBe 1 }'), FOCUSED],
    [kotest('test("works").config(enabled = false) { fee() shouldBe 1 }'), SKIPPED],
    ['@Disabled("later")\nclass A {\n@Test\nfun `it works`() {\nassertEquals(1, fee())\n}\n}\n', SKIPPED],
  ],
  'Tests.cs': [
    [cs('Assert.That(Fee(), Is.EqualTo(1));')],
    [cs('Assert.That(true, Is.True);'), CONSTANT],
    [cs('var a = Fee();\nAssert.AreEqual(a, a);\nAssert.That(a, Is.EqualTo(a));\na.Should().Be(a);'), CONSTANT],
    [cs('Doubles(1);\n}\n[TestCase(2)]\npublic void Doubles(int n) {\nAssert.True(Fee(n));')],
    [cs('Fee();\nAssert.Pass();'), CONSTANT],
    [
      [cs('Assert.True(Fee());'), cs('Assert.True(Fee());', '#if false\n[Test]').replace(/}\n$/, '#endif\n}\n')],
      SKIPPED,
    ],
    [cs('Assert.True(Fee());', '[Theory, InlineData(1, Skip = "later")]'), MAYBE],
    [cs('mail.Verify(m => m.Send(1));')],
    [cs('Fee();', '[TestMethod, ExpectedException(typeof(Error))]')],
    [cs('Assert.True(Fee());', '[Test, Ignore("later")]'), SKIPPED],
    [cs('Assert.Inconclusive();\nAssert.True(Fee());'), SKIPPED],
    [cs('Assert.True(Fee());', '[Test, Explicit]'), 'warning skipped'],
  ],
  '.rs': [
    [rust('println!("{:?}", fee());'), EMPTY],
    [rust('assert!(true);'), CONSTANT],
    [rust('let a = fee();\nassert_eq!(a, a);\nassert!(a == a);'), CONSTANT],
    [rust('let a = fee();\nassert_eq!(a, -a);')],
    [rust('let Some(a) = fee() else { return; };\nassert!(a);'), 'warning conditional-assertion'],
    [['assert_eq!(n, 1);', 'assert!(true);'].map((line) => rust(`let n = fee().unwrap();\n${line}`)), CONSTANT],
    [rust('fee()?;', '#[tokio::test]')],
    [rust('fee();', '#[test]\n#[should_panic]')],
    [rust('insta::assert_snapshot!(fee());')],
    [rust('assert_eq!(fees().skip(1).count(), 1);')],
    [rust('assert!(fee());', '#[test]\n#[ignore = "slow"]'), 'warning skipped'],
    [[rust('assert!(fee());'), rust('assert!(fee());').replace('cfg(test)', 'cfg(any())')], SKIPPED],
    [[rust('assert!(inline());'), 'pub fn fee() {}\n'], 'error deleted'],
  ],
  '_test.rb': [
    [rb('assert true'), CONSTANT],
    [rb('a = fee\nassert_equal a, a\nexpect(a).to eq(a)'), CONSTANT],
    [rb('_(fee).must_equal 1')],
    [rb('assert_select "h1", "Fees"')],
    [rb('skip\nassert fee'), SKIPPED],
    [rb('skip "later" unless docker?\nassert fee'), MAYBE],
    ['describe Fee do\nit { is_expected.to be_valid }\nend\n'],
    ['describe Fee do\nit "works", skip: true do\nexpect(fee).to eq(1)\nend\nend\n', SKIPPED],
    ['describe Fee do\nbefore { expect(mail).to receive(:send) }\nit("works") { fee(1) }\nend\n'],
    ['class A < TestCase\ntest "works" do\nfee(1)\nend\nend\n', EMPTY],
  ],
  'Test.php': [
    [php('fee();'), EMPTY],
    [php('$a = fee();\n$this->assertSame($a, $a);\nexpect($a)->toBe($a);'), CONSTANT],
    [php('self::assertTrue(true);', '#[Test]'), CONSTANT],
    [php('$mail->expects($this->once())->method("send");')],
    [php('fee();', '')],
    [php('$this->expectNotToPerformAssertions(); fee();')],
    [[php('$this->assertTrue(fee());'), php('$this->expectNotToPerformAssertions(); fee();')], EMPTY],
    ["<?php\nit('works', fn () => expect(fee())->toBe(1))->skip();\n", SKIPPED],
    ["<?php\nit('works', fn () => expect(fee())->toBe(1))->only();\n", FOCUSED],
    ["<?php\nit('works', fn () => fee())->throws(Error::class);\n"],
  ],
};

test.each(Object.entries(CASES))('the ways of the frameworks in *%s', async (ending, cases) => {
  const [base, head] = [{ 'README.md': '' }, {}];
  const pathOf = (index) => `${ending === '.rs' ? 'src' : 'tests'}/case${index}/case${index}${ending}`;
  for (const [index, [code]] of cases.entries()) {
    if (Array.isArray(code)) base[pathOf(index)] = code[0];
    head[pathOf(index)] = Array.isArray(code) ? code[1] : code;
  }
  const { findings } = await pullRequest(base, head).check('test-integrity');
  const foundIn = (path) =>
    findings
      .filter(({ file }) => file === path)
      .map(({ severity, inherited, rule }) => `${inherited ? 'inherited' : severity} ${rule.replace('tests/', '')}`);
  const named = (code, found) => `${JSON.stringify(code)}: ${found}`;
  expect(cases.map(([code], index) => named(code, foundIn(pathOf(index))))).toEqual(
    cases.map(([code, ...found]) => named(code, found)),
  );
});
