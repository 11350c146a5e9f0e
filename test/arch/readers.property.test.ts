import { init } from 'es-module-lexer';
import fc from 'fast-check';
import { Snapshot } from '../../src/change/snapshot.js';
import { Store } from '../../src/change/store.js';
import { componentsOf, shortestLoop } from '../../src/code/imports/components.js';
import { importsOf } from '../../src/code/imports/graph.js';
import { lexImports } from '../../src/code/languages/javascript/imports/lexer.js';
import { importsInScript } from '../../src/code/languages/javascript/imports/parser.js';
import { parseScript } from '../../src/code/syntax/babel.js';
import { BadPattern, pythonPattern } from '../../src/policy/python-pattern.js';
import { runs } from '../support/fuzz.js';

const settings = runs();
const madeOf = (pieces, separator = '') =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((each) => each.join(separator));

function importsIn(path, text) {
  const store = Object.assign(new Store(''), { bytes: async () => Buffer.from(text) });
  return importsOf(new Snapshot(store, new Map([[path, { mode: '100644', id: 'text' }]])), path);
}

test('whatever the lexer answers, the parser answers too', async () => {
  await init();
  const statements = [
    ...["import 'a';", "import type { B } from 'b';", "export * from 'c';", "import {\n type D,\n} from 'd';"],
    ...["const e = require('e');", "f(() => import('f'));", "const g = async () => await import('g');"],
    ...[
      "await import('h');",
      "try {\n  await import('i');\n} catch {}",
      "async function j() {\n  await import('j');\n}",
    ],
    ...[
      "import('k')\n  .then(f);",
      "l = {\n  api: import('l'),\n};",
      "import './two words';",
      "f(import( // why\n'm'));",
    ],
    ...["// import 'no'", "/*\n * import x from 'no'\n() => import('no')\n*/", "s = `\n() => import('no')\n`;"],
    ...["x = <p>It's from 'no'</p>;", "y = <a b='/*' />;", "type T = import('t').T;", 'z = /[\'"]/;'],
  ];
  const agrees = (text) => {
    const parsed = importsInScript(parseScript(text, 'a.tsx'));
    expect(lexImports(text, 'a.tsx') ?? parsed).toEqual(parsed);
  };
  fc.assert(fc.property(madeOf(statements, '\n'), agrees), settings);
});

const NOISE = [...'"\'`#\\/*{}()<>;:,.$@=? \n', '"""', '/*', '*/', '//', '::', '<<<', '<<~A', 'a', 'A', 'é'];
const WORDS = 'import from package using namespace use mod as require require_relative class fun def if <?php'.split(
  ' ',
);

test.each(['py', 'go', 'java', 'kt', 'cs', 'rs', 'rb', 'php'])(
  'any .%s text gives imports on its own lines',
  (ending) => {
    const holds = async (text) => {
      const lines = text.split('\n').length;
      const edges = await importsIn(`a.${ending}`, text);
      expect(edges.filter(({ line }) => !(line >= 1 && line <= lines))).toEqual([]);
    };
    return fc.assert(fc.asyncProperty(madeOf([...NOISE, ...WORDS.map((word) => `${word} `)]), holds), settings);
  },
);

test("a pattern is translated or refused by name, and Python's re.escape of a text finds that text", () => {
  const isHandled = (pattern) => {
    try {
      return pythonPattern(pattern) instanceof RegExp;
    } catch (error) {
      return error instanceof BadPattern;
    }
  };
  fc.assert(fc.property(madeOf([...'\\[]()?*+{},^$|P<>=#aUx01']), isHandled), settings);
  const findsItself = (text) => pythonPattern(`\\A${text.replace(/\W/gu, '\\$&')}\\Z`).test(text);
  fc.assert(fc.property(fc.string({ unit: 'grapheme' }), findsItself), settings);
});

test('an edge has a loop exactly when its ends share a component', () => {
  const node = fc.nat(7).map(String);
  const holds = (edges) => {
    const links = new Map(edges.flat().map((each) => [each, new Map()]));
    for (const [from, to] of edges) links.get(from).set(to, true);
    const components = componentsOf(links);
    for (const [from, to] of edges) {
      const loop = shortestLoop(links, from, to);
      expect(loop !== undefined).toBe(components.get(from) === components.get(to));
      expect((loop ?? []).filter((each, n) => !links.get(each).has(loop[n + 1] ?? from))).toEqual([]);
    }
  };
  fc.assert(fc.property(fc.array(fc.tuple(node, node)), holds), settings);
});
