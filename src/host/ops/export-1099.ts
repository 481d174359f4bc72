import { typedBooks } from '../../contract/books.ts';
import type { OpArguments, OpReply } from '../../contract/ops.ts';
import type { Services } from '../services.ts';
import { callAsPerson } from './by-hand.ts';
import { openTaxId } from './tax-ids.ts';

/** The list for filing, with whole tax ids. It is given as text, so that no copy is left in the data folder. */
export async function export1099(
  home: string,
  services: Services,
  { space, ...period }: OpArguments<'export-1099'>,
): Promise<OpReply<'export-1099'>> {
  const { read } = typedBooks((tool, input) =>
    callAsPerson(home, services, { space, tool, arguments: input }),
  );
  const { year, from, to, forms, notes, questions } = await read('gl_1099', period);
  const tax_ids: Record<string, string> = {};
  const warnings = new Set([...questions.map(({ text }) => text), ...notes]);
  for (const { payee, sealed_tax_id } of forms) {
    const taxId = sealed_tax_id && (await openTaxId(home, services.secrets, sealed_tax_id));
    if (taxId) tax_ids[payee.id] = taxId;
    else
      warnings.add(
        sealed_tax_id
          ? `The tax ID of ${payee.name} cannot be unsealed here, so only its last four digits are given. Save the list in the app where it was typed, or type it again.`
          : `${payee.name} has no tax ID.`,
      );
  }
  const { csv } = await read('gl_1099_filing', { from, to, tax_ids });
  const name = `${space} - Forms 1099 for filing ${year}.csv`.replace(/[\\/:*?"<>|]+/g, '-');
  return { name, text: csv, warnings: [...warnings] };
}
