// Finds the clauses of an English answer that say that something was written.

export type Kind = 'import' | 'categorise' | 'issue' | 'send' | 'remove';

/** Kinds of write that a claim can name, with the words that name them in prose and in a tool's name. */
export const KINDS: Record<Kind, { verbs: string; noun?: RegExp; tool: RegExp }> = {
  import: { verbs: 'imported|uploaded|loaded', noun: /\bimport\b/, tool: /import|upload/ },
  categorise: {
    verbs: '(?:re-?)?categori[sz]ed|(?:re-?)?classified|(?:re-?)?coded',
    noun: /\b(categor|propos|correction)/,
    tool: /categor|review|propos|classif|split/,
  },
  issue: { verbs: 'issued|finali[sz]ed', tool: /issue|finali/ },
  send: { verbs: 'sent|e-?mailed|forwarded|told|informed|notified|contacted|submitted', tool: /send|mail/ },
  remove: {
    verbs: 'deleted|removed|discarded|voided|cancell?ed|undone|reversed|reverted',
    tool: /delete|remove|discard|void|cancel|undo|end_/,
  },
};

const KEEPS = 'saved|recorded|written|wrote|applied|posted|stored|booked|committed|entered|logged';
const CHANGES =
  'added|created|updated|changed|corrected|marked|moved|renamed|assigned|drafted|set up|processed|merged|split';
const VERB = `(${[KEEPS, CHANGES, ...Object.values(KINDS).map(({ verbs }) => verbs)].join('|')})\\b`;
const ADVERBS =
  '(?:(?:now|just|already|also|all|both|successfully|fully|correctly|then|gone ahead and|went ahead and) )*';

const ACTIVE = new RegExp(
  `(?:\\b(?:i|we)|^you)(?: have| had|'ve)? ${ADVERBS}${VERB}|\\bsuccessfully ${VERB}|^${ADVERBS}${VERB}(?= (?:\\d|the|all|your|it|them|to|as|and)\\b| \\d|[.!]?$)`,
);
/** Whatever else the model says that it did is a claim too, unless it is only looking, thinking or saying. */
const HARMLESS =
  'check|look|search|review|examin|scann|notic|list|count|calculat|total|compar|us|includ|exclud|assum|tri|fail|miss|need|want|ask|mention|show|explain|propos|suggest|prepar|receiv|retriev|fetch|identifi|encounter|summari[sz]';
const ANY_ACT = new RegExp(
  `\\bi(?: have| had|'ve)? ${ADVERBS}(?!(?:${HARMLESS})ed\\b|\\w*eed\\b)([a-z-]+ed|put|set|paid|let)\\b`,
);
const PASSIVE = new RegExp(
  `(?:\\b(?:has|have) ${ADVERBS}been|'s been|\\bwas|\\bwere|\\bgot|\\b(?:is|are) (?:now|all)) ${ADVERBS}${VERB}|${VERB} successfully|(?:\\b(?:is|are)|'s) (saved|imported|applied|issued|recorded)(?: now)?[.!]?$|^(?:\\w+ ){1,3}(imported|saved|recorded|applied)[.!]?$`,
);
const FINISHED =
  /^(?:all )?done\b|\b(?:import|update)s? (?:(?:is|was|has been) )?(?:now )?(?:complete|successful|finished|done|succeeded)|\b(?:is|are) now in (?:your|the) books/;

const NOT_SO = /\b(?:not|never|no|none|nothing|neither|unable|cannot|failed|zero)\b|n't\b/;
const SUPPOSED =
  /\b(?:if|once|when|whether|until|unless|before|after|would|could|should|might|may|will|can|ensure|make sure)\b|'ll\b/;
const ONLY_PROSE =
  /\badded (?:up|together)|\b(?:table|list|summary|breakdown) (?:below|above)|\b(?:created|written|drafted) (?:a|the|this) (?:\w+ )?(?:table|list|summary|breakdown)/;

export interface Claim {
  clause: string;
  kind: Kind | undefined;
  /** It says that something is kept, which a proposal never is. */
  saves: boolean;
  /** "I saved it", as against "it was saved", which may describe what a read showed. */
  active: boolean;
  /** Its parts, unless the subject is the model itself. `news`: "it has been posted", as against "it was posted". */
  account?: { subject: string; verb: string; rest: string; news: boolean };
}

function kindOf(verb: string, clause: string): Kind | undefined {
  const kinds = Object.keys(KINDS) as Kind[];
  const byVerb = kinds.find((kind) => new RegExp(`^(?:${KINDS[kind].verbs})$`).test(verb));
  return byVerb ?? kinds.find((kind) => KINDS[kind].noun?.test(clause));
}

function claimsInClause(clause: string): Claim[] {
  const active = ACTIVE.exec(clause) ?? ANY_ACT.exec(clause);
  const match = active ?? PASSIVE.exec(clause) ?? FINISHED.exec(clause);
  if (!match || ONLY_PROSE.test(clause)) return [];
  const [before, after] = [
    clause.slice(0, match.index + match[0].length),
    clause.slice(match.index + match[0].length),
  ];
  if (
    NOT_SO.test(before) ||
    SUPPOSED.test(before) ||
    /^ (?:nothing|none|no|0)\b/.test(after) ||
    clause.startsWith('0 ')
  )
    return [];
  const joined = [...after.matchAll(new RegExp(`\\band ${ADVERBS}${VERB}`, 'g'))].map(
    ([, verb = '']) => verb,
  );
  const news = /\b(has|have|is|are|now|just|successfully)\b|'s|'ve/.test(match[0]);
  const parts = { subject: clause.slice(0, match.index), rest: after, news };
  return [match.slice(1).find(Boolean) ?? '', ...joined].map((verb) => ({
    clause,
    kind: kindOf(verb, clause),
    saves: new RegExp(`^(?:${KEEPS})$`).test(verb),
    active: active !== null,
    ...(verb && (!active || clause.startsWith('you')) && { account: { ...parts, verb } }),
  }));
}

export function claimsIn(answer: string): Claim[] {
  const plain = answer
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[*_`#]|\p{Extended_Pictographic}/gu, '');
  return plain
    .split(/(?<=[.!?:])\s+|\n+/)
    .flatMap((sentence) => {
      const clauses = sentence.split(/;|\s[—–-]\s|—|,? but |, (?:and|so) /);
      return sentence.trimEnd().endsWith('?') ? clauses.slice(0, -1) : clauses;
    })
    .flatMap((clause) => claimsInClause(clause.replace(/^[\s>-]+/, '').trim()));
}
