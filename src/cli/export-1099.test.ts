import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { tempHome } from '../host/testing/harness.ts';
import { HOSTEL } from './testing/command.ts';

const STATEMENT = `Date,Description,Amount,Balance
2026-03-02,OAK YARD,-2400.00,7600.00
2026-03-09,PINE MILL,-300.00,7300.00
`;
const IN_CLEAR = /98-?7654329/;

test(
  'a tax id is whole only in the list for filing, and nowhere in the data folder',
  { timeout: 60_000 },
  () => {
    const home = tempHome();
    function run(...words) {
      const env = { ...process.env, HOSTEL_HOME: home };
      const { status, stdout, stderr } = spawnSync(HOSTEL, [...words, '--space', 'acme'], { env });
      return { status, bytes: stdout, stdout: stdout.toString(), stderr: stderr.toString() };
    }
    const call = (tool, input = {}) => run('call', tool, JSON.stringify(input));
    call('purch_import_statement', { text: STATEMENT, account: 'Checking' });
    call('purch_review_batch', {
      rows: ['T-1', 'T-2'].map((id) => ({ transaction_id: id, category: 'Rent' })),
    });

    expect(call('gl_update_payee', { payee: 'Oak Yard', tax_id: '98-76543290' })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('nine digits'),
    });
    expect(call('gl_update_payee', { payee: 'Nobody', tax_id: '98-7654329' }).status).toBe(1);
    expect(call('gl_update_payee', { payee: 'Oak Yard', tax_id: '98-7654329' }).status).toBe(0);
    call('core_back_up');

    const year = ['--from', '2026-01-01', '--to', '2026-12-31'];
    const lines = (...flags) =>
      run('export', '1099', ...year, ...flags)
        .stdout.trim()
        .split('\r\n')
        .slice(1);
    expect(lines()).toEqual(['Oak Yard,1099-MISC,1,2400.00,2026,*****4329,,,No']);
    expect(lines('--tax-ids')).toEqual(['Oak Yard,1099-MISC,1,2400.00,2026,98-7654329,,,No']);
    expect(run('export', 'package', ...year).stdout).toMatch(/^%PDF/);

    expect(gunzipSync(run('export', 'archive').bytes).toString('latin1')).not.toMatch(IN_CLEAR);
    const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    expect(files.some(({ parentPath }) => parentPath.endsWith('.backups'))).toBe(true);
    expect(
      files.filter(({ parentPath, name }) => IN_CLEAR.test(readFileSync(join(parentPath, name), 'latin1'))),
    ).toEqual([]);

    // As on another computer.
    rmSync(join(home, 'sign-ins'), { recursive: true });
    expect(run('export', '1099', ...year, '--tax-ids')).toMatchObject({
      stdout: expect.stringContaining('*****4329'),
      stderr: expect.stringContaining('cannot be unsealed here'),
    });
  },
);
