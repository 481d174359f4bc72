import {
  type BrowserWindow,
  clipboard,
  type ContextMenuParams,
  Menu,
  type MenuItemConstructorOptions as Item,
  type WebContents,
} from 'electron';

const LONGEST_LOOK_UP = 40;

function spelling(page: WebContents, { misspelledWord, dictionarySuggestions }: ContextMenuParams): Item[] {
  if (!misspelledWord) return [];
  return [
    ...dictionarySuggestions.map((label) => ({ label, click: () => page.replaceMisspelling(label) })),
    { label: 'Learn Spelling', click: () => page.session.addWordToSpellCheckerDictionary(misspelledWord) },
  ];
}

function lookUp(page: WebContents, { selectionText, formControlType }: ContextMenuParams): Item[] {
  const words = selectionText.trim();
  if (process.platform !== 'darwin' || formControlType === 'input-password') return [];
  if (!words || words.length > LONGEST_LOOK_UP) return [];
  return [{ label: `Look Up “${words}”`, click: () => page.showDefinitionForSelection() }];
}

function editing({ isEditable, selectionText, editFlags }: ContextMenuParams): Item[] {
  if (!isEditable) return selectionText.trim() ? [{ role: 'copy' }] : [];
  return [
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    { role: 'selectAll', enabled: editFlags.canSelectAll },
  ];
}

const link = ({ linkURL }: ContextMenuParams): Item[] =>
  linkURL ? [{ label: 'Copy Link', click: () => void clipboard.writeText(linkURL) }] : [];

/** The menu of a right click on a field, a selection or a link. */
export function offerContextMenu(window: BrowserWindow) {
  const page = window.webContents;
  page.on('context-menu', (_, clicked) => {
    const items = [spelling(page, clicked), lookUp(page, clicked), editing(clicked), link(clicked)]
      .flatMap((group): Item[] => (group.length > 0 ? [{ type: 'separator' }, ...group] : []))
      .slice(1);
    const { x, y, frame } = clicked;
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window, x, y, frame: frame ?? undefined });
  });
}
