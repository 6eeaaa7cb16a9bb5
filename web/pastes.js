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
  const contents = await Promise.all(files.map(readFile));
  for (const [index, { name, lastModified }] of files.entries())
    send("add_to_drop", name, lastModified / 1000, contents[index]);
  send("drop");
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
    if (text || html) send("paste", text, html);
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
