import type { Json } from '../../../contract/meta.ts';
import { isObject } from '../../json.ts';
import { listed } from '../../sentences.ts';
import type { PlainSchema } from '../../tools/plain-schema.ts';
import { block, sinceLastWrite, type Gate } from '../rule.ts';

// Each pattern must reach the end of its clause: "has no vendor or category" and "is required unless…" offer a choice.
const CLAUSE_END = '(?=\\s*(?:[.;(\\n]|$))';
const IN_ROW = new RegExp(`(\\w+)\\[\\d+\\] has no (\\w+)${CLAUSE_END}`, 'g');
const AT_TOP = new RegExp(`(?:^|[:;.\\n-])\\s*(\\w+) is required${CLAUSE_END}`, 'g');

const isBlank = (value: unknown) => value === undefined || value === null || value === '';

/** The tool's own arguments that a refusal says are required. */
export const requiredBy = (refusal: string, { properties = {} }: PlainSchema): string[] =>
  [...refusal.matchAll(AT_TOP)]
    .map(([, field = '']) => field)
    .filter((field) => Object.hasOwn(properties, field));

/** The fields that `refusal` asked for and that `args` still lacks. Only the tool's own arguments count. */
function stillMissing(refusal: string, refused: Json, args: Json, schema: PlainSchema): string[] {
  const lacking = (rows: unknown, field: string) =>
    Array.isArray(rows) ? rows.filter((row) => isObject(row) && isBlank(row[field])).length : 0;
  const inRows = [...refusal.matchAll(IN_ROW)]
    // Fewer rows without it may be the very fix: the other rows need not take that field.
    .filter(
      ([, list = '', field = '']) => lacking(args[list], field) >= Math.max(1, lacking(refused[list], field)),
    )
    .map(([, list, field]) => `${field} in ${list}`);
  const atTop = requiredBy(refusal, schema).filter((field) => isBlank(args[field]));
  return [...new Set([...inRows, ...atTop])];
}

/** After a refusal that names a missing field, a retry that still lacks it is not run. */
export const missingField: Gate = (call, { turn }) => {
  const refused = sinceLastWrite(turn).findLast(
    ({ tool, status }) => tool === call.tool.shownAs && status === 'refused',
  );
  // Another file may carry the field itself.
  if (!refused || call.references.some(({ file }) => !refused.trace.files.includes(file.reference)))
    return undefined;
  const missing = stillMissing(refused.result ?? '', refused.arguments, call.arguments, call.tool.plain);
  if (!missing.length) return undefined;
  return block(
    'missing-field',
    `Not run: it still lacks ${listed(missing)}, so add that, or ask the person for it.`,
    `The model tried again without ${listed(missing)}, so the request was not sent.`,
  );
};
