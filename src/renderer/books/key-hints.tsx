export const COMMAND = window.hostel.platform === 'darwin' ? '⌘' : 'Ctrl';

/** What each key does, for a page's foot. */
export const KeyHints = ({ hints }: { hints: Record<string, string> }) =>
  Object.entries(hints).map(([key, does]) => (
    <span key={key}>
      <kbd>{key}</kbd> {does}
    </span>
  ));
