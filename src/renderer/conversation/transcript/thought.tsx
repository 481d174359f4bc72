import { Fold } from '../../ui/fold.tsx';

export function Thought({ text }: { text: string }) {
  return (
    <Fold className="thought step" summary="The model’s thinking">
      <p>{text.trim()}</p>
    </Fold>
  );
}
