/** How a space is spoken of: "Acme’s books". */
export function booksName(space: string) {
  if (/\bbooks$/i.test(space)) return space;
  return /s$/i.test(space) ? `${space}’ books` : `${space}’s books`;
}
