import { type BookType, utils, write } from '@e965/xlsx';
import { describe, expect, test } from 'vitest';
import { readBytes } from './read-bytes.ts';
import { brief, text } from './testing/brief.ts';

const read = (file: string | Uint8Array, options = {}) =>
  readBytes(typeof file === 'string' ? Buffer.from(file) : file, options);

describe('OFX', () => {
  const SGML = text`
    OFXHEADER:100

    <OFX><BANKMSGSRSV1><STMTTRNRS><STMTRS><CURDEF>USD
    <BANKACCTFROM><ACCTID>00124421<ACCTTYPE>CHECKING</BANKACCTFROM>
    <BANKTRANLIST><DTSTART>20240301<DTEND>20240331120000[-5:EST]
    <STMTTRN><TRNTYPE>CHECK<DTPOSTED>20240305<TRNAMT>-40,5<FITID>a2<CHECKNUM>104<NAME><MEMO>Ink & Paper</STMTTRN>
    <STMTTRN><TRNTYPE>CREDIT<DTPOSTED>20240304<TRNAMT>+500<FITID>a1<NAME>Acme &amp; Co<MEMO><![CDATA[March <pay>]]></STMTTRN>
    </BANKTRANLIST><LEDGERBAL><BALAMT>559.50<DTASOF>20240331</LEDGERBAL></STMTRS></STMTTRNRS></BANKMSGSRSV1>
    <CREDITCARDMSGSRSV1><CCSTMTRS><CURDEF>USD</CURDEF><CCACCTFROM><ACCTID>XXXX9001</ACCTID></CCACCTFROM>
    <STMTTRN><TRNTYPE>DEBIT</TRNTYPE><DTPOSTED>20240306</DTPOSTED><TRNAMT>8.00</TRNAMT><NAME>Deli</NAME></STMTTRN>
    </CCSTMTRS></CREDITCARDMSGSRSV1></OFX>`;

  test('gives a statement for each account, from open and closed tags alike', async () => {
    const [bank, card] = (await read(SGML)).statements;
    expect(bank).toEqual({
      account: 'Checking 4421',
      kind: 'bank',
      currency: 'USD',
      periodStart: '2024-03-01',
      periodEnd: '2024-03-31',
      opening: null,
      closing: 55950,
      check: 'unchecked',
      rows: [
        { date: '2024-03-04', amount: 50000, description: 'Acme & Co', bankId: 'a1', memo: 'March <pay>' },
        { date: '2024-03-05', amount: -4050, description: 'Ink & Paper', bankId: 'a2', checkNumber: '104' },
      ],
    });
    expect(card).toMatchObject({ account: 'Card 9001', kind: 'card', rows: [{ amount: -800 }] });
  });

  test('refuses a file that is cut short, or a row without an amount', async () => {
    await expect(read(SGML.slice(0, 400))).rejects.toThrow('The OFX file is damaged: it is cut short.');
    await expect(read(SGML.replace('+500', 'lots'))).rejects.toThrow('transaction 2 has no valid amount');
  });
});

describe('CAMT.053', () => {
  const balance = (code: string, amount: string, side: string) =>
    `<Bal><Tp><CdOrPrtry><Cd>${code}</Cd></CdOrPrtry></Tp><Amt Ccy="EUR">${amount}</Amt><CdtDbtInd>${side}</CdtDbtInd><Dt><Dt>2024-03-04</Dt></Dt></Bal>`;
  const detail = (name: string) =>
    `<TxDtls><Amt Ccy="EUR">15.00</Amt><RltdPties><Cdtr><Nm>${name}</Nm></Cdtr></RltdPties></TxDtls>`;
  const entry = (status: string) =>
    `<Ntry><Amt Ccy="EUR">30.00</Amt><CdtDbtInd>DBIT</CdtDbtInd><Sts><Cd>${status}</Cd></Sts><BookgDt><DtTm>2024-03-04T23:00:00Z</DtTm></BookgDt><AcctSvcrRef>r1</AcctSvcrRef><NtryDtls>${detail('Ada')}${detail('Bo')}</NtryDtls></Ntry>`;
  const file = (closing: string) =>
    `<Document><BkToCstmrStmt><Stmt><Acct><Id><IBAN>NL00BANK00124421</IBAN></Id></Acct>${balance('PRCD', '10.00', 'CRDT')}${balance('CLBD', closing, 'DBIT')}${entry('BOOK')}${entry('PDNG')}</Stmt></BkToCstmrStmt></Document>`;

  test('a batch is one row, and a pending entry none', async () => {
    expect((await read(file('20.00'))).statements).toMatchObject([
      {
        account: 'Account 4421',
        currency: 'EUR',
        closing: -2000,
        check: 'reconciled',
        rows: [{ date: '2024-03-04', amount: -3000, description: 'Ada Bo', bankId: 'r1' }],
      },
    ]);
  });

  test('says by how much it misses', async () => {
    expect((await read(file('21.00').replace(/<(\/?)/g, '<$1ns2:'))).statements[0]!.mismatch).toEqual({
      gap: -100,
      row: null,
    });
  });
});

