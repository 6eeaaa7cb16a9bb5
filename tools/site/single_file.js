// The site as one HTML file, for opening from a disk, where a page may fetch nothing.

/**
 * @param {string} html
 * @param {RegExp} pattern
 * @param {string} replacement taken literally
 */
function replaceOnce(html, pattern, replacement) {
  if (!pattern.test(html)) throw new Error(`index.html has nothing like ${pattern}`);
  return html.replace(pattern, () => replacement);
}

/**
 * @param {string} attributes
 * @param {string} text
 */
function script(attributes, text) {
  if (/<\/script|<!--/i.test(text))
    throw new Error(`the text of <script ${attributes}> would break out of it`);
  return `<script ${attributes}>${text}</script>\n`;
}

/**
 * @param {string} page index.html, with links that have no hashes
 * @param {Record<string, Buffer>} site the contents of each file, by its name on the site and in `page`
 */
export function singleFile(page, site) {
  const icon = `data:image/svg+xml;base64,${site["icon.svg"].toString("base64")}`;
  let html = page
    .replace(/<link [^>]*href="(manifest\.webmanifest|icon-\d+\.png|vzorce\.wasm)"[^>]*>\s*/g, "")
    .replaceAll('"icon.svg"', `"${icon}"`);
  html = replaceOnce(html, /<script src="app\.js" defer><\/script>\s*/, "");
  html = replaceOnce(
    html,
    /<link rel="stylesheet" href="style\.css" ?\/?>/,
    `<style>${site["style.css"]}</style>`,
  );
  // An inline script cannot be deferred, so it goes last.
  const scripts = [
    script('id="licences" type="text/plain"', site["licences.txt"].toString()),
    ...Object.entries(site)
      .filter(([name]) => /^(vzorce\.\w+\.wasm$|parts\/)/.test(name))
      .map(([name, contents]) => script(`id="file:${name}" type="text/plain"`, contents.toString("base64"))),
    script('id="app"', site["app.js"].toString()),
  ];
  return replaceOnce(html, /<\/body>/, `${scripts.join("")}</body>`);
}
