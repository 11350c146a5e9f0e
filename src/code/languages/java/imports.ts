import { extensionOf, nameOf } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import type { IsTest, Resolver } from '../../imports/edge.js';
import { type Header, NamespaceResolver, type NamespaceRules } from '../../imports/namespace-resolver.js';
import { joined } from '../../imports/namespaces.js';
import { anyOf, codeOf, endOfLast, LITERALS, type LiteralSyntax } from '../../imports/scan.js';
import type { Source } from '../../imports/source.js';
import { lineCounter } from '../../text.js';
import { KOTLIN, topLevelNames } from '../kotlin/imports.js';
import { parse } from './syntax.js';

const JAVA: LiteralSyntax = {
  literal: anyOf(LITERALS.slashComment, LITERALS.tripled('"'), LITERALS.inLine('"'), LITERALS.inLine("'")),
  parse,
};

const HEADER_LINE = /(?:^|;|\*\/)[ \t]*(?:import|package)\b.*/gm;
const STATEMENT = /(?<=^|;)[ \t]*(package|import)\s+(?:static\s+)?([^\s;]+)/gm;
const JVM_NAME = /^@file:JvmName\("(\w+)/m;

/** Java and Kotlin import each other, so they share one graph. */
const JVM: NamespaceRules = {
  sources: /\.(java|kt)$/i,
  projectFile: /(^|\/)pom\.xml$|\.gradle(\.kts)?$/,
  ownerLength: 2,
  // Android and its libraries generate these at build time.
  shared: /^(javax?|kotlinx?|androidx?)\.|\.(R|BR|BuildConfig|databinding)(\.|$)/,
  readHeader,
  literalsOf: (path) => (isKotlin(path) ? KOTLIN : JAVA),
  scopesOf: () => [''],
  typeUse: /(?<![.\w])[A-Z]\w*/g,
  qualified: (heads) => new RegExp(String.raw`\b(?<!\.)(?:${heads})(?:\.\w+)+`, 'g'),
};

export function createResolver(snapshot: Snapshot, isTest: IsTest): Promise<Resolver> {
  return NamespaceResolver.of(snapshot, JVM, isTest);
}

function isKotlin(path: string): boolean {
  return extensionOf(path) === 'kt';
}

async function readHeader(source: Source): Promise<Header> {
  const { text, path } = source;
  const code = await codeOf(source, JVM.literalsOf(path), endOfLast(text, HEADER_LINE));
  const lineAt = lineCounter(text);
  const header: Header = { namespace: '', names: [], imports: [], end: 0 };
  for (const { 0: whole, 1: keyword, 2: specifier = '', index } of code.matchAll(STATEMENT)) {
    const name = specifier.replace(/`|\.\*$/g, '');
    header.end = index + whole.length;
    if (keyword === 'package') header.namespace = name;
    else header.imports.push({ specifier, name, line: lineAt(header.end) });
  }
  const stem = nameOf(path).replace(/\..*/, '');
  // Java sees a Kotlin file's functions as members of a class named for it.
  const names = isKotlin(path)
    ? [JVM_NAME.exec(text.slice(0, header.end))?.[1] ?? `${stem}Kt`, ...topLevelNames(text)]
    : [stem];
  header.names = [...new Set(names)].map((name) => joined(header.namespace, name));
  return header;
}
