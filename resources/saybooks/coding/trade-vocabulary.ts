// The words of the trades, as a list.
import { ALL_TRADES, type Trade, TRADES } from './trades.ts';

export interface TradeWord {
  trade: Trade;
  /** One word or several, in full. */
  words: string;
  /** Any word that starts so counts. */
  stem: string | undefined;
  isVague: boolean;
}

export const TRADE_WORDS = ALL_TRADES.flatMap((trade) =>
  TRADES[trade].words.split(/,\s+/).map((entry): TradeWord => ({
    trade,
    words: entry.replace(/[-?]/g, ''),
    stem: /^(.+)-/.exec(entry)?.[1],
    isVague: entry.endsWith('?'),
  })),
);
