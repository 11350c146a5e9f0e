import { blank } from '../text.js';

const SCRIPT =
  /<!--[\s\S]*?-->|((?<!["'`])<script(?=[\s>])(?:[^>"']|"[^"]*"|'[^']*')*(?<!\/)>)([\s\S]*?)<\/script\s*>/g;
const NO_CODE = /\stype=["'][^"']*(json|template|html|importmap|shader)/;

/** The code of a file, and its dialect. In a Vue or Svelte file all but the scripts is blanked, so positions hold. */
export function scriptsOf(text: string, extension: string): { code: string; extension: string } {
  if (extension !== 'vue' && extension !== 'svelte') return { code: text, extension };
  let code = '';
  let dialect = 'js';
  for (const { 1: tag, 2: body, index } of text.matchAll(SCRIPT)) {
    if (tag === undefined || NO_CODE.test(tag)) continue;
    code += blank(text.slice(code.length, index + tag.length)) + body;
    dialect = /\blang=["']?(tsx?)\b/.exec(tag)?.[1] ?? dialect;
  }
  return { code, extension: dialect };
}
