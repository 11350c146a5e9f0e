import { pullRequest, repoWith } from '../support/repo.js';
import { checkWith, scores, section } from './support.js';

/** For each file: its text, its functions with their complexity, and edits that are no change or a change to `f`. */
const FILES = {
  'a.ts': {
    code: `import data from './a.json' assert { type: 'json' };
import defer * as late from './late.js';
namespace N { export @sealed class A {
  static { if (a) b(); }
  field = a ? 1 : 2;
  arrow = () => a?.b?.();
  constructor(@Inject(B) private b: B, a = 1) {}
  get size() { return a ?? b; }
  #secret() { a ||= 1; }
  [Symbol.iterator]() { do {} while (a); }
  f(a: number) {
    for (const b of a) for (;;) try {} catch {}
    switch (a) { case 1: case 2: default: }
    return [1].map((b) => b && 'x');
  }
} }
export const api = { save() {}, 'on-load': function () {} };
export const cast = (() => {}) as T;
Old.prototype.run = function named() {};
module.exports.load = () => {};
export default function () {}
`,
    functions:
      'N.A.static 2, N.A.arrow 3, N.A.constructor 2, N.A.size 2, N.A.#secret 2, N.A.[Symbol.iterator] 2, N.A.f 6, ' +
      'N.A.f.<map callback> 2, api.save 1, api.on-load 1, cast 1, Old.run 1, load 1, default 1',
    same: ["(b) => b && 'x');", 'b => (b && "x"),) // So.'],
    other: ['for (;;)', 'for (;a;)'],
  },
  'a.vue': {
    code: '<template><p v-if="a" /></template>\n<script setup lang="ts">\nfunction f(a: A) { return a ? 1 : 2; }\n</script>\n',
    functions: 'f 2',
    same: ['v-if="a"', 'v-if="b"'],
    other: ['1', '3'],
  },
  'a.py': {
    code: `class A:
    @property
    async def f(self, a):
        """Doc."""
        g = lambda b: b or 'x'
        if a and g:
            one([b for b in a if b])
        elif a:
            two('y')
        three()
        while a:
            try: pass
            except E: pass
        match a:
            case None if g: pass
            case _: pass
        def inner(): return 1 if a else 2
`,
    functions: 'A.f 10, A.f.g 2, A.f.inner 2',
    same: ["two('y')", 'two(  # Why.\n                ("y"),\n            )'],
    other: ['        three()', '            three()'],
  },
  'a.go': {
    code: `package a
func (s *S[T]) f(a int) {
	g := func() bool { return a && b }
	for range a { if a || b { one(1, 2) } }
	switch a { case 1, 2: default: }
	switch a.(type) { case int: }
	select { case <-c: default: }
	sort.Slice(a, func() {})
}
func declared()
`,
    functions: 'S.f 7, S.f.g 2, S.f.<Slice callback> 1',
    same: ['one(1, 2)', '\n// Why.\none(\n1,\n2,\n);'],
    other: ['one(1, 2)', 'one(1)'],
  },
  'A.java': {
    code: `abstract class A {
  static { if (a) b(); }
  { }
  A() { }
  record R(int a) { R { } }
  abstract void declared();
  int f(int a) {
    Runnable r = () -> a ? 1 : 2;
    switch (a) { case 1, 2 -> one(); case String s when b -> one(); default -> one(); }
    for (int b : a) try { } catch (E | F e) { }
    do { } while (a && b);
    return l.map(x -> (x + 1) * 2);
  }
}
`,
    functions: 'A.static 2, A.init 1, A.A 1, A.R.R 1, A.f 8, A.f.r 2, A.f.<map callback> 1',
    same: ['(a && b)', '(/* Why. */ (a)\n&& b)'],
    other: ['a && b', 'a || b'],
  },
  'A.kt': {
    code: `class A {
  init { }
  constructor() : this(1) { }
  var p: Int
    @Synchronized get() = a ?: 1

    @Synchronized set(v) { }
  fun f(a: Int) {
    val g = { b: Int -> a && b }
    l.fold(1) { it?.b }
    when (a) { 1, 2 -> one()
      else -> open(2) }
    try { } catch (e: E) { }
    for (b in a) if (b) one(1)
  }
  class Builder
  internal constructor(val name: String) {
    fun build() = 1
  }
}
`,
    functions:
      'A.init 1, A.constructor 1, A.p.get 2, A.p.set 1, A.f 5, A.f.g 2, A.f.<fold callback> 2, A.Builder.build 1',
    same: ['one(1)', 'one(\n1, // Why.\n);'],
    other: ['one(1)', 'one(2)'],
  },
  'A.cs': {
    code: `namespace N;
class A : I
#if NET
  , J
#endif
{
  A() { }
  ~A() { }
  int P { get => a ?? 1; set { } }
  int Auto { get; set; }
  int this[int i] => 1;
  public static A operator +(A a, A b) => a;
  public static implicit operator int(A a) => 1;
#if NET
  int f(Span<int> a) {
#else
  int f(int[] a) {
#endif
    int Local() => a?.b;
    l.Select(delegate { });
    switch (a) { case 1: case 2 when b: break; default: break; }
    foreach (var b in a) try { } catch (E) when (b) { }
    return a switch { 1 => 2, _ => 3 };
  }
}
`,
    functions:
      'A.A 1, A.~A 1, A.P.get 2, A.P.set 1, A.this[].get 1, A.operator + 1, A.operator int 1, A.f 8, A.f.Local 2, ' +
      'A.f.<Select callback> 1',
    same: ['_ => 3 }', '\n_ => 3, // Why.\n}'],
    other: ['_ => 3', '_ => 4'],
  },
  'a.rs': {
    code: `impl<T> Show for A<T> {
    fn f(&self, a: &&u8) -> R {
        let g = || a?;
        let Some(b) = a else { return };
        match a { 1 | 2 if b => 1, _ => 2 };
        while a && b { one(vec![1; 2]) }
    }
}
trait T { fn declared(); fn given() {} }
#[cfg(test)]
mod tests { fn support() {} }
#[tokio::test]
#[ignore]
async fn checks() {}
`,
    functions: 'A.f 6, A.f.g 2, T.given 1',
    same: ['_ => 2 }', '/* Why. */\n_ => {\n2\n}\n}'],
    other: ['1; 2', '1, 2'],
  },
  'a.rb': {
    code: `module M
  class A
    def self.make(a) = a&.b
    def f(a)
      g = ->(b) { b ? 1 : 2 }
      h = proc { }
      a.each { |b| one('x') unless b }
      File.open(a) { |b| b.map(&:c) }
      case a when 1, 2 then 1 else 2 end
      @a ||= 1
    rescue E
      2
    end
    def empty; end
    define_method(:z) { 1 }
    get('/') { a.each { b or c } }
  end
end
`,
    functions: 'M.A.make 2, M.A.f 7, M.A.f.g 2, M.A.f.h 1, M.A.empty 1, M.A.z 1, M.A.<get callback> 3',
    same: ["one('x')", 'one(\n"x", # Why.\n)'],
    other: ["'x'", "'x '"],
  },
  'a.php': {
    code: `<?php
abstract class A {
  public int $p { get => $a ?? 1; }
  abstract function declared();
  function f($a) {
    $g = function () { return $a?->b; };
    array_map(fn($b) => $b ?: 1, $a);
    switch ($a) { case 1: default: }
    foreach ($a as $b) if ($a and $b) { one('x'); } elseif ($b) { }
    return match ($a) { 1, 2 => 1, default => 2 };
  }
}
`,
    functions: 'A.p.get 2, A.f 7, A.f.g 2, A.f.<array_map callback> 2',
    same: ["one('x')", 'one(\n"x", # Why.\n)'],
    other: ["'x'", "'y'"],
  },
};

