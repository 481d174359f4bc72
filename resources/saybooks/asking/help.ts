// The books' own words for small talk, and for what they cannot do.
import { z } from 'zod';
import { boolean, string } from '../registry/shapes.ts';
import { type Choice, defineTool } from '../registry/tool.ts';
import { choice } from './asking-back.ts';
import { type PageLink, reply } from './reply.ts';

interface Topic {
  can: boolean;
  says: string;
  pages?: PageLink[];
  choices?: Choice[];
}

const asking = (title: string, args: Record<string, string>) => choice(title, 'books_ask', args);
const FIRST_STEPS = [
  choice('What needs doing?', 'books_todo', {}),
  asking('What was spent last month?', { figure: 'spent', during: 'last month' }),
  asking('What is in the bank?', { figure: 'balance' }),
];

const TOPICS = {
  hello: {
    can: true,
    says: 'Hello. Ask about any figure in these books, or tell me what to change.',
    choices: FIRST_STEPS,
  },
  thanks: { can: true, says: 'You’re welcome.' },
  wait: { can: true, says: 'All right. I’ll leave things as they are.' },
  help: {
    can: true,
    says: 'I can give you a figure or its rows, explain one, change a category, payee, note or split, make a report or a file, write an invoice, record a payment, undo a change, and say what needs doing. A change to rows is shown before it is saved.',
    choices: FIRST_STEPS,
  },
  what_if: {
    can: false,
    says: 'I can’t work out what would happen, and I have changed nothing. If you tell me the change itself, I’ll show the rows before and after, and save it only if you agree.',
  },
  change_invoice: {
    can: false,
    says: 'An issued invoice cannot be changed: void it on the Invoices page and write it again. A draft can be edited there too.',
    pages: [{ title: 'Open Invoices', page: 'invoices' }],
  },
  send: {
    can: false,
    says: 'I can’t send anything or contact anyone, so nothing was sent. I can make a report or an invoice as a file for you to send, and Ask client gathers your questions for the client.',
    pages: [
      { title: 'Open Reports', page: 'reports' },
      { title: 'Open Invoices', page: 'invoices' },
      { title: 'Open Ask client', page: 'ask' },
    ],
  },
  pay: {
    can: false,
    says: 'I can’t move money or deal with your bank, so nothing was paid. Once you have paid, bring in the statement and the books will have it.',
    pages: [{ title: 'Open Import', page: 'import' }],
    choices: [asking('What do we owe?', { figure: 'owed_by_us' })],
  },
  file_taxes: {
    can: false,
    says: 'I can’t file taxes or any other form, so nothing was filed. Reports has the figures that a tax preparer asks for.',
    pages: [{ title: 'Open Reports', page: 'reports' }],
  },
  advice: {
    can: false,
    says: 'I can’t give tax, legal or financial advice. An accountant can, and Reports has the figures to take along.',
    pages: [{ title: 'Open Reports', page: 'reports' }],
  },
  forecast: {
    can: false,
    says: 'I can’t tell what is to come: the books hold only what has happened. The months so far may help.',
    choices: [
      asking('Profit by month', { figure: 'profit', show: 'by month' }),
      asking('Average spending', { figure: 'spent', show: 'average' }),
    ],
  },
  other: {
    can: false,
    says: 'I can’t do that from here, and I have changed nothing. I can give figures, change rows, make reports and write invoices; the pages of the books do the rest.',
    pages: [{ title: 'Open Overview', page: 'overview' }],
  },
} satisfies Record<string, Topic>;

const topic = z.enum(Object.keys(TOPICS) as (keyof typeof TOPICS)[]);

export const help = defineTool({
  name: 'books_help',
  title: 'Answer small talk, or say what cannot be done',
  module: 'asking',
  kind: 'read',
  description: 'Small talk, or what the books cannot do.',
  input: { topic },
  output: { topic, can: boolean, says: string },
  run(_books, args) {
    const { can, says, pages, choices = [] }: Topic = TOPICS[args.topic];
    const { answer, view } = reply({ parts: [], says, notes: [], pages });
    const where = pages
      ? `\nIn the app: ${pages.map(({ title }) => title.replace('Open ', '')).join(', ')}.`
      : '';
    return { result: { topic: args.topic, can, says }, summary: says, answer: answer + where, view, choices };
  },
});
