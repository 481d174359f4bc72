// Card systems have little room, so they drop a word's vowels or its end: "Hdwe", "Rstrnt", "Equip".
import { folded } from '../registry/names.ts';
import WHOLE_WORDS from './data/whole-words.json' with { type: 'json' };
import { once } from './history.ts';
import { TRADE_WORDS } from './trade-vocabulary.ts';

const pairs = (list: string) => list.split(/\s+/).map((pair) => pair.split('=') as [string, string]);

/** Forms that are too short for a rule, or that fit several words and by custom mean one. These are model-labelled. */
const CUSTOMARY = new Map(
  pairs(`apts=apartments bldg=building caf=cafe cdn=canadian clg=cooling ctr=center dept=department elec=electric
    elect=electric comms=communications engrg=engineering eqp=equipment furn=furniture intl=international mech=mechanical frt=freight hdw=hardware htg=heating htl=hotel lbr=lumber med=medical mkt=market
    mkts=markets mtr=motor mtrs=motors natl=national pkg=parking prop=property rest=restaurant soc=society sup=supply
    svc=service swr=sewer trk=truck wtr=water`),
);
/** Words that any firm may have in its name, so that their short forms are not taken for a trade's. */
const COMMON = `american brothers center central commercial community company contractors corporation
  country county distributors enterprises financial general group holdings international management manufacturing
  materials national partners products professional services solutions station store supplies supply systems wholesale`;

const tradeOf = new Map(TRADE_WORDS.map(({ words, trade }) => [words, trade]));
const BY_INITIAL = Map.groupBy(
  [...new Set([...TRADE_WORDS.flatMap(({ words }) => words.split(' ')), ...COMMON.split(/\s+/)])].sort(
    (a, b) => a.length - b.length,
  ),
  (word) => word[0],
);

const SAYABLE_END = /[aeiouy][lrnw]?(?:ng|ck|t?ch|[stp]h|ght?|s[tkp]|[fpcd]t|m[pb]|tz|([^aeiouy])\1?)?s?$/;
const looksSqueezed = (word: string) => /^.[^aeiou]+e?$/.test(word) || !SAYABLE_END.test(word);
const skeletonOf = (word: string) => word.replace(/(?<!^)[aeiouy]/g, '').replace(/(.)\1/g, '$1');

/** Whether `short` is `word` with letters left out. It keeps the last letter, or else every consonant up to its end. */
function isSqueezedFrom(short: string, word: string): boolean {
  let kept = 0;
  for (const letter of word) if (letter === short[kept]) kept++;
  return (
    kept === short.length &&
    short.length >= word.length * 0.4 &&
    (short.at(-1) === word.at(-1) || skeletonOf(word).startsWith(skeletonOf(short)))
  );
}

/** The word that this one would be short for, if all the words that it fits mean the same. */
export function longFormOf(short: string): string | undefined {
  const words = BY_INITIAL.get(short[0]) ?? [];
  const single = short.replace(/s$/, '');
  if (!/^[a-z]{4,}$/.test(short) || words.includes(short) || words.includes(single)) return undefined;
  const squeezed = looksSqueezed(short)
    ? words.filter(
        (word) => isSqueezedFrom(short, word) || (single.length > 3 && isSqueezedFrom(single, word)),
      )
    : [];
  const fits = [
    words.filter((word) => word.startsWith(short)),
    squeezed.filter((word) => [short, single].map(skeletonOf).includes(skeletonOf(word))),
    squeezed,
  ].find((some) => some.length > 0);
  const meanings = new Set(fits?.map((word) => tradeOf.get(word) ?? word.slice(0, 5)));
  return meanings.size === 1 ? fits![0] : undefined;
}

/** Words and towns that only look like shorthand, as "doll" and "sand" do. */
const WHOLE = new Set(WHOLE_WORDS.split(' '));
const inFull = once(
  (word: string) => CUSTOMARY.get(word) ?? (WHOLE.has(word) ? word : (longFormOf(word) ?? word)),
);

/** A name's words in full. The first is most often somebody's name or initials, so it must plainly be short. */
export const wordsInFull = (words: string[]) =>
  words.map((word, at) =>
    at > 0 || words[1] === 'of' || /^(?:.[^aeiou]{4,}|cdn|natl)$/.test(word) ? inFull(word) : word,
  );

export const spelledOut = (name: string) => wordsInFull(folded(name).split(' ')).join(' ');

/** Whether a word with no vowels is shorthand, and so is not somebody's initials. */
export const isShorthand = (word: string) => inFull(word.toLowerCase()) !== word.toLowerCase();
