const CARD_NUMBER =
  /(?<![\w-])(?:[2-6]\d{3}([ -]?)\d{4}\1\d{4}\1\d{4}|3[47]\d{2}([ -]?)\d{6}\2\d{5})(?![\w-])/g;

function passesLuhn(digits: string): boolean {
  let total = 0;
  for (let index = 0; index < digits.length; index++) {
    const digit = Number(digits.at(-1 - index)) * (index % 2 === 1 ? 2 : 1);
    total += digit > 9 ? digit - 9 : digit;
  }
  return total % 10 === 0;
}

/** Cuts whole card numbers to their last four digits. */
export const withoutCardNumbers = (text: string) =>
  text.replace(CARD_NUMBER, (found) =>
    passesLuhn(found.replace(/\D/g, '')) ? `****${found.slice(-4)}` : found,
  );
