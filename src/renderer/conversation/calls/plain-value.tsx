/** Line breaks stay spelled out, or a run of them could push the end of a command out of sight. */
const ONE_LINE = /^\P{Cc}+$/u;

/** All of a JSON value, without its punctuation. */
export function PlainValue({ value }: { value: unknown }) {
  if (typeof value === 'string' && ONE_LINE.test(value)) return value;
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  if (entries.length === 0) return JSON.stringify(value);
  if (Array.isArray(value))
    return (
      <ul>
        {entries.map(([at, item]) => (
          <li key={at}>
            <PlainValue value={item} />
          </li>
        ))}
      </ul>
    );
  return (
    <dl>
      {entries.map(([name, inner]) => (
        <div key={name}>
          <dt>{name.replaceAll('_', ' ')}</dt>
          <dd>
            <PlainValue value={inner} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
