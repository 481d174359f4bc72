import { expect, test } from 'vitest';
import { takeApart } from './descriptor.ts';
import { payeeNamer } from './payee-names.ts';

const entry = (company: string, purpose: string, individual: string) =>
  `ORIG CO NAME:${company} ORIG ID:9004 CO ENTRY DESCR:${purpose} SEC:CCD IND ID: IND NAME:${individual} TRN: 1394900TC`;

test.each([
  ['SQ *FERN CAFE PORTLAND OR', null, 'Fern Cafe'],
  ['FERN CAFE/880041275', null, 'Fern Cafe'],
  ['OAK PAPER/INV 77120934/PO 12', null, 'Oak Paper'],
  ['OAK BARK & SOIL/REF7712093', null, 'Oak Bark & Soil'],
  ['IRS USATAXPYMT 7712093 LARK STUDIO', null, 'IRS'],
  ['fern cafe 0412', null, 'Fern Cafe'],
  ['PURCHASE AUTHORIZED ON 03/04 FERN CAFE OAK BROOK IL S386063 CARD 1234', 'card', 'Fern Cafe'],
  ['Card Purchase With Pin 01/05 Shell Beach Dental Pismo Beach CA Card 1234', 'card', 'Shell Beach Dental'],
  ['CHECKCARD 0412 OAK PAPER INC.', 'card', 'Oak Paper'],
  ['Online Payment 19283746550 To Harbor Lofts 01/05', 'bill-pay', 'Harbor Lofts'],
  ['BILL PAY 123456 NORTH WATER', 'bill-pay', 'North Water'],
  ['Zelle Transfer Conf# a1b2c3d4e; Mara Quill', 'person', 'Mara Quill'],
  ['Zelle payment to Mara Quill for "rent" Conf# x9y8z7', 'person', 'Mara Quill'],
  ['INTERAC E-TRANSFER TO MARA QUILL', 'person', 'Mara Quill'],
  ['PAYPAL DES:INST XFER ID:CLOUDLOFT INDN:LARK STUDIO CO ID:PAYPAL77 WEB', 'wallet', 'Cloudloft'],
  ['PAYPAL INST XFER CLOUDLOFT WEB ID: PAYPAL77', 'wallet', 'Cloudloft'],
  ['PAYPAL *CLOUDLOFT 402-555-0100 CA', 'wallet', 'Cloudloft'],
  ['ORIG CO NAME:NORTH WATER ORIG ID:91 DESC DATE:260105 CO ENTRY DESCR:BILL SEC:CCD', 'ach', 'North Water'],
  ['ELM MUTUAL 27 PREM 10 S 1234567 PPD ID: 9000', 'ach', 'Elm Mutual'],
  ['STATE FARM RO 27 SFPP 10', null, 'State Farm'],
  ['WIRE TYPE:WIRE OUT DATE:260105 TRN:2026 BNF:OAK PAPER LTD ID:123 BNF BK:MEADOW', 'wire', 'Oak Paper'],
  ['FEDWIRE CREDIT VIA: MEADOW/1210 B/O: LARK STUDIO LLC REF: NYC/BNF=BIRCH WORKS', 'wire', 'Lark Studio'],
  ['WT FED#01234 MEADOW BANK /FTR/BNF=Oak Paper SRF# 0001', 'wire', 'Oak Paper'],
  ['WIRE OUT 99182 OAK PAPER', 'wire', 'Oak Paper'],
  ['Online Transfer to SAV ...1234 transaction#: 9182', 'transfer', 'Savings 1234'],
  ['GOOGLE *ADS1234567890', null, 'Google Ads'],
  ['WIRE TRANSFER FEE', null, 'Wire Transfer Fee'],
  ['ONLINE LABELS INC', null, 'Online Labels'],
  ['CHECK POINT SOFTWARE', null, 'Check Point Software'],
  ['FIVE GUYS OR 0412', null, 'Five Guys'],
  ['STUDIO 54', null, 'Studio 54'],
  ['東京カフェ 0012', null, '東京カフェ'],
  ['CHECK # 1042 01/05', 'check', null],
  ['REMOTE ONLINE DEPOSIT # 1', 'deposit', null],
  ['ATM WITHDRAWAL 001 01/05 12 MAIN ST', 'cash', null],
  ['VENMO PAYMENT 1029384756 WEB ID: 3264', 'wallet', null],
  ['Payment Thank You-Mobile', null, null],
  ['E-TRANSFER', 'person', null],
  ['', null, null],
  ['Business to Business ACH Debit - Oak Paper Payment 260304', 'ach', 'Oak Paper'],
  ['CCD DEBIT, OAK PAPER PAYMENT 88123', null, 'Oak Paper'],
  ['ACH Withdrawal OAK PAPER TYPE: PAYMENT ID: 1311 CO: OAK PAPER', 'ach', 'Oak Paper'],
  ['VISA DDA PUR 469216 FERN CAFE', 'card', 'Fern Cafe'],
  ['1234 04MAR26 C , FERN CAFE , LEEDS GB', 'card', 'Fern Cafe'],
  ['DBT CRD 1423 03/04/26 12345678 FERN CAFE PORTLAND OR C#1234', 'card', 'Fern Cafe'],
  ['STANDING ORDER VIA FASTER PAYMENT TO OAK PAPER REFERENCE RENT', 'person', 'Oak Paper'],
  ['FASTER PAYMENTS RECEIPT REF.INV 1001 FROM OAK PAPER LTD', 'person', 'Oak Paper'],
  ['BANK GIRO CREDIT REF OAK PAPER LTD, 1002', 'ach', 'Oak Paper'],
  ['REAL TIME PAYMENT CREDIT RECD FROM ABA/CONTR BNK-1210 FROM: Oak Paper REF: 1', null, 'Oak Paper'],
  ['ZELLE DEBIT PAY ID:BAC8h2k1 ORG ID:BAC NAME:MARA QUILL', 'person', 'Mara Quill'],
  ['TD ZELLE SENT 506100K0ABCD Zelle MARA QUILL', 'person', 'Mara Quill'],
  ['BILL PAY Harbor Lofts LLC RECURRING xxxxxx4412 ON 03-01', 'bill-pay', 'Harbor Lofts'],
  ['Harbor Lofts Bill Payment', null, 'Harbor Lofts'],
  ['OAK PAPER INV25 BBP', 'bill-pay', 'Oak Paper'],
  ['FERN CAFE ON 04 MAR CLP', 'card', 'Fern Cafe'],
  ['SHARE DRAFT 1043', 'check', null],
  ['Substitute Check 1047', 'check', null],
  ['OVER THE COUNTER CHECK 1048', 'check', null],
  ['CHEQUE PAID OUT 000124', 'check', null],
  ['Withdrawal Made In A Branch/Store', null, null],
  ['MOBILE DEPOSIT : REF NUMBER :412345678901', 'deposit', null],
  ['MEADOWBANK MOBILE 03/04 3712345678 DEPOSIT *MOBILE CA', 'deposit', null],
  ['ZORVEX DEPOSIT 1234', null, 'Zorvex Deposit'],
  ['PURCHASE A PLUS LOCKS', 'card', 'A Plus Locks'],
  ['PURCHASE THE TRANSFER STATION', 'card', 'The Transfer Station'],
  // Words of the bank's that are not known, inside the way.
  [
    'PURCHASE WITH CASH BACK $ 20.00 AUTHORIZED ON 01/08 FERN CAFE TEMPE AZ P585008 CARD 9921',
    'card',
    'Fern Cafe',
  ],
  ['PURCHASE ABROAD AUTHORIZED ON 01/09 FERN CAFE S465009 CARD 9921', 'card', 'Fern Cafe'],
  [
    'Online Realtime Vendor Payment 11160012345 Payment Id Reference#:116001Rx To Oak Paper 7731',
    null,
    'Oak Paper',
  ],
  ['Withdrawal Home Banking Transfer To Loan 0002', 'transfer', 'Loan 0002'],
  ['DDA PURCHASE AP 412345 FERN CAFE CONCORD * NH', 'card', 'Fern Cafe'],
  ['POS PURCHASE BP 412345 OAK BROOK IL', 'card', 'BP'],
  ['POS Debit - Debit Card 4412 Transaction 01-25-25 Fern Cafe Norfolk VA', 'card', 'Fern Cafe'],
  ['Withdrawal Debit Card MASTERMONEY CARD FERN CAFE 57444', 'card', 'Fern Cafe'],
  ['Draft 001043 Tracer 0012345678', 'check', null],
  ['DEPOSITED OR CASHED CHECK # 2041', 'check', null],
  ['MEADOWBANK ATM 01/18 #000004412 WITHDRWL HAWTHORNE PORTLAND OR', 'cash', null],
  ['TRANSFER LARK STUDIO:Oak Paper Confirmation# 0412345678', 'transfer', 'Oak Paper'],
  ['Online Banking payment to CRD 5521 Confirmation# 1234567890', 'bill-pay', 'Card 5521'],
  ['Online Payment 1928374 To Savings Bank Of Elm 01/05', 'bill-pay', 'Savings Bank Of Elm'],
  [
    'Bill.com DES:Payables ID:016AB INDN:Lark CO ID:1204 CCD PMT INFO:Oak Paper Bill.com 016AB',
    'bill-pay',
    'Oak Paper',
  ],
  ['Bill.com DES:Payables ID:016AB INDN:Lark CO ID:1204 CCD', 'bill-pay', null],
  // What follows the name.
  ['BILL PAY Harbor Lofts RECURRING xxxxxx4410 ON 01-13', 'bill-pay', 'Harbor Lofts'],
  ['BILL PAY North Water ON-LINE No Account Number ON 01-14', 'bill-pay', 'North Water'],
  ['Paid To - North Water Billpay Chk 5100001', null, 'North Water'],
  ['ELECTRONIC PMT-WEB, NORTH WATER WEB_PAY 12345678', null, 'North Water'],
  ['DEPT OF REVENUE CCDDIR.DBT 250118', null, 'Dept of Revenue'],
  ['VENMO *Mara Quill Visa Direct NY', 'wallet', 'Mara Quill'],
  ['ELM MUTUAL FEB GP INS PPD ID: 9555', 'ach', 'Elm Mutual GP Ins'],
  ['DEL MAR SUPPLY PPD ID: 9555', 'ach', 'Del Mar Supply'],
  ['STRIPE TRANSFER ST-X8K2', null, 'Stripe'],
  ['DEBIT PURCHASE -VISA QUILLBY PRINT612-555-0100MN', 'card', 'Quillby Print'],
  ['AplPay QUILLBY BAKERYBROOKLYN NY', 'card', 'Quillby Bakery'],
  // A known merchant and its product.
  ['Adobe *Creative Cld 408-536-6000 CA', null, 'Adobe'],
  ['UBER *EATS', null, 'Uber Eats'],
  ['INTUIT *QUILLBY PLUMBING', null, 'Intuit Quillby Plumbing'],
  ['CLOVER*FERN CAFE', null, 'Fern Cafe'],
  ['COMCAST CABLE COMM 800-555-0100 OR', null, 'Comcast'],
  ['PAYPAL DES:INST XFER ID:CANVAPTYLIM INDN:LARK CO ID:PAYPAL77 WEB', 'wallet', 'Canva'],
  ['Bill.com LLC DES:BILLING ID:01B4 CO ID:1082 CCD', 'ach', 'Bill'],
  ['ATT*BILL PAYMENT', null, 'AT&T'],
  ['UPS*BILLING CENTER', null, 'UPS'],
  ['DD *DOORDASH FERNCAFE', null, 'DoorDash'],
  // Figures that are part of a name.
  ['POS PURCHASE 24/7 TOWING', 'card', '24/7 Towing'],
  ['QUICK PRINT 24/7 LTD', null, 'Quick Print 24/7'],
  ['20/20 VISION CENTER 03/04', null, '20/20 Vision Center'],
  ['FERN CAFE 25/3', null, 'Fern Cafe'],
  ['407 ETR WOODBRIDGE ON', null, '407 ETR'],
  // Shorthand.
  ['ACE HDWE #1123 SPRINGFIELD IL', null, 'Ace Hardware'],
  ['CDN TIRE STORE #00150 TORONTO ON', null, 'Canadian Tire'],
  ['QUILLBY PLMBG & HTG', null, 'Quillby Plmbg & Htg'],
  ['SHELL PLMBG', null, 'Shell Plmbg'],
  // Chains that print more or less than their names.
  ['TRACTOR SUPPLY #1234', null, 'Tractor Supply Company'],
  ['JEWSON GROUP PLC', null, 'Jewson'],
  ['WILSON GROUP', null, 'Wilson Group'],
  ['PREMIER INN44012345 DUNSTABLE', null, 'Premier Inn'],
  ['ASIC SYDNEY NSW', null, 'ASIC'],
  ['ASICS 0412', null, 'ASICS'],
  // Britain, Canada and Australia.
  ['OAK PAPER DDR', 'ach', 'Oak Paper'],
  ['FERN CAFE CD 1234 04MAR26', 'card', 'Fern Cafe'],
  ['LNK TESCO LEEDS CD 1234 04MAR26', 'cash', null],
  ['LNK ENGINEERING LTD', null, 'LNK Engineering'],
  ['OPOS Fern Cafe Mississauga ON', 'card', 'Fern Cafe'],
  ['[PR]FERN CAFE RICHMOND HILL ON', null, 'Fern Cafe'],
  ['ABM WITHDRAWAL', 'cash', null],
  ['ABM PARKING 4412', null, 'ABM Parking'],
  ['FERN CAFE GEELONG VI AUS Card xx1234 Value Date: 04/03/2026', 'card', 'Fern Cafe'],
  ['ANZ INTERNET BANKING BPAY NORTH WATER {412345}', 'bill-pay', 'North Water'],
  ['PAYMENT BY AUTHORITY TO NORTH WATER 123456', 'ach', 'North Water'],
  ['Transfer To Mara Quill CommBank App rent', 'transfer', 'Mara Quill'],
  ['SEND E-TFR ***aBc', 'person', null],
  ['FERN CAFE MILTON KEYNES GB', null, 'Fern Cafe'],
  ['FERN CAFE NORTH SYDNEY NSW AUS', null, 'Fern Cafe'],
  ['Fern Cafe Portland Or', null, 'Fern Cafe'],
  ['SumUp *Oak Lark Leeds', null, 'Oak Lark'],
  ['UNIVERSITY OF LEEDS', null, 'University of Leeds'],
  ['VISIT GREATER MANCHESTER', null, 'Visit Greater Manchester'],
  // A comma may come before a given name, a memo or a trade, so the words keep their order.
  ['ZELLE TO QUILL, MARA J 2231231', 'person', 'Quill, Mara J'],
  ['Zelle payment to Mara, tutoring', 'person', 'Mara, tutoring'],
  ['Zelle payment to Smith, Plumbing', 'person', 'Smith, Plumbing'],
  // The last word of a name.
  ['CARD PAYMENT TO ZETTLE_*OTLEY BUTCH,105.06 GBP, RATE 1.00/GBP ON 02-07-2026', 'card', 'Otley Butch'],
  ['CARD PAYMENT TO SUMUP *WHARFE VEG,9.37 GBP, RATE 1.00/GBP ON 02-07-2026', 'card', 'Wharfe Veg'],
  ['CARD PAYMENT TO TESCO MOBILE,22.28 GBP, RATE 1.00/GBP ON 02-09-2026', 'card', 'Tesco Mobile'],
  ['CARD PAYMENT TO STUDIO 54,22.28 GBP, RATE 1.00/GBP ON 02-09-2026', 'card', 'Studio 54'],
  ['OTLEY TAXIS GB', null, 'Otley Taxis'],
  ['DARK WOODS COFFEE CO', null, 'Dark Woods Coffee'],
  ['KING SOOPERS #0733 FUEL', null, 'King Soopers Fuel'],
  ['E 470 EXPRESS TOLLS', null, 'E 470 Express Tolls'],
  ['Zelle payment to Maria Lopez JPM999467234', 'person', 'Maria Lopez'],
  // Go-betweens.
  ['WIX*MARAS STUDIO', null, 'Maras Studio'],
  ['WIX*1029384', null, 'Wix'],
  ['ADP*JANE DOE', null, 'Jane Doe'],
  ['ADP*PAYROLL FEES', null, 'ADP'],
  ['DIRECT DEBIT PAYMENT TO GOCARDLESS REF XEROUKLTD-6815539, MANDATE NO 0010', 'ach', 'Xero'],
  ['DIRECT DEBIT PAYMENT TO GOCARDLESS REF DARKWOODSCOF-6815539', 'ach', 'Darkwoodscof'],
  ['DIRECT DEBIT PAYMENT TO GOCARDLESS REF AB7K2M9, MANDATE NO 0010', 'ach', null],
  ['BANK GIRO CREDIT REF GOCARDLESS LTD, 1002', 'ach', 'GoCardless'],
  ['DIRECT DEBIT PAYMENT TO PAYPAL PAYMENT REF 9439017, MANDATE NO 0014', 'wallet', null],
  [entry('BILL.COM', 'PAYABLES', 'Ames Irrigation'), 'bill-pay', 'Ames Irrigation'],
  [entry('MELIO', 'PAYMENT', 'Ames Irrigation'), 'bill-pay', 'Ames Irrigation'],
  [entry('BILL.COM', 'RECEIVABLE', 'LARK STUDIO'), 'bill-pay', null],
  [entry('VENMO', 'PAYMENT', 'LARK STUDIO'), 'wallet', null],
  [entry('PAYPAL', 'TRANSFER', 'LARK STUDIO'), 'ach', 'Paypal'],
  ['BANK GIRO CREDIT REF SUMUP PAYMENTS ACC, MC341517 PID288215', 'ach', 'SumUp'],
  ['CASH PAID IN AT POST OFFICE', 'deposit', null],
  ['DEPOSITED ITEM RETURNED NSF 1ST 099458194 # OF ITEMS00001 CK#:0000002231', 'returned', null],
  ['RETURNED CHECK FEE', null, 'Returned Check Fee'],
])('%s is paid by %s, to %s', (description, way, payee) => {
  expect(takeApart(description)).toMatchObject({ way, payee });
});

