// What a host needs to guide a small model through these books.
import { categoriesOf } from '../review/categories.ts';
import type { Books } from '../store/books.ts';
import { CHECKS, EXAMPLES } from './examples.ts';
import { FORMS } from './forms.ts';
import WORDINGS from './wordings.json' with { type: 'json' };

const MOST_CATEGORIES = 80;

/** The file groups each form's wordings by the fields that they give. */
const eachWording = (told: (wording: string, fields: string) => string) =>
  Object.fromEntries(
    Object.entries<Record<string, string[]>>(WORDINGS).map(([form, groups]) => [
      form,
      Object.entries(groups).flatMap(([fields, wordings]) => wordings.map((one) => told(one, fields))),
    ]),
  );

export function guideSheet(books: Books | undefined) {
  const offered = books ? categoriesOf(books).offered : [];
  const names = offered.filter(({ account }) => !account.kind).map(({ name }) => name);
  return {
    label: 'money (spending, cards, payments, invoices and the books)',
    about: `The messages are about a small business's books.
"about" is the category, payee, account or check that the message names, if any. "during" is its period, in English, if any. Amounts are dollars.
Anything personal or for the home is Owner's draw. You cannot send, pay, file or advise.
Categories: ${names.slice(0, MOST_CATEGORIES).join(', ')}.`,
    forms: Object.entries(FORMS).map(([name, form]) => ({ name, ...form })),
    examples: EXAMPLES.map(([said, form, fields = {}, next]) => ({ said, form, fields, next })),
    checks: CHECKS.map(([said, check, holds]) => ({ said, check, holds })),
    wordings: eachWording((wording) => wording),
    given: eachWording((_, fields) => fields),
    names,
    otherwise: { form: 'cannot', fields: { topic: 'other' } },
  };
}
