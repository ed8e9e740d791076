import { Search } from 'lucide-react';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchBox({ label, value, onChange }: Props) {
  return (
    <div className="relative w-56 max-w-full">
      <Search className="pointer-events-none absolute top-2.25 left-2.5 text-soft" />
      <input
        type="search"
        className="input pl-9"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}