test('the place, the references and what an entry is for are kept apart', () => {
  expect(takeApart('FERN CAFE #0412 SAN JOSE CA 03/04')).toMatchObject({
    place: 'SAN JOSE CA',
    references: ['#0412', '03/04'],
  });
  expect(takeApart('GUSTO DES:TAX ID:6semjq INDN:Lark')).toMatchObject({ payee: 'Gusto', purpose: 'TAX' });
});

test('variants of a payee take one name, but two people do not', () => {
  const names = (...descriptions) => [...new Set(descriptions.map(payeeNamer([])))];
  expect(names('AMZN Mktp US*2K4LM91', 'Amazon.com*1B2C3D4 WA', 'AMAZON MKTPL*9Z8Y7X')).toEqual(['Amazon']);
  expect(names("THE LARK & FERN'S", 'LARK AND FERNS LLC')).toHaveLength(1);
  expect(names('QUAYSIDE WOODWORKING', 'QUAYSIDE WOODWORKI')).toEqual(['Quayside Woodworking']);
  expect(names('ZELLE TO CHRISTOPHER MARSH', 'ZELLE TO CHRISTOPHER MARSHALL')).toHaveLength(2);
});

const namesOf = (...coming: string[]) => coming.map(payeeNamer([], { coming }));
const offeredFor = (...coming: string[]) => coming.map(payeeNamer([], { coming, tidy: true }));
const ach = (name: string) => `${name} DES:PAYMENT ID:12 CO ID:9138 CCD`;

