import { fold } from './fold.ts';

// Full names, of which any start of three letters or more counts, and short forms that are no such start.
const NAMES = [
  'january januar janvier januari enero gennaio janeiro janner styczen stycznia leden ledna ocak ianuarie января январь',
  'february februar fevrier februari febrero febbraio fevereiro luty lutego unor unora subat februarie февраля февраль',
  'march marz maerz mrz mars maart mrt marzo marco marts maret mac marzec marca brezen brezna mart martie марта',
  'april avril abril aprile aprilie kwiecien kwietnia duben dubna nisan апреля апрель',
  'may mai mei mayo maggio maio maj maja kveten kvetna mayis мая маи',
  'june juni juin junio giugno junho czerwiec czerwca cervna haziran iunie июня июнь',
  'july juli juillet julio luglio julho lipiec lipca cervence temmuz iulie июля июль',
  'august aout augustus agosto augusti agustus agt ogos sierpien sierpnia srpen srpna agustos августа',
  'september septembre septiembre setiembre settembre setembro wrzesien wrzesnia zari eylul septembrie сентября сентябрь',
  'october oktober octobre octubre ottobre outubro pazdziernika rijen rijna ekim octombrie октября октябрь',
  'november novembre noviembre novembro listopada listopadu kasim noiembrie ноября ноябрь',
  'december dezember decembre diciembre dicembre dezembro desember disember grudzien grudnia prosince aralik decembrie декабря декабрь',
];

/** A start that two months share maps to 0. */
const MONTHS = new Map<string, number>();
for (const [index, names] of NAMES.entries()) {
  for (const name of names.split(' ')) {
    for (let length = 3; length <= name.length; length++) {
      const start = name.slice(0, length);
      MONTHS.set(start, (MONTHS.get(start) ?? index + 1) === index + 1 ? index + 1 : 0);
    }
  }
}

/** The month, from 1, that a word names or abbreviates. */
export function monthNamed(word: string): number | undefined {
  return MONTHS.get(fold(word)) || undefined;
}
