// A made-up project in any language: two layers of folders, where each file imports five in earlier folders.
const PER_FOLDER = 20;

const each = (imports, spell) => imports.map(spell).join('\n');
const folder = ({ layer, group }) => `${layer}/g${group}`;
const dotted = ({ layer, group }) => `${layer}.g${group}`;
const sum = (n) => `if (count > ${n}) { return count * ${n} + "some text".length; }`;

/** `path` and `header` take a file, { layer, group, id }. `unit` is one of twenty functions, about 4 kB in all. */
export const LANGUAGES = {
  typescript: {
    path: (file) => `src/${folder(file)}/M${file.id}.ts`,
    header: (_, imports) =>
      each(imports, (to) => `import { f0 as m${to.id} } from '../../${folder(to)}/M${to.id}.js';`),
    unit: (n) => `export function f${n}(count: number): number {\n  ${sum(n)}\n  return 0;\n}`,
  },
  jsx: {
    path: (file) => `src/${folder(file)}/M${file.id}.tsx`,
    header: (_, imports) => each(imports, (to) => `import { F0 as M${to.id} } from '@/${folder(to)}/M${to.id}';`),
    unit: (n) =>
      `export function F${n}({ count }: { count: number }) {\n  return <p className="text">It's {count * ${n}}</p>;\n}`,
    settings: { 'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }' },
  },
  python: {
    path: (file) => `src/${folder(file)}/m${file.id}.py`,
    header: (_, imports) => each(imports, (to) => `from ${dotted(to)} import m${to.id}`),
    unit: (n) =>
      `def f${n}(count):\n    if count > ${n}:\n        return count * ${n} + len("some text")\n    return 0`,
    remark: '#',
  },
  go: {
    path: (file) => `src/${folder(file)}/m${file.id}.go`,
    header: (file, imports) =>
      `package g${file.group}\n${each(imports, (to) => `import m${to.id} "shop.test/src/${folder(to)}"`)}`,
    unit: (n, { id }) =>
      `func F${id}x${n}(count int) int {\n\tif count > ${n} { return count + len("some text") }\n\treturn 0\n}`,
    settings: { 'go.mod': 'module shop.test\n' },
  },
  java: {
    path: (file) => `src/${folder(file)}/M${file.id}.java`,
    header: (file, imports) =>
      `package com.shop.${dotted(file)};\n${each(imports, (to) => `import com.shop.${dotted(to)}.M${to.id};`)}\npublic class M${file.id} {`,
    unit: (n) => `  int f${n}(int count) {\n    ${sum(n)}\n    return 0;\n  }`,
    footer: '}',
  },
  kotlin: {
    path: (file) => `src/${folder(file)}/M${file.id}.kt`,
    header: (file, imports) =>
      `package com.shop.${dotted(file)}\n${each(imports, (to) => `import com.shop.${dotted(to)}.M${to.id}`)}\nclass M${file.id} {`,
    unit: (n) => `  fun f${n}(count: Int): Int {\n    ${sum(n)}\n    return 0\n  }`,
    footer: '}',
  },
  csharp: {
    path: (file) => `src/${folder(file)}/M${file.id}.cs`,
    header: (file, imports) =>
      `${each(imports, (to) => `using Shop.${dotted(to)};`)}\nnamespace Shop.${dotted(file)};\npublic class M${file.id} {`,
    unit: (n) => `  int F${n}(int count) {\n    ${sum(n)}\n    return 0;\n  }`,
    footer: '}',
  },
  rust: {
    path: (file) => `src/${folder(file)}/m${file.id}.rs`,
    header: (_, imports) => each(imports, (to) => `use crate::${to.layer}::g${to.group}::m${to.id};`),
    unit: (n) =>
      `pub fn f${n}(count: usize) -> usize {\n    if count > ${n} { return count + "some text".len(); }\n    0\n}`,
    settings: { 'Cargo.toml': '[package]\nname = "shop"\nedition = "2021"\n', 'src/lib.rs': 'mod low;\nmod high;\n' },
    declare(files, { layer, group, id }) {
      const add = (path, name) => Object.assign(files, { [path]: `${files[path] ?? ''}pub mod ${name};\n` });
      if (id % PER_FOLDER === 0) add(`src/${layer}/mod.rs`, `g${group}`);
      add(`src/${layer}/g${group}/mod.rs`, `m${id}`);
    },
  },
  ruby: {
    path: (file) => `src/${folder(file)}/m${file.id}.rb`,
    header: (_, imports) => each(imports, (to) => `require_relative '../../${folder(to)}/m${to.id}'`),
    unit: (n) => `def f${n}(count)\n  return count * ${n} + 'some text'.length if count > ${n}\n  0\nend`,
    remark: '#',
  },
  php: {
    path: (file) => `src/${folder(file)}/M${file.id}.php`,
    header: (file, imports) =>
      `<?php\nnamespace Shop\\${file.layer}\\g${file.group};\n${each(imports, (to) => `use Shop\\${to.layer}\\g${to.group}\\M${to.id};`)}\nclass M${file.id} {`,
    unit: (n) =>
      `  function f${n}($count) {\n    if ($count > ${n}) { return $count + strlen('some text'); }\n    return 0;\n  }`,
    footer: '}',
  },
};

/**
 * The change edits eighteen files all over the project, adds one and deletes one, so that most files are within its
 * reach and every importer is in question. One of its imports breaks the layers.
 */
export function layeredProject(language, size) {
  const { path, header, unit, footer = '', remark = '//', settings, declare } = LANGUAGES[language];
  const fileAt = (id) => ({ layer: id < size * 0.4 ? 'low' : 'high', group: Math.floor(id / PER_FOLDER), id });
  const text = (id, ...more) => {
    const earlier = id - (id % PER_FOLDER);
    // Some near, some far.
    const ids = earlier
      ? [30, 100, 300, 1000, size].map((reach, n) => earlier - 1 - (((id + n) * 7919) % Math.min(earlier, reach)))
      : [];
    const units = Array.from(
      { length: 20 },
      (_, n) =>
        `${remark} Step ${n} of part ${id}: it weighs the count, and falls back to nothing.\n${unit(n, { id })}`,
    );
    return `${header(fileAt(id), [...new Set([...ids, ...more])].map(fileAt))}\n\n${units.join('\n\n')}\n${footer}\n`;
  };
  const layers = [
    { name: 'low', paths: ['src/low'], may_not_import: ['high'] },
    { name: 'high', paths: ['src/high'] },
  ];
  const base = { ...settings, '.github/gatehouse.yml': JSON.stringify({ architecture: { layers } }) };
  for (let id = 0; id < size; id++) {
    base[path(fileAt(id))] = text(id);
    declare?.(base, fileAt(id));
  }
  const head = { [path(fileAt(size))]: text(size) };
  for (let n = 0; n < 17; n++) {
    const id = size - 2 - n * Math.floor(size / 25);
    head[path(fileAt(id))] = text(id, 1);
  }
  head[path(fileAt(PER_FOLDER))] = text(PER_FOLDER, size * 0.4);
  return { base, head, deleted: path(fileAt(size - 1)) };
}