test.each(
  [
    [ach('QUAYSIDE HARBOUR'), 'QUAYSIDE HARBOUR PLUMBING', 'Quayside Harbour Plumbing'],
    [ach('ROBERT MARTINEZ'), 'ZELLE TO Robert Martinez Jr', 'Robert Martinez Jr'],
    [ach('ROCKY MOUNTAIN S'), 'Online Payment 123 To Rocky Mountain Storage 08/12', 'Rocky Mountain Storage'],
    [ach('FIRST AMERICAN'), ach('AMERICAN FIRST')],
    ['ZELLE TO MASON BROOKS', 'ZELLE TO BROOKS MASON'],
    ['ZELLE TO NGUYEN, TOM', 'ZELLE TO TOM NGUYEN', 'Tom Nguyen'],
  ].map(([one, other, name]) => ({ one: one!, other: other!, name })),
)('$one and $other stay apart at import, and are offered as one', ({ one, other, name }) => {
  for (const both of [
    [one, other],
    [other, one],
  ]) {
    const [first, second] = namesOf(...both);
    expect(second).not.toBe(first);
    expect(payeeNamer([first!])(both[1]!)).toBe(second);
    expect(offeredFor(...both)).toEqual([name ?? first, name ?? first]);
  }
});

test('a name that was cut well inside a word joins its whole one at import, as Co does Company', () => {
  const whole = 'Quillby Assurance';
  expect(namesOf(ach('QUILLBY ASSURANC'), whole)).toEqual([whole, whole]);
  expect(new Set(namesOf('OZO COFFEE COMPANY', 'OZO COFFEE CO')).size).toBe(1);
  expect(new Set(namesOf('OZO COFFEE CO', 'OZO COFFEE COMPANY')).size).toBe(1);
});

