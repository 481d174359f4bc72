import { copyFile } from 'node:fs/promises';
import { Command } from 'commander';
import { type ToolOutput, typedBooks } from '../contract/books.ts';
import { displayAmount } from '../host/documents/index.ts';
import { findHome } from '../host/home.ts';
import { isNewSpace, spaceName } from '../host/spaces.ts';
import { spaceFlag } from './flags.ts';
import { printJson, type Programs, withHost } from './with-host.ts';

function linesOf({ items, missing, due, w9s, other_answers }: ToolOutput<'gl_ask_client'>): string[] {
  const lines = [
    ...items.flatMap(({ id, state, date, description, amount, currency, question, answers, proposal }) => [
      `${state.padEnd(8)}  ${id}  ${date}  ${displayAmount(amount, currency)}  ${description}: ${question}`,
      ...answers.flatMap(({ text, files }) => [
        `  Client: ${text}`,
        ...files.map(({ name, path }) => `  File: ${name} (${path})`),
      ]),
      ...(proposal?.category
        ? [`  Proposed: ${[proposal.payee, proposal.category].filter(Boolean).join(', ')}`]
        : []),
    ]),
    ...[...missing, ...due].map(
      ({ account, from, to }) => `missing   Statement of ${account}, ${from} to ${to}`,
    ),
    ...w9s.map(({ name }) => `missing   W-9 of ${name}`),
    ...other_answers.map(
      ({ subject, text, files }) =>
        `also      ${subject}: ${[text, ...files.map(({ path }) => path)].join(' ').trim()}`,
    ),
  ];
  // The client's words must not steer the terminal.
  return lines.length > 0 ? lines.map((line) => line.replace(/\p{Cc}/gu, ' ')) : ['There is nothing to ask.'];
}

export const questionsCommand = (programs: Programs): Command =>
  new Command('questions')
    .description('list the questions for a client with their answers, or save them as a form to send')
    .addOption(spaceFlag().makeOptionMandatory())
    .option(
      '--save <file>',
      'write the HTML form there, count its questions as out, and print the covering email',
    )
    .option('--json', 'print one JSON object')
    .action(({ space, save, json }: { space: string; save?: string; json?: boolean }) =>
      withHost({ programs, emit() {} }, async (host) => {
        if (isNewSpace(findHome(), space)) throw new Error(`There are no books named "${space}".`);
        const books = typedBooks((tool, input) => host.run('call', { space, tool, arguments: input }));
        const listed = await books.read('gl_ask_client', { limit: 20_000 });
        if (!save)
          return json ? printJson(listed) : void process.stdout.write(`${linesOf(listed).join('\n')}\n`);
        const { path, subject, body } = await books.read('gl_question_form', {
          owner: spaceName(findHome(), space),
        });
        await copyFile(path, save);
        if (listed.unsent > 0) await books.call('gl_mark_questions_sent');
        if (json) printJson({ subject, body });
        else process.stdout.write(`Subject: ${subject}\n\n${body}\n`);
      }),
    );
