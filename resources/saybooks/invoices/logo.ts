import { z } from 'zod';
import { text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { boolean } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { companyOf, requireCompany } from './company.ts';
import { isPicture } from './pdf.ts';

const LONGEST_LOGO = 400_000;

export const setCompanyLogo = defineTool({
  name: 'core_set_company_logo',
  title: "Set the company's logo",
  module: 'billing',
  kind: 'write',
  description: 'Set or remove the logo on invoices: a PNG or JPEG of up to 300 KB, as a data URL.',
  input: {
    logo_data: z.string().min(1).max(LONGEST_LOGO, 'must be at most 300 KB').optional(),
    remove: z.boolean().optional(),
  },
  unlisted: { logo_url: text.optional() },
  output: { has_logo: boolean },
  run(books, { logo_data, logo_url, remove }) {
    if (logo_url)
      refuse('invalid', 'These books fetch nothing from the network. Pass the picture itself as logo_data.', {
        field: 'logo_url',
      });
    const logo = remove
      ? null
      : (logo_data ??
        refuse('missing', 'core_set_company_logo: logo_data is required.', { field: 'logo_data' }));
    if (logo && !isPicture(logo))
      refuse('invalid', 'logo_data must be a PNG or JPEG picture, as a data URL.', { field: 'logo_data' });
    books.update('company', requireCompany(books).id, { logo });
    return {
      result: { has_logo: companyOf(books)?.logo !== null },
      summary: logo ? 'Set the logo.' : 'Removed the logo.',
    };
  },
});
