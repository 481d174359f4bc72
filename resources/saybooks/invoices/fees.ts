// Whether what a deposit falls short by looks like the fee of whoever passed the money on.
import { sum } from '../registry/wording.ts';

type Tariff = readonly [basisPoints: number, fixed: number];

/** Among all the batches that could be made, a long list of tariffs would fit some by chance. */
const COMMON: Tariff[] = [
  [290, 30],
  [349, 49],
  [299, 0],
  [300, 0],
];
const RARER: Tariff[] = [
  [290, 25],
  [299, 49],
  [260, 10],
  [260, 15],
  [330, 30],
  [350, 15],
  [175, 30],
  [150, 20],
  [140, 20],
  ...[350, 290, 275, 250, 200, 100, 80].map((rate): Tariff => [rate, 0]),
];

const charged = (gross: number, [rate, fixed]: Tariff) => Math.round((gross * rate) / 10_000) + fixed;

/** Whether a usual card tariff gives this fee to the cent, charged on each payment or once on all. */
export function isTariff(fee: number, payments: number[]): boolean {
  const gross = sum(payments, (amount) => amount);
  return (payments.length === 1 ? [...COMMON, ...RARER] : COMMON).some(
    (tariff) => fee === charged(gross, tariff) || fee === sum(payments, (amount) => charged(amount, tariff)),
  );
}

/** The most that can have been taken from a deposit of this size: 5%, and a little for a fixed part. */
export const largestFee = (net: number) => Math.round(net / 19) + 50;

/** The most that a bank adds to a payment which it sends back, in the same row. */
export const LARGEST_RETURN_FEE = 5000;
