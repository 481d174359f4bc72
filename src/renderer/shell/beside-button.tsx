import { MessageSquare } from 'lucide-react';
import { booksName } from '../format/words.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { toggleBeside, useNavigation } from './navigation.ts';

export function BesideButton() {
  const client = useNavigation((state) => (state.beside ? undefined : state.client));
  if (client === undefined) return null;
  return <IconButton icon={MessageSquare} label={`Talk about ${booksName(client)}`} onClick={toggleBeside} />;
}