describe('MT940', () => {
  const message = (opening: string, entry: string, closing: string) =>
    `{1:F01}{4:\r\n:20:1\r\n:25:10020030/00124421\r\n:60F:${opening}\r\n${entry}\r\n:62F:${closing}\r\n-}\r\n`;
  const first = message(
    'C231229EUR100,',
    ':61:2312310102DR30,NMSCNONREF//b1\r\n:86:105?00LASTSCHRIFT?20Absch\r\n?21lag?32Stadtwerke',
    'C240102EUR70,00',
  );
  const second = (opening: string) =>
    message(
      `C240102EUR${opening}`,
      ':61:240103RD5,5NTRFNONREF\r\n:86:/NAME/Ada/REMI/Back',
      'C240103EUR75,50',
    );

  test('joins one account’s messages, with booking days over New Year and reversals', async () => {
    const reading = await read(first + second('70,00'));
    expect(brief(reading)).toBe('reconciled: 2024-01-02 -3000, 2024-01-03 550');
    expect(reading.statements[0]!.rows).toMatchObject([
      { description: 'Stadtwerke Abschlag', bankId: 'b1' },
      { description: 'Ada Back' },
    ]);
  });

  test('a message that is missing is a mismatch', async () => {
    expect((await read(first + second('60,00').replace('75,50', '65,50'))).statements).toMatchObject([
      { mismatch: { gap: -1000 } },
    ]);
  });
});

describe('QIF', () => {
  test('reads each account, and one’s dates settle the other’s', async () => {
    const reading = await read(
      "!Account\nNVisa\n^\n!Type:CCard\nD3/ 4'24\nT8.00\nPRefund\n^\n!Account\nNHome\n^\n!Type:Bank\nD3/14'24\nT-1,040.00\nN104\nPRent\nMMarch\nSPart\n$-40.00\n^",
    );
    expect(brief(reading)).toBe('unchecked: 2024-03-04 800 | unchecked: 2024-03-14 -104000');
    expect(reading.statements).toMatchObject([
      { account: 'Visa', kind: 'card' },
      { account: 'Home', rows: [{ checkNumber: '104', memo: 'March' }] },
    ]);
  });

  test.each(['POpening Balance\nL[Home]', 'PStartguthaben\nL[Home]', 'PBeginning balance'])(
    'the record that opens an account is its balance, not a row: %j',
    async (fields) => {
      const file = `!Account\nNHome\n^\n!Type:Bank\nD3/1'24\nT-250.00\n${fields}\n^\nD3/14'24\nT-8.00\nPDeli\n^`;
      const reading = await read(file);
      expect(brief(reading)).toBe('unchecked: 2024-03-14 -800');
      expect(reading.statements[0]).toMatchObject({ opening: -25_000, closing: null });
    },
  );

  test('asks when day and month stay open', async () => {
    expect(brief(await read('!Type:Bank\nD03/04/2024\nT-8.00\nPDeli\n^'))).toContain('asks date-order');
  });
});

test.each<BookType>(['xlsx', 'biff8', 'xlml', 'ods'])(
  'a spreadsheet saved as %s gives its values, whatever they look like',
  async (bookType) => {
    const day = (serial: number) => ({ t: 'n', v: serial, z: 'm/d/yy' });
    const sheet = utils.aoa_to_sheet([
      ['Riverbend'],
      [],
      ['Date', 'Payee', 'Amount'],
      [day(45355), 'Deli', -(0.1 + 0.2)],
      [day(45356), 'Acme', { t: 'n', v: 1500, z: '#,##0' }],
    ]);
    expect(brief(await read(write(utils.book_new(sheet), { type: 'buffer', bookType }) as Buffer))).toBe(
      'unchecked: 2024-03-04 -30, 2024-03-05 150000',
    );
  },
);

test('a web page saved as a spreadsheet is read as it is printed', async () => {
  const page =
    '<html><table><tr><th>Datum<th>Text<th>Betrag</tr><tr><td>04.03.2024</td><td>Laden</td><td>-1.200,50</td></tr></table></html>';
  expect(brief(await read(page.replace(/<th>(\w+)/g, '<th>$1</th>')))).toBe('unchecked: 2024-03-04 -120050');
});

test.each(['utf8', 'utf16le', 'latin1'] as const)('text in %s', async (encoding) => {
  const file = `${encoding === 'latin1' ? '' : '\uFEFF'}Date,Payee,Amount\r\n2024-03-04,Café Müller,-£8.00\r\n`;
  expect((await read(Buffer.from(file, encoding))).statements).toMatchObject([
    { currency: 'GBP', rows: [{ amount: -800, description: 'Café Müller' }] },
  ]);
});

test.each([
  ['blank text', Buffer.from(' \n'), 'The file is empty.'],
  [
    'a program',
    Buffer.from(Array.from({ length: 999 }, (_, at) => (at * 7) % 256)),
    'is not a PDF, a picture, a spreadsheet or text',
  ],
  ['a broken archive', Buffer.from('PK\x03\x04 and no more'), 'not a spreadsheet that can be read'],
  [
    'too many rows',
    Buffer.from(`Date,Payee,Amount\n${'2024-03-04,A,-1\n'.repeat(200_001)}`),
    'more than 200,000 rows',
  ],
])('%s is refused', (_, bytes, why) => expect(read(bytes)).rejects.toThrow(why));

test('the person’s account and currency outrank the file’s', async () => {
  const { statements } = await read(
    'Account number,00124421\nDate,Payee,Amount (USD)\n2024-03-04,Deli,-8.00',
    { account: 'Home', currency: 'CAD' },
  );
  expect(statements).toMatchObject([{ account: 'Home', currency: 'CAD' }]);
});
