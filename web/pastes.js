// Hands pastes and dropped files to the core. Their HTML is only ever text here.
import { readFile } from "./device.js";
import { idOf, isField } from "./input.js";

/** A paste of this many lines is taken as a report, and not as a field's value. */
const REPORT_LINES = 3;

/**
 * @param {import("./core.js").Call} send
 * @param {File[]} files
 */
export async function pasteFiles(send, files) {
  for (const [index, file] of files.entries()) {
    const text = await readFile(file);
    if (text.trim()) send("paste", text, "", file.name, index > 0);
    else send("report_unreadable_file");
  }
}

/** @param {import("./core.js").Call} send */
export function listenToPastes(send) {
  document.addEventListener("paste", (event) => {
    const { target, clipboardData } = event;
    const text = clipboardData?.getData("text/plain") ?? "";
    // A one-line field would drop the line ends, so such a text goes to the page instead.
    const manyLines = text.trim().split("\n").length >= REPORT_LINES;
    if (
      isField(target) &&
      !(target instanceof HTMLInputElement ? manyLines : send("is_paste_box", idOf(target)))
    )
      return;
    event.preventDefault();
    const html = clipboardData?.getData("text/html") ?? "";
    if (text || html) send("paste", text, html, "", false);
    else pasteFiles(send, [...(clipboardData?.files ?? [])]);
  });
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  document.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    pasteFiles(send, files);
  });
}
