import type { OpInput } from '../../contract/ops.ts';
import type { Trade } from '../../contract/practice.ts';
import { ask } from '../bridge/ask.ts';
import { refreshStatus } from '../models/status.ts';
import { go } from '../shell/navigation.ts';
import { Field } from '../ui/field.tsx';
import { type Filled, FormDialog } from '../ui/form-dialog.tsx';
import { ClientFields, detailsIn } from './client-fields.tsx';
import { useClients } from './clients.ts';

const TRADES: Record<Trade, string> = {
  services: 'Professional services',
  construction: 'Construction and trades',
  restaurant: 'Restaurant, café or bakery',
  retail: 'Shop or online store',
  rentals: 'Rental property',
  care: 'Salon, clinic or studio',
  trucking: 'Trucking and delivery',
  charity: 'Charity or club',
};

type Start = Pick<OpInput<'add-client'>, 'chart' | 'trade' | 'chartOf'>;

const option = (start: Start, label: string) => (
  <option key={label} value={JSON.stringify(start)}>
    {label}
  </option>
);

async function add(filled: Filled) {
  const start = JSON.parse(filled.chart!) as Start;
  const space = await ask('add-client', { space: filled.name!, details: detailsIn(filled), ...start });
  await refreshStatus();
  go({ kind: 'books', space, view: 'import' });
}

export function AddClient({ onClose }: { onClose: () => void }) {
  const clients = useClients(({ value }) => value) ?? [];
  return (
    <FormDialog title="Add a client" verb="Add" onSubmit={add} onClose={onClose}>
      <ClientFields country={new Intl.Locale(navigator.language).region} />
      <Field label="Chart of accounts" hint="The categories to start with.">
        {(control) => (
          <select {...control} name="chart">
            {option({ chart: 'business' }, 'Any business')}
            {option({ chart: 'household' }, 'Household')}
            <optgroup label="By trade">
              {Object.entries(TRADES).map(([trade, label]) => option({ trade: trade as Trade }, label))}
            </optgroup>
            {clients.length > 0 && (
              <optgroup label="Copied from a client">
                {clients.map(({ space }) => option({ chartOf: space }, `As ${space}`))}
              </optgroup>
            )}
          </select>
        )}
      </Field>
    </FormDialog>
  );
}
