// The open questions as one web page that needs no network. The client fills it in, and it saves one file to send back.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { FORM_MARK, LONGEST_ANSWER } from '../../../src/statements/kinds/reply-format.ts';
import { plainAmount } from '../../../src/statements/money.ts';
import { companyOf } from '../invoices/company.ts';
import { longDate, today } from '../ledger/dates.ts';
import { payeeOfRow, withPayee } from '../payees/wording.ts';
import { text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { money, shortened } from '../registry/wording.ts';
import { idOf } from '../store/ids.ts';
import { scratchFolder } from '../store/scratch.ts';
import { coveringEmail } from './email.ts';
import { SCRIPT, STYLE } from './form-page.ts';
import { markOf, type Question, type ToAsk, toAsk } from './open.ts';

const escaped = (words: string) => words.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Text that is markup already. Whatever else goes into `page` is escaped. */
type Markup = { markup: string };
type Piece = string | false | Markup | Markup[];
const markupOf = (piece: Piece): string =>
  typeof piece === 'string'
    ? escaped(piece)
    : [piece || []]
        .flat()
        .map(({ markup }) => markup)
        .join('\n');
const page = (parts: TemplateStringsArray, ...pieces: Piece[]): Markup => ({
  markup: String.raw({ raw: parts }, ...pieces.map(markupOf)),
});

const field = (label: string) =>
  page`<label>${label}<textarea name="text" rows="2" maxlength="${`${LONGEST_ANSWER}`}"></textarea></label>`;

/** `asked` goes back with the answer, and says what it answers. */
const card = (asked: Record<string, string>, title: Markup, fields: Markup, add: string, isRepeat = false) =>
  page`<fieldset data-asked="${JSON.stringify(asked)}"><legend>${title}</legend>${fields}
<p class="buttons"><label class="button">${add}<input type="file" multiple></label>${isRepeat && page`<button type="button" class="same">Same as the one above</button>`}</p>
<ul></ul><p role="alert"></p></fieldset>`;

function rowCard(row: Question, before: Question | undefined) {
  const { id, date, account, amount, currency, question, split } = row;
  const subject = withPayee(row.description, payeeOfRow(row));
  const way = `${split ? 'Part of a payment' : amount < 0 ? 'Paid' : 'Received'} on ${longDate(date)} · ${account}`;
  const who = page`<label>${amount < 0 ? 'Who was paid?' : 'Who paid you?'}<input name="who" maxlength="120" autocomplete="off"></label>`;
  return card(
    { about: 'row', id: idOf('txn', id), date, amount: plainAmount(amount, currency), subject },
    page`<b>${money(Math.abs(amount), currency)}</b> <span>${subject}</span> <small>${way}</small>`,
    page`${row.payee_id === null && who}${field(question)}`,
    'Add a photo or file',
    before?.vendor === row.vendor,
  );
}

const W9_WARNING =
  'A W-9 shows a tax number, and the file that this page saves is not encrypted. If your bookkeeper has a safer way than email, send the file that way.';

function formOf({ rows, statements, w9s }: ToAsk, title: string, reply: Record<string, string>): string {
  const section = (heading: string, cards: Markup[], about?: string) =>
    cards.length > 0 && page`<h2>${heading}</h2>${about !== undefined && page`<p>${about}</p>`}${cards}`;
  const statementCards = statements.map(({ account, from, to }) => {
    const subject = `${account}: Statement, ${longDate(from)} to ${longDate(to)}`;
    const asked = { about: 'statement', id: account, subject };
    return card(
      asked,
      page`<span>${subject}</span>`,
      field('A note, if there is no statement'),
      'Add the statement',
    );
  });
  const w9Cards = w9s.map(({ id, name, year, amount }) =>
    card(
      { about: 'w9', id: idOf('payee', id), subject: name },
      page`<span>${name}</span> <small>Paid ${money(amount, 'USD')} in ${`${year}`}. Please ask them for a signed Form W-9.</small>`,
      field('A note, if you like. Please do not type their tax number here.'),
      'Add the W-9',
    ),
  );
  const note = card(
    { about: 'note', subject: 'A note' },
    page`<span>Anything else?</span>`,
    field('Your note'),
    'Add a photo or file',
  );
  const hash = createHash('sha256').update(SCRIPT).digest('base64');
  return page`<!doctype html>
<html lang="en"><head><meta charset="utf-8">${{ markup: FORM_MARK }}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'; form-action 'none'">
<title>Questions for ${title}</title><style>${{ markup: STYLE }}</style></head>
<body data-reply="${JSON.stringify(reply)}"><main><h1>Questions for ${title}</h1>
<p>From your bookkeeper, ${longDate(today())}. Answer what you can, in your own words. Then press <b>Save my answers</b>, and email back the file that it saves. This page sends nothing by itself.</p>
<p id="preview" class="notice">This is only a preview, which cannot save answers. Please open the file in a web browser, such as Chrome, Safari or Edge on a computer.</p>
${section(
  'Transactions',
  rows.map((row, at) => rowCard(row, rows[at - 1])),
)}
${section('Missing statements', statementCards)}
${section('W-9 forms', w9Cards, W9_WARNING)}
${note}</main>
<footer><p role="status"></p><button type="button" id="save">Save my answers</button></footer>
<script>${{ markup: SCRIPT }}</script></body></html>
`.markup;
}

const fileName = (words: string) => shortened(words, 60).replace(/[\\/:*?"<>|\p{Cc}]+/gu, '-');

export const questionForm = defineTool({
  name: 'gl_question_form',
  title: 'Make the form of questions',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: write the unanswered questions, missing statements and missing W-9s as one HTML file for the client to fill in. The file is kept for some hours.',
  input: { owner: text.optional().describe('the name under which the app lists these books') },
  output: { name: string, path: string, subject: string, body: string },
  run(books, { owner = parse(books.file).name }) {
    const asked = toAsk(books);
    const email = coveringEmail(asked) ?? refuse('wrong-state', 'There is nothing to ask the client.');
    const title = companyOf(books)?.name ?? owner;
    const reply = {
      books: markOf(books),
      client: owner,
      name: `${fileName(title)} - Answers ${today()}.json`,
    };
    const [name, path] = [
      `${fileName(title)} - Questions ${today()}.html`,
      join(scratchFolder(books), 'questions'),
    ];
    writeFileSync(path, formOf(asked, title, reply));
    return {
      result: { name, path, ...email },
      view: { kind: 'file' as const, name, path },
      summary: `Made ${name}.`,
    };
  },
});
