import countries from 'i18n-iso-countries/index.js';
import { z } from 'zod';
import { clearable, cleared, currency, name, text } from '../registry/fields.ts';
import { objectOf } from '../registry/listing.ts';
import { folded } from '../registry/names.ts';
import { refuse, refuseFaults } from '../registry/refusal.ts';
import { fault } from '../registry/remark.ts';
import { boolean, objects, optional, string, strings, withoutNulls } from '../registry/shapes.ts';
import { defineTool, type NextCall } from '../registry/tool.ts';
import type { Books } from '../store/books.ts';
import { retaxDrafts, taxRate, usualRate } from './tax.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'no-company': undefined;
  }
}

export interface Company {
  id: number;
  name: string;
  address: string | null;
  tax_id: string | null;
  payment_instructions: string | null;
  footer_note: string | null;
  country: string | null;
  currency: string | null;
  currencies: string | null;
  tax_label: string | null;
  tax_rate_bp: number | null;
  /** Null until the person has said either way. */
  tax_registered: number | null;
  tax_id_label: string | null;
  number_format: string | null;
  logo: string | null;
}

export const DEFAULT_NUMBER_FORMAT = 'INV-{NNNN}';

export const companyOf = (books: Books) => books.get<Company>('SELECT * FROM company');

const REQUIRED: [step: string, field: keyof Company, ask: string][] = [
  ['name', 'name', 'What is the business called?'],
  ['country', 'country', 'Which country is the business in?'],
  ['currency', 'currency', 'Which currency do you invoice in?'],
  ['tax', 'tax_registered', 'Do you charge sales tax or VAT, and at what rate?'],
  ['address', 'address', 'What address should invoices show?'],
  ['payment_instructions', 'payment_instructions', 'How should customers pay you?'],
];

const SETUP = {
  ready_to_invoice: boolean,
  missing: strings,
  next: string.nullable(),
  ask: string.nullable(),
  note: string,
};

function setupOf(books: Books) {
  const company = companyOf(books);
  const missing = REQUIRED.filter(([, field]) => (company?.[field] ?? null) === null);
  const [next] = missing;
  return {
    ready_to_invoice: !next,
    missing: missing.map(([step]) => step),
    next: next?.[0] ?? null,
    ask: next?.[2] ?? null,
    note: next
      ? `Ask the person this one question: ${next[2]}`
      : 'Set-up is complete; nothing more is needed.',
  };
}

export const setupStatus = defineTool({
  name: 'core_setup_status',
  title: 'Check the set-up',
  when: 'what set-up still needs',
  module: 'solo',
  kind: 'read',
  description: 'What invoicing still needs, and the next question to ask.',
  input: {},
  output: {
    applies: boolean,
    ...SETUP,
    set_with: string.nullable(),
    steps: objects({ step: string, done: boolean }),
    optional_open: strings,
  },
  run(books) {
    const company = companyOf(books);
    const { note, ...setup } = setupOf(books);
    const extras = {
      tax_id: company?.tax_id,
      number_format: company?.number_format,
      logo: company?.logo,
      first_client: books.number('SELECT count(*) FROM customer'),
    };
    return {
      result: {
        applies: true,
        ...setup,
        set_with: setup.next && 'core_set_company_profile',
        steps: REQUIRED.map(([step]) => ({ step, done: !setup.missing.includes(step) })),
        optional_open: Object.entries(extras).flatMap(([step, value]) => (value ? [] : [step])),
        note: `${note} optional_open is not a to-do list: do not ask for those.`,
      },
      summary: setup.ready_to_invoice
        ? 'Ready to invoice.'
        : `Invoicing still needs: ${setup.missing.join(', ').replaceAll('_', ' ')}.`,
    };
  },
});

const COMPANY = {
  name: string,
  ...optional({
    address: string,
    tax_id: string,
    payment_instructions: string,
    footer_note: string,
    country: string,
    currency: string,
    currencies: string,
    tax_label: string,
    tax_rate_bp: z.number(),
    tax_id_label: string,
  }),
  tax_registered: boolean,
  tax_decided: boolean,
  number_format: string,
  has_logo: boolean,
};

function shownCompany({ id: _id, logo, tax_registered, number_format, ...company }: Company) {
  return {
    ...withoutNulls(company),
    tax_registered: tax_registered === 1,
    tax_decided: tax_registered !== null,
    number_format: number_format ?? DEFAULT_NUMBER_FORMAT,
    has_logo: logo !== null,
  };
}

const isNumberFormat = (format: string) =>
  /^[^{}]*\{N{1,10}\}[^{}]*$/.test(format.replace(/\{(YY){1,2}\}/g, ''));

