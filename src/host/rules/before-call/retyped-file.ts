// Some models never pass a file by reference: they retype it, make its rows up, or put `@name` in the wrong argument.
import type { Json } from '../../../contract/meta.ts';
import { decimalsOf } from '../../../statements/money.ts';
import type { Statement } from '../../../statements/statement.ts';
import { referredFile } from '../../files/references.ts';
import type { SentFile } from '../../files/sent-files.ts';
import { fileArguments } from '../../tools/plain-schema.ts';
import { block, type Call, type Gate, type Seen, type Verdict } from '../rule.ts';
import { wordsOf } from '../../words.ts';

const RETYPED_FILE = 'retyped-file';

/** Half of a file is much of it; of a long one, this many rows or runs of words are. */
const MANY_ROWS = 8;
const MANY_RUNS = 150;
const RUN_LENGTH = 5;
const NAMES_A_FILE = /^((file_?)?name|path|hash)$/i;

/** A row is there when its amount, whatever the sign or unit, and the first word of its description both are. */
function holdsRows(text: string, { rows, currency }: Statement): boolean {
  const words = new Set(wordsOf(text));
  const figures = [
    ...(text.match(/\d+(?:\.\d+)?/g) ?? []),
    ...(text.match(/\d{1,3}(?:,\d{3})+(?:\.\d+)?/g) ?? []),
  ];
  const numbers = new Set(figures.map((figure) => Number(figure.replaceAll(',', ''))));
  const unit = 10 ** decimalsOf(currency);
  const found = rows.filter(({ amount, description }) => {
    const size = Math.abs(amount);
    return (numbers.has(size) || numbers.has(size / unit)) && words.has(wordsOf(description)[0] ?? '');
  });
  // Equal rows all match one quoted row.
  const distinct = new Set(found.map(({ amount, description }) => `${amount} ${description}`));
  return distinct.size >= Math.max(3, Math.min(MANY_ROWS, rows.length / 2));
}

function holdsProse(text: string, content: string): boolean {
  const runsOf = (source: string) => {
    const words = wordsOf(source);
    return new Set(words.slice(RUN_LENGTH - 1).map((_, at) => words.slice(at, at + RUN_LENGTH).join(' ')));
  };
  const runs = runsOf(content);
  return runs.intersection(runsOf(text)).size >= Math.max(12, Math.min(MANY_RUNS, runs.size / 2));
}

/** Whether `text` holds much of the file. Quoting a row or two is not that. */
export function retypes(text: string, file: SentFile): boolean {
  if (text.length < 60) return false;
  const plain = text.replace(/\\[nt]/g, ' ');
  const statement = file.statement();
  return statement ? holdsRows(plain, statement) : holdsProse(plain, file.content());
}

interface Misuse {
  file: SentFile;
  /** The arguments that hold the file's text or its misplaced name. */
  wrong: string[];
  retyped: boolean;
}

function findMisuse(
  { tool, arguments: args, references }: Call,
  { files, waiting, said }: Seen,
): Misuse | undefined {
  const marked = fileArguments(tool.plain);
  const holders = (file: SentFile) =>
    Object.keys(args).filter((name) => retypes(JSON.stringify(args[name]) ?? '', file));
  for (const file of new Set([...waiting, ...files.toReversed()])) {
    const wrong = holders(file);
    if (wrong.length) return { file, wrong, retyped: true };
  }

  const misplaced = references.filter(({ path: [first, ...deeper] }) => {
    const name = String(first);
    const type = tool.plain.properties?.[name]?.type ?? 'string';
    if (deeper.length || marked.includes(name)) return false;
    return marked.length > 0 || type !== 'string' || NAMES_A_FILE.test(name);
  });
  if (misplaced[0])
    return { file: misplaced[0].file, wrong: misplaced.map(({ path }) => String(path[0])), retyped: false };

  // The model has not seen the rows, so text of its own in a file's argument is made up.
  for (const name of marked) {
    const value = args[name];
    if (
      typeof value !== 'string' ||
      value.startsWith('@') ||
      (value.includes('\n') && said.includes(value.trim()))
    )
      continue;
    const file = referredFile(`@${value}`, files) ?? waiting[0];
    if (file) return { file, wrong: [name], retyped: true };
  }
  return undefined;
}

function rebuilt({ tool, arguments: args }: Call, { file, wrong, retyped }: Misuse): Json | undefined {
  const schemas = tool.plain.properties ?? {};
  const takesText = (name: string) => (schemas[name]?.type ?? typeof args[name]) === 'string';
  const target = fileArguments(tool.plain)[0] ?? (retyped ? wrong.find(takesText) : undefined);
  if (!target) return undefined;
  const kept = Object.entries(args).flatMap(([name, value]): [string, unknown][] => {
    if (!wrong.includes(name)) return [[name, value]];
    return !retyped && takesText(name) && tool.plain.required?.includes(name) ? [[name, file.reference]] : [];
  });
  return { ...Object.fromEntries(kept), [target]: `@${file.reference}` };
}

export const retypedFile: Gate = (call, seen): Verdict | undefined => {
  const misuse = call.tool.origin === 'host' ? undefined : findMisuse(call, seen);
  if (!misuse) return undefined;
  const { reference } = misuse.file;
  const fault = misuse.retyped ? `typed out ${reference} itself` : `put ${reference} in the wrong place`;

  if (!seen.thread.some(({ trace }) => trace.rule === RETYPED_FILE)) {
    const target = fileArguments(call.tool.plain)[0] ?? 'the argument that takes its text';
    return block(
      RETYPED_FILE,
      `Not run: pass exactly "@${reference}" as ${target} and nowhere else, and never retype a file.`,
      `The model ${fault}, and was told to hand over the file instead.`,
    );
  }
  const args = rebuilt(call, misuse);
  if (!args) {
    const text = `The model ${fault} again, and hostel cannot tell where “${call.tool.title}” takes a file, so it was not sent.`;
    return {
      action: 'end',
      notice: { rule: RETYPED_FILE, told: 'Not run: the file was again not passed by its @name.', text },
    };
  }
  return {
    action: 'rebuild',
    arguments: args,
    notice: {
      rule: RETYPED_FILE,
      told: `The call was sent with "@${reference}" in its proper place instead of what you wrote.`,
      text: `The model ${fault} again, so hostel handed over the file itself.`,
    },
  };
};