test.each([
  ['two names go on from it', ach('QUAYSIDE HARBOUR'), 'QUAYSIDE HARBOUR PLUMBING', 'QUAYSIDE HARBOUR CAFE'],
  ['a cut fits two', 'ROCKY MOUNTAIN STO', 'ROCKY MOUNTAIN STORAGE', 'ROCKY MOUNTAIN STONE'],
  ['it had room for more', ach('QUAYSIDE OAK'), 'QUAYSIDE OAK PLUMBING'],
  ['it is in no such field', 'QUAYSIDE HARBOUR', 'QUAYSIDE HARBOUR PLUMBING'],
  ['the rest makes another trade', ach('RIVERSIDE DENTAL'), 'RIVERSIDE DENTAL INSURANCE'],
  ['it is a public body', ach('CITY OF PORTLAND'), 'CITY OF PORTLAND PARKING'],
  ['each word may be the surname', 'ZELLE TO JAMES THOMAS', 'ZELLE TO THOMAS JAMES'],
  ['they are firms', 'ZELLE TO CAFE ARDO', 'ZELLE TO ARDO CAFE'],
  ['they were paid by card', 'POS BLUE HARBOR', 'POS HARBOR BLUE'],
])('names stay apart where %s', (_, ...descriptions) => {
  for (const names of [namesOf, offeredFor])
    expect(new Set(names(...descriptions)).size).toBe(descriptions.length);
});

