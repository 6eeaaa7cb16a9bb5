// The clock, the clipboard and files.

/** One byte more than the core accepts, so that it can say that a file is too long. */
const MAX_FILE_BYTES = 20_000_001;

/** Long enough for a download to have started. */
const DOWNLOAD_MS = 60_000;

/**
 * @param {File} file
 * @returns {Promise<Uint8Array>} empty if it cannot be read, as a folder or a file that is still in the cloud
 */
export const readFile = async (file) =>
  new Uint8Array(
    await file
      .slice(0, MAX_FILE_BYTES)
      .arrayBuffer()
      .catch(() => []),
  );

/** @param {(files: File[]) => void} use */
export function pickFiles(use) {
  document.getElementById("file-picker")?.remove();
  const input = Object.assign(document.createElement("input"), {
    id: "file-picker",
    type: "file",
    multiple: true,
    hidden: true,
  });
  input.onclick = (event) => event.stopPropagation(); // It is no click beside the dialog
  input.onchange = () => use([...(input.files ?? [])]);
  // Safari may collect an input that is not in the document while its picker is open.
  document.body.appendChild(input).click();
}

/**
 * For a page without HTTPS, which has no navigator.clipboard. Returns whether the browser took the text.
 * @param {string} text
 */
function copyByEvent(text) {
  let filled = false;
  const listening = new AbortController();
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    filled = Boolean(event.clipboardData);
  };
  // Without this, Safari copies only while something is selected.
  document.addEventListener("beforecopy", (event) => event.preventDefault(), { signal: listening.signal });
  document.addEventListener("copy", fill, { signal: listening.signal });
  const allowed = document.execCommand("copy");
  listening.abort();
  return allowed && filled;
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether it is on the clipboard
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByEvent(text);
  }
}

export const device = {
  languages: () => navigator.languages.join(),

  baseUrl: () => location.href.split("#")[0],

  now: () => new Date().toISOString().replace(/\.\d+/, ""),

  timeZone: () => Intl.DateTimeFormat().resolvedOptions().timeZone,

  /**
   * In minutes ahead of UTC.
   * @param {number} seconds since 1970
   */
  utcOffset: (seconds) => String(-Math.round(new Date(seconds * 1000).getTimezoneOffset())),

  /**
   * @param {string} name
   * @param {string} text
   */
  saveFile(name, text) {
    const link = document.createElement("a");
    // Without the byte order mark, which does not survive the way here, Excel misreads the accents.
    link.href = URL.createObjectURL(
      new Blob([name.endsWith(".csv") ? "\ufeff" : "", text.replace(/^\ufeff/, "")]),
    );
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  },
};
