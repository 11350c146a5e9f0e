// Module hooks that let a script import from src/ with no build.
import { readFileSync } from 'node:fs';
import { transformSync } from '@swc/core';

const src = new URL('../src/', import.meta.url).href;

export function resolve(specifier, context, next) {
  const url = /^(\.|file:)/.test(specifier) ? new URL(specifier, context.parentURL).href : '';
  return url.startsWith(src) ? { url: url.replace(/\.js$/, '.ts'), shortCircuit: true } : next(specifier, context);
}

export function load(url, context, next) {
  if (!url.startsWith(src)) return next(url, context);
  const jsc = { parser: { syntax: 'typescript' }, target: 'es2023' };
  return {
    format: 'module',
    source: transformSync(readFileSync(new URL(url), 'utf8'), { jsc }).code,
    shortCircuit: true,
  };
}