/** By name, or by a code of two or three letters. The package's own names would load eighty languages at every start. */
function countryCode(typed: string): string {
  const names = (['long', 'short'] as const).map(
    (style) => new Intl.DisplayNames('en', { type: 'region', style }),
  );
  const named = Object.keys(countries.getAlpha2Codes()).find((code) =>
    names.some((list) => folded(list.of(code) ?? '') === folded(typed)),
  );
  return named ?? countries.alpha3ToAlpha2(typed.toUpperCase()) ?? typed.toUpperCase();
}

export const country = text
  .overwrite(countryCode)
  .regex(/^[A-Z]{2}$/, 'must be a country, or its two-letter code, such as US');

/** A small model skips some of the details that it was given. Only blanks are asked for, so nothing is overwritten. */
function secondLook(company: Company): NextCall[] {
  const blanks = (['address', 'country', 'currency', 'payment_instructions'] as const).filter(
    (field) => !company[field],
  );
  const schema = objectOf(Object.fromEntries(blanks.map((field) => [field, { type: 'string' }])), blanks);
  const description = `Give ${blanks.join(' and ')} from the person's last message, with country and currency as ISO codes. Write "" for what they did not say.`;
  return blanks.length > 0
    ? [
        {
          tool: 'core_set_company_profile',
          schema: { ...schema, description },
          unfinished: 'add the other details',
        },
      ]
    : [];
}

export const setCompanyProfile = defineTool({
  name: 'core_set_company_profile',
  title: "Set the company's details",
  when: "save their own company's details",
  module: 'solo',
  kind: 'write',
  description: "Set the person's own business details. Give only what they said.",
  input: {
    name: name.optional(),
    address: clearable.optional(),
    country: country.optional().describe('two letters'),
    currency: currency.optional(),
    tax_registered: z.boolean().optional().describe('false if they charge no tax'),
    tax_rate_bp: taxRate.optional().describe('only if they gave a rate: percent × 100'),
    payment_instructions: clearable.optional(),
    tax_id: clearable.optional(),
  },
  unlisted: {
    footer_note: clearable.optional(),
    currencies: clearable.toUpperCase().optional(),
    tax_label: clearable.optional(),
    tax_id_label: clearable.optional(),
    number_format: name
      .refine(isNumberFormat, 'must hold one {NNNN}, and may hold {YYYY} or {YY}')
      .optional(),
  },
  output: { ...COMPANY, ...SETUP },
  run(books, { tax_registered, ...args }, call) {
    const before = companyOf(books);
    const currencies = args.currencies?.split(/[\s,]+/).filter(Boolean);
    const registered = tax_registered ?? before?.tax_registered === 1;
    refuseFaults([
      !before &&
        !args.name &&
        fault('missing', 'core_set_company_profile: name is required.', { field: 'name' }),
      before &&
        tax_registered === undefined &&
        Object.keys(args).length === 0 &&
        fault('nothing-to-change', 'Nothing to change: give at least one detail.'),
      registered &&
        !(args.tax_rate_bp ?? before?.tax_rate_bp) &&
        fault(
          'invalid',
          'A business that is registered for tax needs tax_rate_bp above 0. Ask the person for the rate.',
          { field: 'tax_rate_bp', mend: 'person' },
        ),
      currencies?.some((code) => !currency.safeParse(code).success) &&
        fault('invalid', 'currencies must be three-letter codes, such as USD,EUR.', { field: 'currencies' }),
    ]);
    const patch = cleared({
      ...args,
      currencies: currencies?.join(),
      tax_registered: tax_registered === undefined ? undefined : Number(tax_registered),
    });
    if (before) books.update('company', before.id, patch);
    else books.insert('company', patch);
    const company = companyOf(books) as Company;
    const setup = setupOf(books);
    return {
      result: { ...shownCompany(company), ...setup },
      flags: retaxDrafts(books, usualRate(before), usualRate(company)),
      next: call.small && !before ? secondLook(company) : [],
      answer: `That is saved. ${setup.ask ?? 'You are ready to invoice.'}`,
      summary: `Saved the details of ${company.name}.`,
    };
  },
});

export const companyProfile = defineTool({
  name: 'core_company_profile',
  title: "Read the company's details",
  module: 'billing',
  kind: 'read',
  description: 'The business details that invoices show.',
  input: {},
  unlisted: { with_logo: z.boolean().optional() },
  output: { set: boolean, ...optional(COMPANY), logo_data: string.nullable().optional() },
  run(books, args, call) {
    const company = companyOf(books);
    if (!company) return { result: { set: false }, summary: 'No company details are set.' };
    const logo = args.with_logo && call.actor === 'person' && { logo_data: company.logo };
    return {
      result: { set: true, ...shownCompany(company), ...logo },
      summary: `Read the details of ${company.name}.`,
    };
  },
});

export const requireCompany = (books: Books) =>
  companyOf(books) ??
  refuse(
    'no-company',
    'There is no company profile yet. Ask the person for the business name, and set it with core_set_company_profile.',
    { mend: 'person' },
  );
