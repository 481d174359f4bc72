// Worked examples of the forms. A small model reads them all before each conversation, so each must earn its place:
// measure a change with `hostel eval requests`.
import type { Json } from '../registry/tool.ts';
import { FORMS } from './forms.ts';

type Form = keyof typeof FORMS;
type Example = [said: string, form: Form | 'other' | 'same', fields?: Json, next?: Form];

/** In order: an example may follow up the one before it. */
export const EXAMPLES: Example[] = [
  ['Attached: @bank.csv\nhere is the new statement', 'import', { text: '@bank.csv' }],
  ['sort the rows into categories, but show me first', 'categorise'],
  ['would Slack make more sense as training?', 'what_if'],
  ['Etsy should be advertising, the rest is fine, save it', 'yes', { about: 'Etsy', to: 'Advertising' }],
  ['total spend, and any recurring charges?', 'spent', {}, 'subscriptions'],
  [
    'Attached: @new.pdf\ndon’t import it, just tell me if anything looks odd',
    'other',
    { job: 'read an attachment' },
  ],
  [
    'We are Lark Media, 5 Oak St, Troy, NY, USA. Dollars, no sales tax, paid by check',
    'my_company',
    {
      business: 'Lark Media',
      business_address: '5 Oak St, Troy, NY',
      country: 'US',
      currency: 'USD',
      paid_by: 'Check',
      sales_tax: false,
    },
  ],
  [
    'new client: Acorn Inn, 3 Bay Road, Erie, PA',
    'new_customer',
    { called: 'Acorn Inn', located: '3 Bay Road, Erie, PA' },
  ],
  [
    'bill them 6 hours of editing at $70 and issue it now',
    'bill',
    { customer: 'Acorn Inn', price: 70, for: 'editing', quantity: 6, to_issue: true },
  ],
  ['change the price on that invoice', 'amend_invoice'],
  [
    'Fais une facture de 400 $ à Elm Cafe pour les photos, 60 $ de tirages',
    'bill',
    { customer: 'Elm Cafe', for: 'photos', price: 400, quantity: 1, plus: [{ price: 60, work: 'tirages' }] },
  ],
  ['Elm Cafe just paid 150', 'got_paid', { amount: 150, customer: 'Elm Cafe' }],
  ['Acorn Inn paid it all', 'got_paid', { customer: 'Acorn Inn' }],
  ['is Birch Dental settled up?', 'unpaid_invoices', { about: 'Birch Dental' }],
  ['How much did we spend on travel in March?', 'spent', { about: 'Travel', during: 'March' }],
  ['and the month before?', 'same', { during: 'month before March' }],
  ['why so high?', 'why', { about: 'Travel', during: 'February', figure: 'spent' }],
  ['insurance total jan-mar', 'spent', { about: 'Insurance', during: 'January to March' }],
  ['only those above $50', 'same', { over: 50 }],
  ['what’s in the bank right now', 'balance'],
  ['Zoom belongs under software', 'move', { about: 'Zoom', to: 'Software and subscriptions' }],
  ['yep', 'yes'],
  ['¿Cuánto gastamos en gasolina el mes pasado?', 'spent', { about: 'Vehicle', during: 'last month' }],
  ['What did we clear each month of Q1?', 'profit', { during: 'Q1', show: 'by month' }],
  ['check 2217 was to Ridgeway Plumbing', 'payee', { about: 'check 2217', to: 'Ridgeway Plumbing' }],
  ['What has Birch Dental paid us this year?', 'income', { about: 'Birch Dental', during: 'this year' }],
  ['vs last year?', 'same', { versus: 'last year' }],
  [
    'Mets le gros achat de novembre en équipement',
    'move',
    { during: 'November', pick: 'largest', to: 'Equipment' },
  ],
  ['no wait, make it repairs', 'same', { to: 'Repairs' }],
  ['not yet', 'chat', { topic: 'wait' }],
  ['email the P&L to my accountant', 'cannot', { topic: 'send' }],
  ['Wie viel war Ende Januar auf dem Sparkonto?', 'balance', { about: 'savings', during: 'January' }],
  [
    'the $48.10 Target charge was toys for my kids',
    'move',
    { about: 'Target', amount: 48.1, to: "Owner's draw" },
  ],
  ['Matches my notes. Book it.', 'yes'],
  ['exp by supplier dec', 'spent', { during: 'December', show: 'by vendor' }],
  ['what’s left to do?', 'todo'],
  [
    'Chevron isn’t travel. Put it in vehicle, and future ones too',
    'rule',
    { about: 'Chevron', to: 'Vehicle' },
  ],
  [
    'Avis charges on the card between $100 and $300 in January',
    'spent',
    { about: 'Avis, card', during: 'January', over: 100, under: 300 },
  ],
  [
    'receita de março comparada com fevereiro',
    'compare',
    { during: 'March', figure: 'received', versus: 'February' },
  ],
  [
    '$40 of the Jan 12 Walmart was for my home, rest office',
    'split',
    {
      about: 'Walmart',
      during: 'January 12',
      parts: [{ amount: 40, category: "Owner's draw" }, { category: 'Office supplies' }],
    },
  ],
  ['oops, take that back', 'undo'],
  [
    'Why was advertising so high in December?',
    'why',
    { about: 'Advertising', during: 'December', figure: 'spent' },
  ],
  ['how much do I owe on the credit card', 'debts', { about: 'card' }],
  [
    'Necesito el estado de resultados de enero a marzo',
    'report',
    { document: 'profit-and-loss', during: 'January to March' },
  ],
  ['pon nota al lyft de abril: feria anual', 'note', { about: 'Lyft', during: 'April', to: 'feria anual' }],
  ['Can I deduct my car?', 'cannot', { topic: 'advice' }],
  ['what was check 310 for', 'find', { about: 'check 310' }],
  [
    'break the Sears charge into 300 equipment and 45 repairs',
    'split',
    {
      about: 'Sears',
      parts: [
        { amount: 300, category: 'Equipment' },
        { amount: 45, category: 'Repairs' },
      ],
    },
  ],
  ['list October’s checking activity', 'find', { about: 'checking', during: 'October' }],
  ['Reclass all of Postage to Shipping', 'move', { about: 'Postage', to: 'Shipping' }],
  ['solo quello di dicembre', 'same', { during: 'December' }],
  ['TB at 12/31', 'report', { document: 'trial-balance', during: 'December 31' }],
  ['a 312.40 charge I can’t place', 'find', { over: 312.4, under: 312.4 }],
  ['ck 88 was for a new sign, so advertising', 'move', { about: 'check 88', to: 'Advertising' }],
  ['who are our best customers?', 'income', { show: 'by customer' }],
  ['Was war die teuerste Ausgabe im Oktober?', 'spent', { during: 'October', show: 'largest' }],
  ['combien j’ai dépensé chez ikea', 'spent', { about: 'Ikea' }],
  ['et chez lidl ?', 'same', { about: 'Lidl' }],
  ['which one was the highest?', 'same', { show: 'largest' }],
  ['who did that go to?', 'same', { show: 'by vendor' }],
  [
    'Client says the last Lyft ride was personal',
    'move',
    { about: 'Lyft', pick: 'latest', to: "Owner's draw" },
  ],
  ['last month’s expenses by category', 'spent', { during: 'last month', show: 'by category' }],
  ['¿quién nos debe todavía?', 'unpaid_invoices'],
  ['thanks, I’ll look at it later', 'chat', { topic: 'thanks' }],
];

export const CHECKS: [said: string, check: string, holds: boolean][] = [
  ['great, thanks, that helps', FORMS.yes.check, false],
  ['Zoom is rent. Sonst passt alles, speichern', FORMS.yes.check, true],
  ['annule ça stp', FORMS.undo.check, true],
  ['Zoom is rent, but hold off for now', FORMS.yes.check, false],
  ['has Elm Cafe paid us anything', FORMS.got_paid.check, false],
  ['Make it rent instead.', FORMS.yes.check, false],
  ['ya ok', FORMS.yes.check, true],
  ['just read it, don’t load it', FORMS.import.check, false],
];
