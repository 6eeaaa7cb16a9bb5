// The clock, the clipboard and files.

/** One byte more than the core accepts, so that it can say that a file is too long. */
const MAX_FILE_BYTES = 4_000_001;

/** Long enough for a download to have started. */
const DOWNLOAD_MS = 60_000;

/** @param {File} file */
export const readFile = (file) => file.slice(0, MAX_FILE_BYTES).text();

/** @param {(text: string) => void} use */
export function pickFile(use) {
  const input = document.createElement("input");
  input.type = "file";
  input.onchange = async () => input.files?.[0] && use(await readFile(input.files[0]));
  input.click();
}

/**
 * For a page without HTTPS, which has no navigator.clipboard.
 * @param {string} text
 */
function copyByEvent(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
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

  /** @param {string} text */
  copy(text) {
    if (navigator.clipboard) navigator.clipboard.writeText(text).catch(() => copyByEvent(text));
    else copyByEvent(text);
  },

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
