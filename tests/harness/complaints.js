/**
 * A list that fills with all that goes wrong in a Playwright context: console errors, which is also how an assertion
 * of Dear ImGui shows, misuse of WebGL, uncaught errors, and requests that leave `url`.
 */
export function collectComplaints(context, url) {
  const complaints = [];
  context.on("console", (message) => {
    if (message.type() === "error" || /GL_INVALID|WebGL: INVALID/.test(message.text()))
      complaints.push(message.text());
  });
  context.on("weberror", (error) => complaints.push(error.error().stack));
  context.on("request", (request) => {
    if (![url, "blob:", "data:"].some((start) => request.url().startsWith(start)))
      complaints.push(`asked for ${request.url()}`);
  });
  return complaints;
}
