import { cssFont } from '@/ui/print/print-fonts';

/** It is given the number alone, so it can give nothing else away. */
export function PropTag({ number }: { number: string }) {
  return (
    <article className="index-card">
      <div className="flex grow flex-col items-center justify-center gap-[12pt] rounded-[6pt] border-[4.5pt] border-double">
        <h2 style={{ font: cssFont({ size: 54, bold: true }) }}>No. {number}</h2>
        <p style={{ font: cssFont({ size: 24, serif: true }) }}>See a Storyteller</p>
      </div>
    </article>
  );
}
