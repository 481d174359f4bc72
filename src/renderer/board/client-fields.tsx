import type { ClientDetails } from '../../contract/practice.ts';
import { dayFormat } from '../format/time.ts';
import { type Filled, InputField, MenuField } from '../ui/form-dialog.tsx';

const UNKNOWN = 'unknown';

const ENTITIES: Record<NonNullable<ClientDetails['entity']>, string> = {
  sole_proprietor: 'Sole proprietor',
  single_member_llc: 'Single-member LLC',
  partnership: 'Partnership',
  s_corporation: 'S corporation',
  corporation: 'Corporation',
  nonprofit: 'Nonprofit',
  household: 'Household',
};

const monthName = dayFormat({ month: 'long' });
const MONTHS = Array.from({ length: 12 }, (_, at): [string, string] => [
  String(at + 1),
  monthName(`2000-${String(at + 1).padStart(2, '0')}`),
]);

// In English, as the books read a country's name.
const countryName = (code: string) => new Intl.DisplayNames('en', { type: 'region' }).of(code);

/** `was` is the country before. The chart is spelled anew only when that changes. */
export const detailsIn = ({ country, entity, basis, year }: Filled, was?: string | null) =>
  ({
    country,
    respell: Boolean(country) && country !== (was && countryName(was)),
    entity: entity === UNKNOWN ? undefined : entity,
    basis,
    fiscal_year_start_month: Number(year),
  }) as ClientDetails;

type Props = { name?: string } & { [Key in keyof ClientDetails]?: ClientDetails[Key] | null };

export function ClientFields({ name, country, entity, basis, fiscal_year_start_month: month }: Props) {
  return (
    <>
      <InputField label="Name" name="name" required pattern=".*\S.*" maxLength={80} defaultValue={name} />
      <InputField
        label="Country"
        hint="It decides their spelling and tax papers."
        name="country"
        defaultValue={country ? countryName(country) : ''}
      />
      <MenuField
        label="Kind of entity"
        name="entity"
        defaultValue={entity ?? UNKNOWN}
        options={[
          ...(entity ? [] : [[UNKNOWN, 'Not known yet'] as [string, string]]),
          ...Object.entries(ENTITIES),
        ]}
      />
      <MenuField
        label="Basis of reports"
        name="basis"
        defaultValue={basis ?? 'accrual'}
        options={[
          ['accrual', 'Accrual'],
          ['cash', 'Cash'],
        ]}
      />
      <MenuField
        label="The fiscal year starts in"
        name="year"
        defaultValue={String(month ?? 1)}
        options={MONTHS}
      />
    </>
  );
}
