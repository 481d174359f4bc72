import type { ToolOutput } from '../../contract/books.ts';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { count } from '../format/words.ts';

type Proof = ToolOutput<'gl_move_in_proof'>['proofs'][number];

/** Our trial balance beside theirs. */
export function ProofTable({ against, day, currency, agrees, lines }: Proof) {
  const theirs = against === 'journal' ? 'the sums of their journal' : 'their trial balance';
  const sided = (amount: number) =>
    amount === 0 ? '' : `${formatMoney(Math.abs(amount), currency)} ${amount > 0 ? 'Dr' : 'Cr'}`;
  const debits = (side: 'theirs' | 'ours') =>
    lines.reduce((total, line) => total + Math.max(line[side], 0), 0);
  const differing = lines.filter(({ difference }) => difference !== 0);
  const isForwarded = lines.some(({ brought_forward }) => brought_forward !== 0);
  return (
    <section aria-label={`Proof on ${formatDate(day)}`}>
      <h2 className={agrees ? 'good' : 'warn'}>
        {agrees
          ? `Agrees with ${theirs} on ${formatDate(day)}, to the cent`
          : `Differs from ${theirs} on ${formatDate(day)}, in ${count(differing.length, 'account')}`}
      </h2>
      {against === 'journal' && (
        <p className="quiet">Add their trial balance to prove that the journal is complete.</p>
      )}
      {isForwarded && (
        <p className="quiet">
          What was brought forward was taken from their figures, so that part agrees by itself.
        </p>
      )}
      <table className="table records-table">
        <thead>
          <tr>
            <th style={{ width: '30%' }}>Account</th>
            {[...(isForwarded ? ['Brought forward'] : []), 'Theirs', 'Ours', 'Difference'].map((title) => (
              <th key={title} className="figure">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...differing, ...lines.filter(({ difference }) => difference === 0)].map((line) => (
            <tr key={line.account}>
              <th scope="row" className="clip" title={line.account}>
                {line.account}
              </th>
              {isForwarded && <td className="figure quiet">{sided(line.brought_forward)}</td>}
              <td className="figure">{sided(line.theirs)}</td>
              <td className="figure">{sided(line.ours)}</td>
              <td className="figure warn">{sided(line.difference)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={isForwarded ? 2 : 1}>
              Total of each side
            </th>
            <td className="figure">{formatMoney(debits('theirs'), currency)}</td>
            <td className="figure">{formatMoney(debits('ours'), currency)}</td>
            <td aria-hidden />
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
