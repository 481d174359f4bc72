// A refusal's fault, or a flag: a sentence for people, and beside it what code may read.

/** Who can put it right: the caller with another call, the person by their word or act, or nobody. */
export type Mender = 'caller' | 'person' | 'nobody';

/** The faults that any feature can meet, and who can mend each unless the refusal says otherwise. */
const GENERAL = {
  missing: 'caller',
  invalid: 'caller',
  'unknown-argument': 'caller',
  'unknown-tool': 'caller',
  'not-found': 'caller',
  'nothing-to-change': 'caller',
  taken: 'caller',
  'too-large': 'caller',
  'does-not-add-up': 'caller',
  'wrong-account': 'caller',
  'wrong-currency': 'caller',
  'wrong-state': 'caller',
  'already-done': 'nobody',
  'person-only': 'person',
  unreadable: 'person',
  busy: 'caller',
  'disk-full': 'person',
  internal: 'person',
} satisfies Record<string, Mender>;

/** Each code, with the type of its data. A feature adds its own from its own file, by `declare module`. */
export interface Codes extends Record<keyof typeof GENERAL, undefined> {}
export type Code = keyof Codes;

export type Remark<Of extends Code = Code> = {
  [C in Of]: {
    code: C;
    text: string;
    mend: Mender;
    /** The argument at fault, as a path: `lines.0.account`. Absent where the fault is in none. */
    field?: string | undefined;
    data: Codes[C];
  };
}[Of];

/** `given` is the value at fault, for code that does not know which argument held it. */
export type Fault = Remark & { given?: string | undefined };

/** The last parameter of a remark, which is required where its code has data. */
export type About<C extends Code, More = unknown> = undefined extends Codes[C]
  ? [about?: Whereabouts & More]
  : [about: Whereabouts & More & { data: Codes[C] }];

interface Whereabouts {
  field?: string | undefined;
  given?: string | undefined;
  mend?: Mender;
}

export function fault<C extends Code>(code: C, text: string, ...[about]: About<C>): Fault {
  const usual: Partial<Record<Code, Mender>> = GENERAL;
  return { code, text, mend: usual[code] ?? 'caller', ...about } as Fault;
}

export const flag = <C extends Code>(code: C, text: string, ...[about]: About<C>): Remark =>
  ({ code, text, mend: 'person', ...about }) as Remark;

export const textsOf = (remarks: Remark[]) => remarks.map(({ text }) => text);

function pathTo(wanted: string, within: unknown): string[] | undefined {
  if (within === wanted) return [];
  if (typeof within !== 'object' || within === null) return undefined;
  for (const [key, value] of Object.entries(within)) {
    const rest = pathTo(wanted, value);
    if (rest) return [key, ...rest];
  }
  return undefined;
}

/** Names the field of a fault that knew only the value. */
export function located({ given, ...remark }: Fault, args: unknown): Remark {
  return { ...remark, field: remark.field ?? (given && pathTo(given, args)?.join('.')) };
}
