// A draft's lines as they are typed, with the tax and total that they come to.
import { Plus } from 'lucide-react';
import { type ChangeEvent, useState } from 'react';
import { requireAmount, totalTyped } from '../books/amounts.ts';
import { decimalsOf, formatAmount, formatMoney, parseAmount } from '../format/money.ts';
import type { Company, Draft } from './invoice.ts';
import { percentOf, rateIn, requireRate } from './percent.ts';

const MILLION = 1_000_000;

type Typed = Record<'description' | 'qty' | 'price' | 'tax', string> & { ref?: string | undefined };

const millionths = ({ qty }: Typed) => parseAmount(qty.trim() || '1', 6);

/** Half away from zero on each line, as the books round. */
const rounded = (figure: number) => Math.sign(figure) * Math.round(Math.abs(figure));

function totalsOf(lines: Typed[], currency: string) {
  let [subtotal, tax] = [0, 0];
  for (const line of lines) {
    const amount = rounded((totalTyped([line.price], currency) * (millionths(line) ?? 0)) / MILLION);
    subtotal += amount;
    tax += rounded((amount * Math.round((rateIn(line.tax) ?? 0) * 100)) / MILLION);
  }
  return { subtotal, tax };
}

export function useDraftLines(company: Company, currency: string, draft?: Draft) {
  const usual = company.tax_registered ? (company.tax_rate_bp ?? 0) : 0;
  const isTaxed = usual > 0 || Boolean(draft?.tax_total);
  const blank: Typed = { description: '', qty: '', price: '', tax: percentOf(usual) };
  const [lines, setLines] = useState(
    draft?.lines.map(({ description, qty, rate, tax_rate_bp, ref }): Typed => ({
      description,
      qty: qty.toLocaleString(undefined, { maximumFractionDigits: 6 }),
      price: formatAmount(rate, decimalsOf(currency)),
      tax: percentOf(tax_rate_bp),
      ref,
    })) ?? [blank],
  );

  /** As the books take them. Throws a sentence for a figure that is not clear. */
  const read = () =>
    lines
      .filter(({ description, price }) => description.trim() || price.trim())
      .map((line) => {
        const [qty, rate] = [millionths(line), requireAmount(line.price, currency)];
        if (qty === null) throw new Error(`“${line.qty}” is not a quantity.`);
        const { description, ref } = line;
        const tax_rate_bp = requireRate(line.tax);
        return {
          description,
          ref,
          qty: qty / MILLION,
          rate: Math.abs(rate),
          discount: rate < 0,
          tax_rate_bp,
        };
      });

  const bound = (index: number, field: keyof Typed, label: string) => ({
    'aria-label': `${label} ${index + 1}`,
    value: lines[index]![field],
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      setLines(lines.with(index, { ...lines[index]!, [field]: target.value })),
  });
  const { subtotal, tax } = totalsOf(lines, currency);
  const totals = {
    ...(isTaxed && { Subtotal: subtotal, [company.tax_label ?? 'Tax']: tax }),
    Total: subtotal + tax,
  };
  const required = lines.length === 1;

  const fields = (
    <>
      <div className="form-lines">
        {lines.map((_, index) => (
          <div key={index} className="row">
            <input
              className="grow"
              placeholder="Description"
              required={required}
              {...bound(index, 'description', 'Description')}
            />
            <input
              className="figure"
              placeholder="Quantity: 1"
              inputMode="decimal"
              {...bound(index, 'qty', 'Quantity')}
            />
            <input
              className="figure"
              placeholder={`Price, ${currency}`}
              inputMode="decimal"
              required={required}
              {...bound(index, 'price', 'Price')}
            />
            {isTaxed && (
              <>
                <input className="figure short" inputMode="decimal" {...bound(index, 'tax', 'Tax rate')} />
                <span className="quiet">% tax</span>
              </>
            )}
          </div>
        ))}
        <div className="row">
          <button type="button" className="button small" onClick={() => setLines([...lines, blank])}>
            <Plus /> Add a line
          </button>
          <small>An empty line is left out. A price below zero is a discount.</small>
        </div>
      </div>
      <div className="form-lines draft-totals">
        {Object.entries(totals).map(([label, amount]) => (
          <div key={label} className="row">
            <span className="quiet">{label}</span>
            <output className="figure" aria-label={label}>
              {formatMoney(amount, currency)}
            </output>
          </div>
        ))}
      </div>
    </>
  );
  return { fields, read };
}
