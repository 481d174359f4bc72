import type { Json } from '../contract/meta.ts';

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export type Path = (string | number)[];

/** A copy in which every string, at any depth, has gone through `change`. */
export function mapStrings(args: Json, change: (text: string, path: Path) => unknown): Json {
  const inObject = (object: Json, path: Path): Json =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, inValue(value, [...path, key])]));
  const inValue = (value: unknown, path: Path): unknown => {
    if (typeof value === 'string') return change(value, path);
    if (Array.isArray(value)) return value.map((item, index) => inValue(item, [...path, index]));
    return isObject(value) ? inObject(value, path) : value;
  };
  return inObject(args, []);
}

export function stringsIn(args: Json): { text: string; path: Path }[] {
  const found: { text: string; path: Path }[] = [];
  mapStrings(args, (text, path) => found.push({ text, path }));
  return found;
}

/** `rows[1].date`, counting from 1 as refusals do. */
export const pathName = (path: Path): string =>
  path.map((step, at) => (typeof step === 'number' ? `[${step + 1}]` : at ? `.${step}` : step)).join('');

/** JSON in which the order of keys does not matter. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_key, item: unknown) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );

export const filtered = (object: Json, keeps: (key: string, value: unknown) => unknown): Json =>
  Object.fromEntries(Object.entries(object).filter(([key, value]) => keeps(key, value)));
