import { LoaderCircle } from 'lucide-react';

/** Only for work that will end: while it turns, the window is drawn for every frame. */
export const Spinner = () => <LoaderCircle className="spinner" />;
