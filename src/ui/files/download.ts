/** The browser reads the file after the click has returned, so its address must outlive the click. */
const KEEP_FOR = 60_000;

/** Saves text as a file in the browser's downloads. */
export function download(fileName: string, text: string, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FOR);
}