const rows = Object.entries(FILES);
const edited = (edit) =>
  Object.fromEntries(rows.map(([path, file]) => [path, file.code.replace(...(file[edit] ?? ['', '']))]));
const report = { 'lcov.info': section('a.ts', {}) };
let repo;
let audit;
beforeAll(async () => {
  repo = repoWith(edited()).branch('topic');
  audit = await checkWith(repo, report, '--all');
});

test.each(rows)('the functions of %s', (path, { functions }) => {
  const found = audit.gate.details.functions.filter(({ file }) => file === path);
  expect(found.map(({ name, complexity }) => `${name} ${complexity}`).sort()).toEqual(functions.split(', ').sort());
});

test('comments, layout, quotes and line ends are no change', async () => {
  const files = Object.entries(edited('same')).map(([path, code]) => [path, `\uFEFF${code.replaceAll('\n', '\r\n')}`]);
  const { gate } = await checkWith(repo.write(Object.fromEntries(files)), report);
  expect([gate.details.functions, gate.reason]).toEqual([[], 'nothing to check: no function changed']);
});

test('what ruff and rustfmt rewrite is no change', async () => {
  const python = (type, body) => `def f(a) -> ${type}:\n    ${body}\n`;
  const rust = (end, arm) => `fn f() {\n let A(b) = a else { return 1${end} };\n match a { 1 => ${arm} }\n}\n`;
  const before = {
    'f.py': python('list[A] | None', `b = c = g('it\\'s', U"a " f"{a['b']}", 0XAB, 1., .5)`),
    'f.rs': rust('', 'match b { _ => 1 },'),
  };
  const after = {
    'f.py': python(
      '(\n    list[A]\n    | None\n)',
      `b = (\n        c\n    ) = g("it's", f"a {a["b"]}", 0xAB, 1.0, 0.5)`,
    ),
    'f.rs': rust(';', '{ match b { _ => 1 } }'),
  };
  const formatted = pullRequest(before, after);
  expect((await checkWith(formatted, report)).gate.reason).toBe('nothing to check: no function changed');
  formatted.write({ 'f.py': after['f.py'].replace('"b"', '"c"') });
  expect(scores(await checkWith(formatted, { 'lcov.info': section('f.py', {}) }))).toEqual(['f 1 0']);
});

