/** For work that takes a while. `share` is from 0 to 1, where that is known. */
export function Progress({ label, share }: { label: string; share?: number }) {
  return (
    <label className="flex w-full items-center gap-3 text-soft">
      {label}
      <progress className="progress" value={share} />
    </label>
  );
}
