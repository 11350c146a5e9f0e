import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { getDescription } from 'valibot';

const PAGE = 'docs/policy.md';
const MARK = '<!-- `npm run generate` writes the rest of this page from the schema. -->';

function amended({ valibotSchema, jsonSchema }) {
  // The converter stops at a transformation, and so misses a description that follows one.
  const description = getDescription(valibotSchema.wrapped ?? valibotSchema) ?? jsonSchema.description;
  // Editors should mark an unknown key, as the gates do.
  return { ...jsonSchema, description, ...(jsonSchema.properties && { additionalProperties: false }) };
}

function typeOf(schema) {
  if (schema.enum) return schema.enum.map((value) => `\`${value}\``).join(', ');
  // The first choice is the full form; the others are shorthands for it.
  if (schema.anyOf) return typeOf(schema.anyOf[0]);
  if (schema.type === 'array') return `list of ${typeOf(schema.items ?? {})}`;
  return { object: 'map', string: 'text', integer: 'number' }[schema.type] ?? schema.type ?? 'any';
}

function rowsOf(schema, key) {
  const full = schema.anyOf?.[0] ?? schema;
  if (full.items) return rowsOf(full.items, `${key}[]`);
  return Object.entries(full.properties ?? {}).flatMap(([name, child]) => {
    const path = key ? `${key}.${name}` : name;
    const isSet = child.default !== undefined && !child.properties;
    const fallback = full.required?.includes(name) ? 'required' : isSet ? `\`${JSON.stringify(child.default)}\`` : '';
    const cells = [`\`${path}\``, typeOf(child), fallback, child.description ?? ''];
    return [`| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`, ...rowsOf(child, path)];
  });
}

export default async function policy({ load }) {
  const { policySchema } = await load('policy/schema.js');
  const schema = toJsonSchema(policySchema, { typeMode: 'input', errorMode: 'ignore', overrideSchema: amended });
  const [written] = readFileSync(new URL(`../../${PAGE}`, import.meta.url), 'utf8').split(MARK);
  const table = ['| Key | Type | Default | Meaning |', '|---|---|---|---|', ...rowsOf(schema, '')];
  return {
    'gatehouse.schema.json': `${JSON.stringify({ title: 'Gatehouse policy', ...schema }, null, 2)}\n`,
    [PAGE]: `${written}${MARK}\n${table.join('\n')}\n`,
  };
}
