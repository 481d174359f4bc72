const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .trim();

/**
 * The names that hold what was typed: those that start with it, then those with a word that does, then the rest.
 * Before them come those whose number starts with it.
 */
export function matching(typed: string, names: string[], codes: Record<string, string> = {}): string[] {
  const wanted = plain(typed);
  const rank = (name: string, code: string | false) =>
    [
      code === wanted,
      name === wanted,
      wanted !== '' && code && code.startsWith(wanted),
      name.startsWith(wanted),
      name.includes(` ${wanted}`),
      name.includes(wanted),
    ].indexOf(true);
  return names
    .map((name) => ({ name, rank: rank(plain(name), Object.hasOwn(codes, name) && plain(codes[name]!)) }))
    .filter((one) => one.rank >= 0)
    .sort((a, b) => a.rank - b.rank || a.name.localeCompare(b.name))
    .map(({ name }) => name);
}
