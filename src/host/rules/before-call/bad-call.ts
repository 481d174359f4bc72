import { parse } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { referredFile } from '../../files/references.ts';
import type { SentFile } from '../../files/sent-files.ts';
import { stringsIn } from '../../json.ts';
import { clipped, listed, nearest } from '../../sentences.ts';
import { fileArguments } from '../../tools/plain-schema.ts';
import { schemaFaults } from '../../tools/schema-faults.ts';
import type { Tool } from '../../tools/toolbox.ts';
import { block, type Call, type Gate, type Notice } from '../rule.ts';

export const BAD_CALL = 'bad-call';

const FAULTS_NAMED = 20;
const FILE_NAME = /\.(csv|tsv|txt|md|json|xml|pdf|xlsx?|ofx|qfx|qbo|qif|sta|png|jpe?g|webp|heic)$/i;

export function unknownTool(name: string, tools: Tool[]): { notice: Notice; meant: Tool | undefined } {
  const closest = nearest(
    name,
    tools.map(({ shownAs }) => shownAs),
  );
  return {
    meant: tools.find(({ shownAs }) => shownAs === closest),
    notice: {
      rule: BAD_CALL,
      told: `Not run: there is no tool ${clipped(name, 80)}; did you mean ${closest}?`,
      text: 'The model asked for a tool that does not exist, and was pointed to the nearest one.',
    },
  };
}

function unknownFile(name: string, takesFile: boolean, files: SentFile[]): string | undefined {
  const references = files.map(({ reference }) => reference);
  const parts = references.filter((reference) => reference.startsWith(`${name}#`));
  if (parts.length)
    return `@${name} holds several statements, so pass ${listed(
      parts.map((part) => `"@${part}"`),
      'disjunction',
    )}`;
  const closest = nearest(name, references);
  const misspelt =
    closest !== undefined &&
    (parse(closest).name === name ||
      distance(name.toLowerCase(), closest.toLowerCase()) <= closest.length / 5);
  // Anything else that starts with @ may be a handle or a package.
  if (!takesFile && !misspelt && !FILE_NAME.test(name)) return undefined;
  return `no file is named @${name}${closest ? ` (did you mean "@${closest}"?)` : ', and none is attached'}`;
}

function unknownFiles({ tool, arguments: args }: Call, files: SentFile[]): string[] {
  const marked = fileArguments(tool.plain);
  return stringsIn(args)
    .filter(({ text }) => /^@[^\n]{1,200}$/.test(text) && !referredFile(text, files))
    .flatMap(({ text, path }) => {
      const takesFile = marked.includes(String(path[0]));
      const isSentence = /\s/.test(text) && files.some(({ reference }) => text.startsWith(`@${reference} `));
      return (isSentence && !takesFile ? undefined : unknownFile(text.slice(1), takesFile, files)) ?? [];
    });
}

/** Arguments are validated against the server's own schema, and all faults are named at once. */
export const badCall: Gate = (call, { files }) => {
  const { _reason, ...withoutReason } = call.filled;
  const declared = Object.hasOwn(call.tool.plain.properties ?? {}, '_reason');
  const faults = [
    ...unknownFiles(call, files),
    ...schemaFaults(call.tool.schema, declared ? call.filled : withoutReason),
  ];
  if (!faults.length) return undefined;
  const more = faults.length > FAULTS_NAMED ? `; and ${faults.length - FAULTS_NAMED} more` : '';
  return block(
    BAD_CALL,
    `Not run: ${faults.slice(0, FAULTS_NAMED).join('; ')}${more}.`,
    `The model's request for “${call.tool.title}” was filled in wrongly, so it was sent back to be corrected.`,
  );
};
