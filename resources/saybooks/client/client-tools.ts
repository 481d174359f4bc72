import { z } from 'zod';
import { companyOf, country } from '../invoices/company.ts';
import { accountNamed } from '../ledger/accounts.ts';
import { BASES } from '../ledger/postings.ts';
import { SPELLINGS } from '../ledger/spelling.ts';
import { whole } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { boolean, int, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { isInUs } from '../reports/country.ts';
import type { Books } from '../store/books.ts';
import { setSetting } from '../store/settings.ts';
import { clientOf, ENTITIES } from './client.ts';

export const CLIENT = {
  country: string.nullable(),
  entity: z.enum(ENTITIES).nullable(),
  basis: z.enum(BASES),
  fiscal_year_start_month: int,
  archived: boolean,
};

export const readClient = defineTool({
  name: 'gl_client',
  title: "Read the client's details",
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    "For the person only: the client's country, kind of entity, basis and fiscal year, and whether they are archived.",
  input: {},
  output: CLIENT,
  run: (books) => ({ result: clientOf(books), summary: "Read the client's details." }),
});

function respellChart(books: Books): void {
  for (const [british, american] of SPELLINGS) {
    const [from, to] = isInUs(books) ? [british, american] : [american, british];
    const account = accountNamed(books, from);
    if (account && !accountNamed(books, to)) books.update('account', account.id, { name: to });
  }
}

export const setClient = defineTool({
  name: 'gl_set_client',
  title: "Set the client's details",
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description:
    "For the person only: set the client's country, kind of entity, basis or fiscal year, or archive them. Reports take the basis when none is asked for.",
  input: {
    country: country.optional(),
    entity: z.enum(ENTITIES).optional(),
    basis: z.enum(BASES).optional(),
    fiscal_year_start_month: whole(1, 12).optional(),
    archived: z.boolean().optional(),
    respell: z.boolean().optional().describe('rename the accounts that the app named, as the country spells'),
  },
  output: CLIENT,
  run(books, args) {
    if (Object.keys(args).length === 0)
      refuse('nothing-to-change', 'Nothing to change: give at least one detail.');
    const { fiscal_year_start_month: month, respell, ...named } = args;
    for (const [name, value] of Object.entries({ ...named, fiscal_year_start: month }))
      if (value !== undefined) setSetting(books, name as keyof typeof named, String(value));
    const company = companyOf(books);
    if (company) books.update('company', company.id, { country: args.country });
    if (respell) respellChart(books);
    const archiving = args.archived ? 'Archived the client.' : 'Took the client out of the archive.';
    return {
      result: clientOf(books),
      summary: args.archived === undefined ? "Saved the client's details." : archiving,
    };
  },
});
