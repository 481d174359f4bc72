import { FilePlus, FolderOpen } from 'lucide-react';
import { chooseImports } from '../bridge/ask.ts';
import { followDrop } from './intake.ts';

export function AddButtons({ space }: { space?: string }) {
  return (
    <>
      <button className="button" onClick={() => followDrop(space, chooseImports(space, 'files'))}>
        <FilePlus /> Add files…
      </button>
      <button className="button" onClick={() => followDrop(space, chooseImports(space, 'folders'))}>
        <FolderOpen /> Add a folder…
      </button>
    </>
  );
}