test('valid code that a grammar lags behind is scored', async () => {
  const files = {
    'A.java':
      'import module java.base;\nclass A extends B {\n  A(int @Nullable ... a) { if (a instanceof S.Box(S.Dot(var b))) g(); super(a); }\n}\n',
    'B.kt':
      'class B { val a = 1; companion object { const val C = 2 } }\ncontext(log: Log)\nfun guard(a: Any) = when (a) {\n  is String if a.isEmpty() -> $$"$a"\n  else -> ""\n}\n',
    'C.cs': 'class C { void f<T>() where T : allows ref struct { } }\n',
    'a.go': 'package a\nfunc made() { g(new("a"), new(h(1)), new(struct{})) }\n',
    'a.php': '<?php class P { function __construct(public private(set) int $a) { clone($a, []); } }\n',
    'a.py': 'def generic[T: int = int](a: T = 1):\n    return f"{a if a else 1}"\n',
    'a.rs': 'unsafe extern "C" { pub safe fn a(); }\nfn bytes() { g(&raw[..]); m!(a ~ b); }\n',
    'a.svelte': '<script>function head() {}</script>\n{@html `<script>${a}</script>`}\n',
    'a.vue': '<template><script type="text/x-template"><p></script></template>\n',
  };
  const result = await checkWith(pullRequest({ 'a.ts': '' }, files), report);
  expect(result.found).toEqual([]);
  expect(scores(result).join(', ').replaceAll(' 0', '')).toBe(
    'A.A 2, C.f 1, P.__construct 1, bytes 1, generic 2, guard 3, head 1, made 1',
  );
});

test('the least edit is a change, to its own function alone', async () => {
  const { gate } = await checkWith(repo.write(edited('other')), report);
  const changed = gate.details.functions.map(({ file, name }) => `${file} ${name.split('.').at(-1)}`);
  expect(changed.sort()).toEqual(rows.map(([path]) => `${path} f`).sort());
});
