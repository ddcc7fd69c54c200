import { toApiFailure } from './api-error.ts';
import { reportFailure } from './report-failure.ts';

const RELEASE_AFTER_MS = 60_000;

export function saveFile(content: Blob, fileName: string) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}

/** Fetched rather than linked, so that an error is told and not saved as the file. */
export async function downloadUrl(path: string, fileName: string) {
  let failure = toApiFailure(0);
  try {
    const response = await fetch(path);
    if (response.ok) {
      saveFile(await response.blob(), fileName);
      return;
    }
    failure = toApiFailure(response.status, await response.json().catch(() => undefined));
  } catch {
    // The connection failed, which is what `failure` already says.
  }
  reportFailure('Download failed')(failure);
}