test('a shorter name of an earlier release is kept only where it has such rows', () => {
  const fuel = 'KING SOOPERS #0733 FUEL';
  const among = (filed: string) => payeeNamer(['King Soopers'], { filedUnder: () => [filed] })(fuel);
  expect([among('KING SOOPERS #0033'), among(fuel)]).toEqual(['King Soopers Fuel', 'King Soopers']);
});

test.each([
  ['Ace Hdwe', 'DBT CRD 1423 03/04/26 12345678 ACE HDWE', 'Ace Hardware'],
  ['Opos Fern Cafe', 'OPOS FERN CAFE 0412', 'Fern Cafe'],
  ['Locksmith', '24/7 LOCKSMITH', '24/7 Locksmith'],
])('books that have %s keep it for %s until a tidy-up', (name, description, tidier) => {
  expect(payeeNamer([name])(description)).toBe(name);
  expect(payeeNamer([name], { tidy: true })(description)).toBe(tidier);
});

test('books keep the names that they have, except a way of paying', () => {
  const known = ['Amzn', 'Online Payment'];
  expect(payeeNamer(known)('AMZN Mktp US*2K4LM91')).toBe('Amzn');
  expect(payeeNamer(known)('Online Payment 1928374 To Harbor Lofts')).toBe('Harbor Lofts');
  expect(payeeNamer(known, { tidy: true })('AMZN Mktp US*2K4LM91')).toBe('Amazon');
});

test('a name that ran on further in an earlier release is kept too, until a tidy-up', () => {
  const [known, description] = [['Harbor Lofts Recurring'], 'BILL PAY Harbor Lofts RECURRING xxxxxx4410'];
  expect(payeeNamer(known)(description)).toBe('Harbor Lofts Recurring');
  expect(payeeNamer(known, { tidy: true })(description)).toBe('Harbor Lofts');
  expect(payeeNamer(['Cash Back'])('PURCHASE WITH CASH BACK $ 20.00 AUTHORIZED ON 01/08 FERN CAFE')).toBe(
    'Fern Cafe',
  );
});
