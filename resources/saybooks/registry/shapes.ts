// The parts that tools' results are declared with.
import { z } from 'zod';

export const string = z.string();
export const int = z.int();
export const boolean = z.boolean();
export const strings = z.array(string);

export const objects = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.object(shape));

/** What `amounts` gives. */
export const figures = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(
    names.flatMap((name): [string, z.ZodType][] => [
      [name, int],
      [`${name}_display`, string],
    ]),
  ) as Record<Name, typeof int> & Record<`${Name}_display`, typeof string>;

/** What `page` gives beside its items. */
export const PAGE = { count: int, next_offset: int.optional() };

export const paged = <Shape extends z.ZodRawShape>(item: Shape) => ({ ...PAGE, items: objects(item) });

const each = (shape: z.ZodRawShape, change: (field: z.ZodType) => z.ZodType): unknown =>
  Object.fromEntries(Object.entries(shape).map(([name, field]) => [name, change(field as z.ZodType)]));

export const optional = <Shape extends z.ZodRawShape>(shape: Shape) =>
  each(shape, (field) => field.optional()) as { [Name in keyof Shape]: z.ZodOptional<Shape[Name]> };

export const FOR_PERSON = 'Always given to a person.';

/**
 * Fields that a model may be spared. They are typed as a default is, optional going in and certain coming out:
 * `z.input` of a shape is what anyone gets, and `z.output` what a person gets.
 */
export const forPerson = <Shape extends z.ZodRawShape>(shape: Shape) =>
  each(shape, (field) => field.optional().describe(FOR_PERSON)) as {
    [Name in keyof Shape]: z.ZodDefault<Shape[Name]>;
  };

/** The type of what fills a shape. */
export type Filled<Shape extends z.ZodRawShape> = z.input<z.ZodObject<Shape>>;

/** A stored row as a result gives it, with its empty columns left out. */
export const withoutNulls = <Row extends object>(row: Row) =>
  Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null)) as {
    [Key in keyof Row]: null extends Row[Key] ? NonNullable<Row[Key]> | undefined : Row[Key];
  };
