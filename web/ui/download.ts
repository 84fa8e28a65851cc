/** The browser needs the URL only until the download has begun. */
const URL_LIFETIME_MS = 60_000;

export function download(fileName: string, content: Blob): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(content);
  anchor.download = fileName;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), URL_LIFETIME_MS);
}
