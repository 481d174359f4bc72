import type { Database, Statement } from 'better-sqlite3';

export type Value = string | number | null;
type Columns = Record<string, Value | undefined>;
type Parameter = Value | Record<string, Value>;

const ROWS_AT_ONCE = 100;

/** One space's open file. Table and column names come from code; everything else is bound. */
export interface Books {
  db: Database;
  file: string;
  all<T>(sql: string, ...parameters: Parameter[]): T[];
  get<T>(sql: string, ...parameters: Parameter[]): T | undefined;
  /** The one number that a query such as `SELECT count(*)` gives; 0 for none. */
  number(sql: string, ...parameters: Parameter[]): number;
  /** Returns how many rows changed. */
  run(sql: string, ...parameters: Parameter[]): number;
  /** Returns the new id. Here and in `update`, an undefined column is left out. */
  insert(table: string, columns: Columns): number;
  update(table: string, id: number, columns: Columns): void;
  /** Inserts many rows to a statement, which spares each the cost of starting the triggers. Returns their ids. */
  insertAll(table: string, columns: string[], rows: Value[][]): number[];
}

export function booksOn(db: Database, file: string): Books {
  const prepared = new Map<string, Statement>();
  const prepare = (sql: string) => {
    let statement = prepared.get(sql);
    if (!statement) prepared.set(sql, (statement = db.prepare(sql)));
    return statement;
  };
  const given = (columns: Columns) => Object.keys(columns).filter((name) => columns[name] !== undefined);

  return {
    db,
    file,
    all: <T>(sql: string, ...parameters: Parameter[]) => prepare(sql).all(...parameters) as T[],
    get: <T>(sql: string, ...parameters: Parameter[]) => prepare(sql).get(...parameters) as T | undefined,
    number: (sql, ...parameters) => Number(Object.values(prepare(sql).get(...parameters) ?? {})[0] ?? 0),
    run: (sql, ...parameters) => prepare(sql).run(...parameters).changes,
    insert(table, columns) {
      const names = given(columns);
      const sql = `INSERT INTO ${table} (${names.join()}) VALUES (${names.map(() => '?').join()})`;
      return Number(prepare(sql).run(names.map((name) => columns[name])).lastInsertRowid);
    },
    insertAll(table, columns, rows) {
      const marks = `(${columns.map(() => '?').join()})`;
      const ids: number[] = [];
      while (ids.length < rows.length) {
        const size = rows.length - ids.length >= ROWS_AT_ONCE ? ROWS_AT_ONCE : 1;
        const sql = `INSERT INTO ${table} (${columns.join()}) VALUES ${Array(size).fill(marks).join()}`;
        const last = Number(
          prepare(sql).run(rows.slice(ids.length, ids.length + size).flat()).lastInsertRowid,
        );
        for (let id = last - size + 1; id <= last; id++) ids.push(id);
      }
      return ids;
    },
    update(table, id, columns) {
      const names = given(columns);
      if (names.length === 0) return;
      const sql = `UPDATE ${table} SET ${names.map((name) => `${name} = ?`).join()} WHERE id = ?`;
      prepare(sql).run(...names.map((name) => columns[name]), id);
    },
  };
}
