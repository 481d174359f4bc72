export const PAGE_SIZE = 100;

interface Props {
  count: number;
  offset: number;
  onOffset: (offset: number) => void;
}

/** At the foot of a list that is longer than a page. */
export function Pager({ count, offset, onOffset }: Props) {
  if (count <= PAGE_SIZE && offset === 0) return null;
  const end = Math.min(offset + PAGE_SIZE, count);
  return (
    <footer className="page-foot row">
      <span className="grow">
        {Math.min(offset + 1, end).toLocaleString()} to {end.toLocaleString()} of {count.toLocaleString()}
      </span>
      <button className="button small" disabled={offset === 0} onClick={() => onOffset(offset - PAGE_SIZE)}>
        Previous
      </button>
      <button className="button small" disabled={end === count} onClick={() => onOffset(end)}>
        Next
      </button>
    </footer>
  );
}
