import { Upload } from 'lucide-react';

interface Props {
  accept: string;
  disabled?: boolean;
  onFile: (file: File) => void;
  children: string;
}

/** A file input that looks like a button. */
export function FileButton({ accept, disabled, onFile, children }: Props) {
  return (
    <label className="button relative outline-offset-2 outline-thread hover:border-edge has-focus-visible:outline-2 has-disabled:opacity-45">
      <Upload />
      {children}
      <input
        type="file"
        {...{ accept, disabled }}
        className="absolute -inset-px size-[calc(100%+2px)] cursor-pointer opacity-0 file:cursor-pointer"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onFile(file);
          // So that the same file, once mended, can be chosen again.
          target.value = '';
        }}
      />
    </label>
  );
}
