import { Delete } from 'lucide-react';
import { range } from '@/basics/numbers';
import { Button } from '@/ui/controls/button';

interface Props {
  /** Whose roll it is, where a form has several. */
  name?: string;
  text: string;
  onText: (text: string) => void;
}

/** A tap for each die, with no keyboard to cover the result. */
export function FacePad({ name, text, onText }: Props) {
  return (
    <div role="group" aria-label={name ? `Faces: ${name}` : 'Faces'} className="grid w-full grid-cols-6 gap-1">
      <Button
        repeats
        icon={Delete}
        className="col-start-6 row-span-2 row-start-1 px-0"
        aria-label="Take back the last die"
        disabled={text.trim() === ''}
        onClick={() => onText(text.replace(/\s*\S+\s*$/, ''))}
      />
      {range(1, 10).map((face) => (
        <Button key={face} repeats className="px-0 font-serif text-xl" onClick={() => onText(`${text} ${face}`.trim())}>
          {face}
        </Button>
      ))}
    </div>
  );
}
